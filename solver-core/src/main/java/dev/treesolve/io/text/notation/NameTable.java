package dev.treesolve.io.text.notation;

import dev.treesolve.array.TextPool;
import dev.treesolve.array.bits.PackedList;
import dev.treesolve.io.text.lexer.Limits;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** Numbers distinct names from 0, in so little memory that a graph reaches its limit before it fills a small heap. */
final class NameTable {
    private static final int NUMBER_MASK = Integer.highestOneBit(Limits.GRAPH_NODES) * 2 - 1;

    private final TextPool texts = new TextPool();
    private final PackedList codes = new PackedList();

    /** Random, so that no file can make its names collide. */
    private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

    /** Open addressing. A slot is 0, or holds a name's number plus 1 below the top bits of its hash. */
    private int[] slots = new int[32];

    private int[] hashes = new int[slots.length / 2];

    int size() {
        return (int) codes.size();
    }

    String get(int number) {
        return texts.get(codes.get(number));
    }

    /** Returns a name's number, which for a new name is the size before the call. */
    int number(String name) {
        if (size() == hashes.length) {
            grow();
        }
        int hash = hash(name);
        int slot = hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int number = (slots[slot] & NUMBER_MASK) - 1;
            if (((slots[slot] ^ hash) & ~NUMBER_MASK) == 0 && get(number).equals(name)) {
                return number;
            }
        }
        hashes[size()] = hash;
        codes.add(texts.addUnshared(name));
        slots[slot] = (hash & ~NUMBER_MASK) | size();
        return size() - 1;
    }

    private void grow() {
        hashes = Arrays.copyOf(hashes, slots.length);
        slots = new int[2 * slots.length];
        for (int number = 0; number < size(); number++) {
            int slot = hashes[number] & (slots.length - 1);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = (hashes[number] & ~NUMBER_MASK) | (number + 1);
        }
    }

    /** Names that differ only in their last character, as n17 and n18 do, get slots in the same few lines of the cache. */
    private int hash(String name) {
        long hash = multiplier;
        int last = 0;
        for (int at = 0; at < name.length(); at++) {
            hash = (hash ^ (hash >>> 32) ^ last ^ (name.charAt(at) & ~0xF)) * multiplier;
            last = name.charAt(at) & 0xF;
        }
        return (int) (hash >>> 32) + last + (last << 28);
    }
}
