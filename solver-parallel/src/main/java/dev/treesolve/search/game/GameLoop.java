package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.search.transposition.CostlyEntries;
import dev.treesolve.search.transposition.Entry;
import dev.treesolve.task.Frame;
import dev.treesolve.task.Loop;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Scale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The search loop for games: fail-soft alpha-beta on a {@link Board}. With a transposition
 * table every window is null, so each result is a bound on one side.
 */
final class GameLoop extends Loop {
    /** After so many steps, a worker goes on with its own copy of what all have learnt. */
    private static final long STEPS_LEARNT_TOGETHER = 1 << 15;

    // A worker checks in with the supervisor whenever its steps have grown by a 16th, within these limits.
    private static final long SOONEST_CHECK_IN = 32;
    private static final long LATEST_CHECK_IN = 1 << 14;

    private final Board board;
    private final Walker<?> walker;
    private final @Nullable CostlyEntries costly;
    private final @Nullable Supervisor supervisor;
    private final boolean shuffles;
    private final boolean learns;
    private final long orderKey;

    private Experience experience;
    private boolean sharesExperience;

    private @Nullable OpenNode destination;
    private long leaves;

    // For the supervisor.
    private long checkedInAt;
    private long checkInAt;
    private long stepsOwed;
    private boolean isWithSupervisor;
    private long heaviestWork;
    private int heaviestPly;

    /** @param shared what all workers learn together, or null if the game's order of moves is to be kept */
    GameLoop(
            Board board,
            Plan plan,
            @Nullable CostlyEntries costly,
            @Nullable Experience shared,
            @Nullable Supervisor supervisor) {
        super(Scale.INTEGERS, new GameFrame());
        this.board = board;
        this.walker = board.walker;
        this.costly = costly;
        this.supervisor = supervisor;
        this.shuffles = plan.shuffles(Scale.INTEGERS);
        this.learns = shared != null;
        this.sharesExperience = learns;
        this.experience = shared == null ? new Experience() : shared;
        this.orderKey = MoveOrder.key(plan.seed());
        this.checkInAt = supervisor == null ? Long.MAX_VALUE : SOONEST_CHECK_IN;
    }

    @Override
    protected long leavesRead() {
        return leaves;
    }

    @Override
    protected void begin(OpenNode assignment) {
        super.begin(assignment);
        destination = assignment.parent;
        GameFrame frame = (GameFrame) bottom;
        frame.ply = assignment.depth - 1;
        frame.best = Long.MIN_VALUE;
        Walker.Notes notes = notesOf(Objects.requireNonNull(assignment.parent));
        frame.ordering.standFor(notes == null ? null : notes.ordering(), assignment.move);
        frame.next = 0;
        frame.end = 1;
    }

    @Override
    protected long result() {
        return ((GameFrame) bottom).best ^ bottom.side;
    }

    @Override
    protected void describe(Frame shared, OpenNode open) {
        super.describe(shared, open);
        GameFrame frame = (GameFrame) shared;
        open.best = frame.best ^ frame.side;
        open.bestMove = frame.bestMove;
        open.bringForward(frame.ordering.front());
        Entry key = frame.remembered ? frame.entry.copyOfKey() : null;
        open.payload = walker.landmark(frame.ply, new Walker.Notes(key, frame.ordering.copy(), frame.firstAlpha));
    }

    @Override
    protected void remember(OpenNode finished) {
        Walker.Notes notes = notesOf(finished);
        if (notes == null) {
            return;
        }
        boolean isCut = finished.low >= finished.high;
        boolean won = (finished.best ^ finished.side) > notes.firstAlpha();
        learn(notes.ordering(), finished.depth, won, finished.bestMove, finished.work);
        Entry entry = notes.entry();
        if (entry != null) {
            entry.move = finished.bestMove;
            entry.work = finished.work;
            // A window that has closed on a maximising node's side shows a lower bound, as does one left open on a
            // minimising node's.
            remember(entry, finished.best, isCut == finished.maximises(), finished.depth);
        }
    }

    /** A side search has already said where it was. */
    @Override
    protected void blame(Throwable thrown) {
        if (!isWithSupervisor) {
            throw walker.blame(thrown);
        }
    }

    @Override
    protected boolean advance(OpenNode assignment) {
        if (supervisor != null && steps >= checkInAt && !checkIn(supervisor, assignment)) {
            return false;
        }
        pollAt = Math.min(pollAt, checkInAt);
        if (destination != null) {
            walker.travelTo(destination);
            destination = null;
        }
        walker.backTo(((GameFrame) top).ply);
        return search(assignment);
    }

    /** Returns false if the assignment needs attention first. */
    private boolean checkIn(Supervisor with, OpenNode assignment) {
        isWithSupervisor = true;
        if (checkedInAt < steps) {
            stepsOwed = with.checkIn(
                    new Supervisor.Report(steps - checkedInAt, heaviestWork, heaviestPly, board.scoreBits, experience));
            checkedInAt = steps;
        }
        if (stepsOwed > 0) {
            Supervisor.Stint stint = with.seekShortWins(stepsOwed, assignment);
            leaves += stint.leavesRead();
            stepsOwed = stint.stepsLeft();
        }
        isWithSupervisor = false;
        if (stepsOwed > 0) {
            return false;
        }
        if (sharesExperience && steps >= STEPS_LEARNT_TOGETHER) {
            experience = experience.copy();
            sharesExperience = false;
        }
        checkInAt = steps + OpenNode.clamp(steps / 16, SOONEST_CHECK_IN, LATEST_CHECK_IN);
        return !assignment.needsAttention;
    }

    private boolean search(OpenNode assignment) {
        GameFrame frame = (GameFrame) top;
        while (true) {
            if (frame.alpha >= frame.beta || frame.next == frame.end) {
                if (frame == bottom) {
                    return true;
                }
                frame = leave(frame);
            } else if (steps >= pollAt || assignment.needsAttention) {
                top = frame;
                return false;
            } else {
                frame.move = shuffles && frame != bottom ? frame.nextMove() : frame.ordering.moveAt(frame.next++);
                steps++;
                frame = enter(frame);
            }
        }
    }

    /** Plays a frame's move, and returns a frame for the new position, or the same frame if that needs no search. */
    private GameFrame enter(GameFrame parent) {
        if (!board.enter(parent)) {
            leaves++;
            board.undo();
            parent.absorb(board.result());
            return parent;
        }
        GameFrame frame = (GameFrame) parent.child();
        frame.enteredAt = steps;
        if (learns) {
            order(frame, parent);
        } else if (shuffles) {
            frame.node = SplitMix.draw(parent.node, parent.move);
            frame.order = MoveOrder.shuffled(orderKey, frame.node, frame.count);
        }
        frame.bestMove = frame.ordering.moveAt(0);
        board.lookAhead(frame);
        return frame;
    }

    private void order(GameFrame frame, GameFrame parent) {
        Ordering ordering = frame.ordering;
        experience.choose(ordering, parent.ordering, frame.ply, frame.count);
        if (ordering.isLearnt && frame.count <= Ordering.MAX_RANKED) {
            int[] codes = ordering.codes(frame.count);
            for (int move = 0; move < frame.count; move++) {
                codes[move] = MoveHistory.code(board.digest(move), frame.side);
            }
            ordering.rank(frame.count, experience.history());
        }
    }

    private GameFrame leave(GameFrame frame) {
        long result = frame.best ^ frame.side;
        long work = steps - frame.enteredAt + 1;
        learn(frame.ordering, frame.ply, frame.best > frame.firstAlpha, frame.bestMove, work);
        if (frame.remembered) {
            frame.entry.move = frame.bestMove;
            frame.entry.work = work;
            remember(frame.entry, result, (frame.alpha >= frame.beta) == (frame.side == 0), frame.ply);
        }
        board.undo();
        GameFrame parent = (GameFrame) frame.parent;
        parent.absorb(result);
        return parent;
    }

    private void learn(Ordering ordering, int ply, boolean won, int bestMove, long work) {
        board.noteWork(ply, work);
        if (learns) {
            experience.noteWork(ply, work);
            experience.learn(ordering, ply, won, bestMove, work);
        }
        if (work > heaviestWork) {
            heaviestWork = work;
            heaviestPly = ply;
        }
    }

    private void remember(Entry entry, long result, boolean isLower, int ply) {
        long bound = board.ranks.delayed(result, -ply);
        entry.lower = isLower ? bound : Long.MIN_VALUE;
        entry.upper = isLower ? Long.MAX_VALUE : bound;
        Objects.requireNonNull(board.table).write(entry);
        if (costly != null) {
            costly.offer(entry);
        }
    }

    private static Walker.@Nullable Notes notesOf(OpenNode node) {
        return ((Walker.Landmark) Objects.requireNonNull(node.payload)).notes();
    }
}
