package dev.treesolve.retrograde.table;

import dev.treesolve.array.Workers;
import dev.treesolve.rules.CodedRules;
import dev.treesolve.rules.Successors;

/**
 * One task's scratch space for playing out positions, a block at a time, so that the cache misses of all their successors
 * can overlap.
 *
 * <p>Threading: for one thread.
 */
public final class Expander {
    public final Successors successors = new Successors();
    public final Histogram histogram = new Histogram();

    // By position in the block. Its successors start where those of the one before end.
    private final long[] codes = new long[SortedCodes.BLOCK];
    final int[] ends = new int[SortedCodes.BLOCK];
    final boolean[] firstMoves = new boolean[SortedCodes.BLOCK];
    final int[] copies = new int[SortedCodes.BLOCK];
    final long[] scores = new long[SortedCodes.BLOCK];

    private final CodedRules rules;
    private final Workers workers;
    private long unreported;

    public Expander(CodedRules rules, Workers workers) {
        this.rules = rules;
        this.workers = workers;
    }

    /** Expands the block that starts at a place, and returns its length. */
    public int expand(SortedCodes sorted, int first) {
        int length = sorted.read(first, codes);
        successors.size = 0;
        for (int index = 0; index < length; index++) {
            workers.checkRunning();
            rules.expand(codes[index], successors);
            ends[index] = successors.size;
            firstMoves[index] = successors.firstMoves;
            scores[index] = successors.score;
            copies[index] = successors.copies;
        }
        unreported += length;
        if (unreported >= 8 * SortedCodes.BLOCK) {
            workers.advance(unreported);
            unreported = 0;
        }
        return length;
    }

    int start(int index) {
        return index == 0 ? 0 : ends[index - 1];
    }
}
