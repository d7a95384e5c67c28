package dev.treesolve.search.tree;

import dev.treesolve.retrograde.Tiles;
import dev.treesolve.task.CountingLoop;
import dev.treesolve.task.Frame;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.tree.Tree;

/**
 * Retrograde analysis without storage: colours whole tiles at once where the tree has them, and the nodes above one by
 * one, counting colours and then forgetting them.
 */
final class FullWalk extends CountingLoop {
    private final Tree tree;
    private final Tiles tiles;
    private long leaves;

    FullWalk(Tree tree, Tiles tiles) {
        super(tree.scale(), new Frame());
        this.tree = tree;
        this.tiles = tiles;
    }

    @Override
    protected long leavesRead() {
        return leaves + tiles.leavesRead();
    }

    @Override
    protected boolean advance(OpenNode assignment) {
        Frame frame = top;
        while (true) {
            if (frame.next == frame.end) {
                if (frame == bottom) {
                    top = frame;
                    return true;
                }
                long rank = frame.alpha ^ frame.side;
                found.add(rank);
                frame = frame.parent;
                frame.alpha = Math.max(frame.alpha, rank ^ frame.side);
                continue;
            }
            if (steps >= pollAt || assignment.needsAttention) {
                top = frame;
                return false;
            }
            long node = tree.child(frame.node, frame.nextMove());
            int count = tree.childCount(node);
            steps++;
            if (count == 0) {
                long rank = tree.rank(node);
                leaves++;
                found.add(rank);
                frame.alpha = Math.max(frame.alpha, rank ^ frame.side);
            } else if (tiles.accepts(node)) {
                frame.alpha = Math.max(frame.alpha, tiles.colour(node, found) ^ frame.side);
                pollAt = steps;
            } else {
                frame = frame.enter(node, tree.mover(node), count, MoveOrder.LEFT_TO_RIGHT, steps);
                open(frame);
            }
        }
    }
}
