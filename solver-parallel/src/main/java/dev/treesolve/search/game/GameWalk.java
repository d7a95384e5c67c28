package dev.treesolve.search.game;

import dev.treesolve.task.CountingLoop;
import dev.treesolve.task.Frame;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.tree.Scale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Retrograde analysis of a game without storage: plays every line, and counts the colour of every position on it. */
final class GameWalk extends CountingLoop {
    private final Walker<?> walker;
    private @Nullable OpenNode destination;
    private long leaves;

    GameWalk(Walker<?> walker) {
        super(Scale.INTEGERS, new Frame());
        this.walker = walker;
    }

    @Override
    protected long leavesRead() {
        return leaves;
    }

    @Override
    protected void begin(OpenNode assignment) {
        super.begin(assignment);
        destination = assignment.parent;
    }

    @Override
    protected void describe(Frame frame, OpenNode open) {
        super.describe(frame, open);
        open.payload = walker.landmark(open.depth, null);
    }

    @Override
    protected void blame(Throwable thrown) {
        throw walker.blame(thrown);
    }

    @Override
    protected boolean advance(OpenNode assignment) {
        if (destination != null) {
            walker.travelTo(destination, null);
            destination = null;
        }
        while (top != bottom || top.next < top.end) {
            if (top.next == top.end) {
                long rank = top.alpha ^ top.side;
                top = top.parent;
                colour(rank);
            } else if (steps >= pollAt || assignment.needsAttention) {
                return false;
            } else {
                enter(top.next++);
            }
        }
        return true;
    }

    private void enter(int move) {
        steps++;
        walker.play(move);
        int count = walker.cursor.findMoves();
        if (count == 0) {
            leaves++;
            colour(walker.ranks.areGrades() ? Long.signum(walker.score()) : walker.score());
        } else {
            top = top.enter(
                    0,
                    Objects.requireNonNull(walker.cursor.mover(), "mover returned null"),
                    count,
                    MoveOrder.LEFT_TO_RIGHT,
                    steps);
            open(top);
        }
    }

    /** Leaves the position at the cursor, whose parent is the top frame. */
    private void colour(long rank) {
        found.add(rank);
        top.alpha = Math.max(top.alpha, rank ^ top.side);
        walker.undo();
    }
}
