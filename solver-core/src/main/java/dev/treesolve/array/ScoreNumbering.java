package dev.treesolve.array;

import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Numbers distinct scores in the order first seen. Integers, the usual case, are looked up without boxing.
 *
 * <p>Threading: for one thread.
 */
final class ScoreNumbering {
    private static final int SCORES_BEFORE_TABLE = 256;
    private static final int FIRST_SLOTS = 16;
    private static final int FIRST_SHIFT = Long.SIZE - Integer.numberOfTrailingZeros(FIRST_SLOTS);

    private final List<Value> scores = new ArrayList<>();
    private Map<Value, Integer> fractions = new HashMap<>();

    /** Numbers plus one, by 16-bit score. It stays in the cache where the slots do not, which can halve the time of a read. */
    private int[] shorts = {};

    // Open addressing: an integer, then its number plus one. 0 there marks a free slot.
    private long[] slots = new long[2 * FIRST_SLOTS];
    private int shift = FIRST_SHIFT;
    private int integers;

    /** Returns the scores, by number. Frees the tables for packing to use, so a later score gets a new number. */
    List<Value> finish() {
        fractions = new HashMap<>();
        slots = new long[2 * FIRST_SLOTS];
        shift = FIRST_SHIFT;
        integers = 0;
        return scores;
    }

    /** Gives a score a number of its own, apart from any that it has already. */
    int numberApart(Value score) {
        scores.add(score);
        return scores.size() - 1;
    }

    int number(long score) {
        boolean isShort = score == (short) score && shorts.length > 0;
        if (isShort && shorts[(char) score] != 0) {
            return shorts[(char) score] - 1;
        }
        int number = numberByHash(score);
        if (isShort) {
            shorts[(char) score] = number + 1;
        } else if (shorts.length == 0 && number == SCORES_BEFORE_TABLE) {
            shorts = new int[1 << Short.SIZE];
        }
        return number;
    }

    private int numberByHash(long score) {
        int slot = find(score);
        if (slots[slot + 1] != 0) {
            return (int) slots[slot + 1] - 1;
        }
        scores.add(Value.of(score));
        slots[slot] = score;
        slots[slot + 1] = scores.size();
        if (4L * ++integers > slots.length) {
            grow();
        }
        return scores.size() - 1;
    }

    int number(Value score) {
        OptionalLong integer = score.asLong();
        return integer.isPresent() ? number(integer.getAsLong()) : fractions.computeIfAbsent(score, this::numberApart);
    }

    private int find(long score) {
        int slot = 2 * (int) ((score * 0x9E3779B97F4A7C15L) >>> shift);
        while (slots[slot + 1] != 0 && slots[slot] != score) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        shift--;
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                System.arraycopy(old, from, slots, find(old[from]), 2);
            }
        }
    }
}
