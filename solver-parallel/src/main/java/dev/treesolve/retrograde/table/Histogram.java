package dev.treesolve.retrograde.table;

import java.util.Arrays;

/**
 * Counts positions by their remoteness, and their result for the mover.
 *
 * <p>Threading: for one thread.
 */
public final class Histogram {
    /** Losses, draws and wins for each remoteness, starting with {@link Verdicts#ENDLESS}. */
    private long[] counts;

    public Histogram() {
        this(new long[0]);
    }

    public Histogram(long[] counts) {
        this.counts = counts;
    }

    public void add(int plies, int sign, int positions) {
        int cell = cell(plies, sign);
        if (cell >= counts.length) {
            counts = Arrays.copyOf(counts, 6 * (plies + 2));
        }
        counts[cell] += positions;
    }

    public void addAll(Histogram other) {
        counts = Arrays.copyOf(counts, Math.max(counts.length, other.counts.length));
        for (int cell = 0; cell < other.counts.length; cell++) {
            counts[cell] += other.counts[cell];
        }
    }

    public long count(int plies, int sign) {
        return cell(plies, sign) < counts.length ? counts[cell(plies, sign)] : 0;
    }

    /** Returns the greatest remoteness that any position has. */
    public int mostPlies() {
        int cell = counts.length - 1;
        while (cell > 0 && counts[cell] == 0) {
            cell--;
        }
        return cell / 3 - 1;
    }

    public long[] toArray() {
        return Arrays.copyOf(counts, 3 * (mostPlies() + 2));
    }

    private static int cell(int plies, int sign) {
        return 3 * (plies + 1) + sign + 1;
    }
}
