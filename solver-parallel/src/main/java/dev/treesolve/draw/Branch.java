package dev.treesolve.draw;

import dev.treesolve.solver.Step;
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

    private Branch(int depth, int firstMove, int moves) {
        this.depth = depth;
        this.firstMove = firstMove;
        this.moves = moves;
    }

    boolean endsAfter(int move) {
        return move < firstMove + moves;
    }

    static final class Node extends Branch {
        final Position position;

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

        /** The latest step of the picture's search that gave this node a window, and the one that said most of its value. */
        @Nullable
        Step entry;

        @Nullable
        Step result;

        Node(Position position, int depth, int move) {
            super(depth, move, 1);
            this.position = position;
        }

        void learn(Step step) {
            if (step.kind() == Step.Kind.ENTER) {
                entry = position.childCount() > 0 ? step : null;
            } else if (result == null || result.bound() != Step.Bound.EXACT) {
                // Two searches of a node may prove the same bound from both sides.
                boolean meets = result != null
                        && result.bound() != step.bound()
                        && Objects.equals(result.value(), step.value());
                result = meets
                        ? new Step(
                                step.kind(),
                                step.path(),
                                step.label(),
                                step.alpha(),
                                step.beta(),
                                step.value(),
                                Step.Bound.EXACT)
                        : step;
            }
        }
    }

    static final class Gap extends Branch {
        Gap(int depth, int firstMove, int moves) {
            super(depth, firstMove, moves);
        }
    }
}
