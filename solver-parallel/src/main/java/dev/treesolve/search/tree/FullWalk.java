package dev.treesolve.search.tree;

import dev.treesolve.retrograde.Tiles;
import dev.treesolve.task.CountingLoop;
import dev.treesolve.task.Frame;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Retrograde analysis without storage: colours whole tiles at once where the tree has them, and the nodes above one by
 * one, counting colours and then forgetting them.
 */
final class FullWalk extends CountingLoop {
    private final Tree tree;
    private final @Nullable Tiles tiles;
    private final @Nullable Tracer tracer;
    private long leaves;

    FullWalk(Tree tree, @Nullable Tiles tiles, @Nullable Tracer tracer) {
        super(tree.scale(), new Frame());
        this.tree = tree;
        this.tiles = tiles;
        this.tracer = tracer;
    }

    @Override
    protected long leavesRead() {
        return leaves + (tiles == null ? 0 : tiles.leavesRead());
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
            int move = frame.nextMove();
            long node = tree.child(frame.node, move);
            int count = tree.childCount(node);
            steps++;
            if (tracer != null) {
                tracer.visit(
                        depthOf(frame) + 1,
                        move,
                        node,
                        tree.scale().lowest(),
                        tree.scale().highest(),
                        count == 0);
            }
            if (count == 0) {
                long rank = tree.rank(node);
                leaves++;
                if (tracer != null) {
                    tracer.read(rank);
                }
                found.add(rank);
                frame.alpha = Math.max(frame.alpha, rank ^ frame.side);
            } else if (tiles != null && tiles.accepts(node)) {
                frame.alpha = Math.max(frame.alpha, tiles.colour(node, found) ^ frame.side);
                pollAt = steps;
            } else {
                frame = frame.enter(node, tree.mover(node), count, MoveOrder.LEFT_TO_RIGHT, steps);
                open(frame);
            }
        }
    }
}
