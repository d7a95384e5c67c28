package dev.treesolve.generate;

import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.SplitMix;

/** {@code prefix}: one move of each node is free, and the others cost 1 to 127, so a node is worth the score on its path. */
final class PrefixTree extends PathSumTree {
    private static final int MAX_POINTS = 127;

    private final long firstBelow;

    /** {@code firstBelow} is the chance, out of 2^32, that the free move comes first. */
    PrefixTree(UniformShape shape, long key, long value, long firstBelow) {
        super(shape, key, value, MAX_POINTS);
        this.firstBelow = firstBelow;
    }

    /** Takes no branch, since none could be predicted. */
    @Override
    long gain(long node, int move, long draw) {
        long pick = SplitMix.draw(node, branching);
        long comesFirst = ((pick >>> 32) - firstBelow) >> 63;
        long free = (1 + (((pick & 0xFFFF_FFFFL) * (branching - 1)) >>> 32)) & ~comesFirst;
        long cost = 1 + (((draw & STATE) * MAX_POINTS) >>> STATE_BITS);
        return -cost & -(free ^ move) >> 63;
    }

    @Override
    long gainFingerprint() {
        return Fingerprinted.hash("prefix".hashCode(), firstBelow);
    }
}
