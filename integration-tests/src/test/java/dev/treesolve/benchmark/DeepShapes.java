package dev.treesolve.benchmark;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** Trees whose work lies far from the root. The first player makes every move, and never wins, so nothing can be pruned. */
final class DeepShapes {
    private DeepShapes() {}

    /** Counts the leaves that it reads, more cheaply than a thread-local variable would. */
    static final class CountingThread extends ForkJoinWorkerThread {
        long leaves;

        CountingThread(ForkJoinPool pool, List<CountingThread> all) {
            super(pool);
            all.add(this);
        }
    }

    private interface Hopeless extends Tree {
        @Override
        default Player mover(long node) {
            return Player.FIRST;
        }

        @Override
        default long rank(long leaf) {
            if (Thread.currentThread() instanceof CountingThread thread) {
                thread.leaves++;
            }
            return -1;
        }

        @Override
        default Scale scale() {
            return Scale.WIN_LOSS;
        }
    }

    /** Forced moves, and then a full binary tree. A node is its height. */
    record Stem(long length, int crownHeight) implements Hopeless {
        @Override
        public long root() {
            return length + crownHeight;
        }

        @Override
        public int childCount(long node) {
            return node > crownHeight ? 1 : node > 0 ? 2 : 0;
        }

        @Override
        public long child(long node, int move) {
            return node - 1;
        }
    }

    /** A spine, with a full binary tree as a tooth at each of its nodes. A node is its height. */
    record Comb(long teeth, int toothHeight, int moveAlongSpine) implements Hopeless {
        @Override
        public long root() {
            return teeth + toothHeight;
        }

        @Override
        public int childCount(long node) {
            return node > 0 ? 2 : 0;
        }

        @Override
        public long child(long node, int move) {
            return node > toothHeight && move != moveAlongSpine ? toothHeight : node - 1;
        }
    }

    /**
     * A binomial tree, as in the Unbalanced Tree Search benchmark of Olivier and others. The root has 2,000 children, and
     * each other node has so many with some chance, or else none. A node is a hash of its path, though not by SHA-1.
     */
    record Binomial(int branching, double chance, long root) implements Hopeless {
        @Override
        public int childCount(long node) {
            return node == root ? 2000 : (node >>> 11) * 0x1p-53 < chance ? branching : 0;
        }

        @Override
        public long child(long node, int move) {
            return SplitMix.draw(node, move);
        }
    }
}
