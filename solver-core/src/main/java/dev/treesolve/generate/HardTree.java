package dev.treesolve.generate;

import dev.treesolve.bits.SplitMix;
import dev.treesolve.bits.Words;
import dev.treesolve.packed.Coding;
import dev.treesolve.packed.Fingerprinted;
import dev.treesolve.packed.UniformShape;
import dev.treesolve.packed.UniformTree;
import dev.treesolve.tree.Scale;
import java.util.Arrays;

/**
 * {@code hard} and {@code adversary}: a node that is won for its mover has exactly one winning move. A handle's spare
 * bit says whether the mover wins. It shapes the nodes below, and reaches a solver only through the leaves.
 */
abstract class HardTree extends UniformTree {
    /** All ones if the second player would move at the leaves. */
    final long toFirstPlayer;

    private final boolean firstWins;
    private final long key;
    private final long forced;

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
        // Without branches, since none could be predicted.
        long isPicked = ((move ^ winningMove(height(node), index(node))) - 1L) >>> 63;
        return super.child(node, move) | (1 - (moverWins(node) & isPicked)) << HEIGHT_BITS;
    }

    @Override
    public final long rank(long leaf) {
        return 2 * ((moverWins(leaf) ^ toFirstPlayer) & 1) - 1;
    }

    @Override
    public final long[] leafPage(int plane, long page, long[] scratch) {
        int length = Words.pageLength(leafWords(), page);
        Arrays.fill(scratch, 0, length, 0);
        fill(root(), -page * Words.PAGE_BITS, shape().leaves(), scratch, length);
        return scratch;
    }

    /** Writes those leaves below a node that fall in the page. Its first is bit {@code start}, which may lie outside. */
    private void fill(long node, long start, long leaves, long[] page, int length) {
        long end = (long) length * Long.SIZE;
        if (height(node) > blockHeight()) {
            long each = leaves / branching;
            for (int move = start < 0 ? (int) (-start / each) : 0; move < branching; move++) {
                if (start + move * each >= end) {
                    break;
                }
                fill(child(node, move), start + move * each, each, page, length);
            }
            return;
        }
        for (long skip = Math.max(0, -start) & -Long.SIZE; skip < leaves && start + skip < end; skip += Long.SIZE) {
            long bits = leafBits(node, (int) skip, (int) Math.min(Long.SIZE, leaves - skip), 0);
            long position = start + skip;
            int word = (int) (position >> 6);
            if (word >= 0) {
                page[word] |= bits << position;
            }
            if (word + 1 < length) {
                page[word + 1] |= bits >>> 1 >>> ~position;
            }
        }
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash("hard".hashCode(), key, forced, firstWins ? 1 : 0);
    }
}
