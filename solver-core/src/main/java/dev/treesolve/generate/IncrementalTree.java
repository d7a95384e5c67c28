package dev.treesolve.generate;

import dev.treesolve.array.UniformShape;

/** {@code incremental}: each move gains 0 to 127 points, so siblings share most of their score. */
final class IncrementalTree extends PathSumTree {
    IncrementalTree(UniformShape shape, long key) {
        super(shape, key, 0);
    }

    @Override
    long gain(long node, int move, long draw) {
        return draw & MAX_POINTS;
    }

    @Override
    long gainFingerprint() {
        return "incremental".hashCode();
    }
}
