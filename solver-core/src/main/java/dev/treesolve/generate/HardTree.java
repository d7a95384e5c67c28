package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.LeafBlocks;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Scale;

/**
 * {@code hard} and {@code adversary}: a node that is won for its mover has exactly one winning move. A handle's spare
 * bit says whether the mover wins. It shapes the nodes below, and reaches a solver only through the leaves.
 */
abstract class HardTree extends UniformTree implements LeafBlocks {
    /** All ones if the second player would move at the leaves. */
    final long toFirstPlayer;

    final long key;

    /** The bits that are set in every draw. */
    final long forced;

    private final boolean firstWins;

    HardTree(UniformShape shape, boolean firstWins, long key, boolean alwaysLast) {
        super(shape, Scale.WIN_LOSS, Coding.of(Scale.WIN_LOSS, -1, 1));
        this.firstWins = firstWins;
        this.key = key;
        this.forced = alwaysLast ? -1 : 0;
        this.toFirstPlayer = shape.depth() % 2 == 0 ? 0 : -1;
    }

    /** Returns the move that wins from an inner node, if any does. */
    abstract int winningMove(int height, long index);

    /** A draw of all ones picks the last move everywhere. */
    final long draw(long index) {
        return SplitMix.draw(key, index) | forced;
    }

    static long moverWins(long node) {
        return node >>> HEIGHT_BITS & 1;
    }

    @Override
    public final long root() {
        return super.root() | (firstWins ? 1L << HEIGHT_BITS : 0);
    }

    @Override
    public final long child(long node, int move) {
        return child(node, move, winningMove(height(node), index(node)));
    }

    /** Takes no branch, since none could be predicted. */
    final long child(long node, int move, int winningMove) {
        long isPicked = ((move ^ winningMove) - 1L) >>> 63;
        return super.child(node, move) | (1 - (moverWins(node) & isPicked)) << HEIGHT_BITS;
    }

    @Override
    public final long rank(long leaf) {
        return 2 * ((moverWins(leaf) ^ toFirstPlayer) & 1) - 1;
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash("hard".hashCode(), key, forced, firstWins ? 1 : 0);
    }
}
