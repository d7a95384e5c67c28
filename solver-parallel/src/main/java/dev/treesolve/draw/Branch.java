package dev.treesolve.draw;

import dev.treesolve.solver.Step;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What hangs from one edge of a picture: a node, or a gap that stands for a run of moves left out.
 *
 * <p>Threading: for one thread at a time.
 */
abstract sealed class Branch {
    final int depth;

    /** The parent's moves that this stands for, counted from 0. */
    final int firstMove;

    final int moves;

    /** In move order. Empty at a leaf, a gap and a cut subtree. */
    final List<Branch> children = new ArrayList<>();

    boolean onBestLine;

    /** Whether the search that the picture follows is known never to come here. */
    boolean skipped;

    /** In a still picture, the width of the column that this subtree has to itself, and where this stands from the left. */
    int column;

    int centre;

    private Branch(int depth, int firstMove, int moves) {
        this.depth = depth;
        this.firstMove = firstMove;
        this.moves = moves;
    }

    boolean endsAfter(int move) {
        return move < firstMove + moves;
    }

    static final class Node extends Branch {
        final long handle;
        final Shape shape;
        final String label;

        /** Null while the node is unsolved. */
        @Nullable
        Verdict verdict;

        /** The size of the subtree that was cut off below, as far as it was counted, or 0 if none was. */
        long nodesCut;

        /** Whether a gap comes just before, so that the move's number cannot be told by counting. */
        boolean followsGap;

        /** The probability of the move that leads here, if chance makes it. */
        @Nullable
        Value probability;

        /** The latest step of the picture's search that gave this node a window. */
        @Nullable
        Step entry;

        /** What that search has proven of the node's value. */
        @Nullable
        Value proven;

        Step.Bound bound = Step.Bound.EXACT;

        Node(Tree tree, long handle, Shape shape, int depth, int move) {
            super(depth, move, 1);
            this.handle = handle;
            this.shape = shape;
            this.label = Objects.requireNonNullElse(tree.label(handle), "");
        }

        boolean isLeaf() {
            return shape == Shape.HEXAGON;
        }

        boolean isChance() {
            return shape == Shape.DIAMOND;
        }

        void learn(Step step) {
            if (step.value() == null || step.bound() == null) {
                entry = isLeaf() ? null : step;
            } else if (proven == null || bound != Step.Bound.EXACT) {
                // Two searches of a node may prove the same bound from both sides.
                bound = bound != step.bound() && step.value().equals(proven) ? Step.Bound.EXACT : step.bound();
                proven = step.value();
            }
        }
    }

    static final class Gap extends Branch {
        Gap(int depth, int firstMove, int moves) {
            super(depth, firstMove, moves);
        }
    }
}
