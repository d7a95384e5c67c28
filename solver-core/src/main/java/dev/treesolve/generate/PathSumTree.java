package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Complete;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;

/**
 * A uniform tree in which every move gains or loses points for its mover, and a leaf is the total along its path. A
 * handle carries that total, so a leaf costs no walk from the root.
 *
 * <pre>
 * handle:  | random: 40 | the first player's points + 32768: 16 | depth: 8 |
 * </pre>
 */
abstract class PathSumTree implements Tree, Fingerprinted, Complete {
    static final int STATE_BITS = 24;
    static final long STATE = (1L << STATE_BITS) - 1;

    private static final int DEPTH_BITS = 8;
    private static final long DEPTH = (1L << DEPTH_BITS) - 1;
    private static final long NO_POINTS = 32_768;

    final int branching;
    private final UniformShape shape;
    private final int depth;
    private final long key;
    private final long startingScore;
    private final int maxPoints;

    /** {@code maxPoints} is the most that a move gains or loses. */
    PathSumTree(UniformShape shape, long key, long startingScore, int maxPoints) {
        this.shape = shape;
        this.branching = shape.branching();
        this.depth = shape.depth();
        this.key = key;
        this.startingScore = startingScore;
        this.maxPoints = maxPoints;
    }

    /** Returns the most that each move may gain, if a handle is to hold the total. */
    static long mostGain(UniformShape shape) {
        return (NO_POINTS - 1) / Math.max(1, (shape.depth() + 1) / 2);
    }

    /** Returns what a move gains for its mover, given its own draw. */
    abstract long gain(long node, int move, long draw);

    /** Returns a hash of whatever else decides the gains. */
    abstract long gainFingerprint();

    @Override
    public final long root() {
        return (key & ~STATE) | NO_POINTS << DEPTH_BITS;
    }

    @Override
    public final int childCount(long node) {
        return (node & DEPTH) == depth ? 0 : branching;
    }

    @Override
    public final long child(long node, int move) {
        long draw = SplitMix.draw(node, move);
        long side = -(node & 1);
        long forFirstPlayer = (gain(node, move, draw) ^ side) - side;
        return (draw & ~STATE) | ((node & STATE) + (forFirstPlayer << DEPTH_BITS) + 1);
    }

    @Override
    public final Player mover(long node) {
        return (node & 1) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public final long rank(long leaf) {
        return startingScore + ((leaf & STATE) >>> DEPTH_BITS) - NO_POINTS;
    }

    @Override
    public final Scale scale() {
        return Scale.INTEGERS;
    }

    @Override
    public final long fingerprint() {
        return Fingerprinted.hash(branching, depth, key, startingScore, gainFingerprint());
    }

    @Override
    public final int heightOf(long node) {
        return depth - (int) (node & DEPTH);
    }

    @Override
    public final UniformTree asUniform() {
        long reach = maxPoints * ((depth + 1L) / 2);
        return new NumberedTree(this, shape, Coding.of(Scale.INTEGERS, startingScore - reach, startingScore + reach));
    }
}
