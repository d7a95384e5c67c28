package dev.treesolve.draw;

import java.util.ArrayList;
import java.util.List;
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

    static final class Node extends Branch {
        final Position position;

        /** Null while the node is unsolved. */
        @Nullable
        Verdict verdict;

        /** The size of the subtree that was cut off below, as far as it was counted, or 0 if none was. */
        long nodesCut;

        /** Whether a gap comes just before, so that the move's number cannot be told by counting. */
        boolean followsGap;

        Node(Position position, int depth, int move) {
            super(depth, move, 1);
            this.position = position;
        }
    }

    static final class Gap extends Branch {
        Gap(int depth, int firstMove, int moves) {
            super(depth, firstMove, moves);
        }
    }
}
