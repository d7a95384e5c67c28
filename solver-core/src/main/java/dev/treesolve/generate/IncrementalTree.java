package dev.treesolve.generate;

import dev.treesolve.array.UniformShape;

/** {@code incremental}: each move gains from 0 to {@code range} - 1 points, so siblings share most of their score. */
final class IncrementalTree extends PathSumTree {
    static final int USUAL_RANGE = 128;

    private final int range;

    IncrementalTree(UniformShape shape, long key, int range) {
        super(shape, key, 0, range - 1);
        this.range = range;
    }

    @Override
    long gain(long node, int move, long draw) {
        // A remainder by a constant needs no division.
        return range == USUAL_RANGE ? (draw & STATE) % USUAL_RANGE : (draw & STATE) % range;
    }

    @Override
    long gainFingerprint() {
        return "incremental".hashCode() + (long) range - USUAL_RANGE;
    }
}
