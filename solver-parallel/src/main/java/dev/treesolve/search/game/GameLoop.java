package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.search.transposition.CostlyEntries;
import dev.treesolve.search.transposition.Entry;
import dev.treesolve.task.Frame;
import dev.treesolve.task.Loop;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Reordering;
import dev.treesolve.tree.Scale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The search loop for games: fail-soft alpha-beta on a {@link Board}, with its moves in the order that a {@link Guide}
 * gives. With a transposition table every window is null, so each result is a bound on one side.
 */
final class GameLoop extends Loop {
    private final Board board;
    private final Walker<?> walker;
    private final @Nullable CostlyEntries costly;
    private final @Nullable Guide guide;
    private final @Nullable CheckIns checkIns;
    private final boolean shuffles;
    private final long orderKey;

    private @Nullable OpenNode destination;
    private long leaves;

    /** Whether the game's code is being called on some other board than this loop's. */
    private boolean isOnASideSearch;

    /** @param guide null if the game's order of moves is to be kept */
    GameLoop(
            Board board,
            Plan plan,
            @Nullable CostlyEntries costly,
            @Nullable Guide guide,
            @Nullable Supervisor supervisor) {
        super(Scale.INTEGERS, new GameFrame());
        this.board = board;
        this.walker = board.walker;
        this.costly = costly;
        this.guide = guide;
        this.checkIns = supervisor == null ? null : new CheckIns(supervisor);
        this.shuffles = plan.shuffles(Scale.INTEGERS);
        this.orderKey = MoveOrder.key(plan.seed());
    }

    @Override
    protected long leavesRead() {
        return leaves + (guide == null ? 0 : guide.playouts()) + (checkIns == null ? 0 : checkIns.leaves);
    }

    @Override
    protected void begin(OpenNode assignment) {
        super.begin(assignment);
        destination = assignment.parent;
        GameFrame frame = (GameFrame) bottom;
        frame.ply = assignment.depth - 1;
        frame.ordering.reset(assignment.move);
        frame.next = 0;
        frame.end = 1;
    }

    @Override
    protected long result() {
        return bottom.best ^ bottom.side;
    }

    @Override
    protected void describe(Frame shared, OpenNode open) {
        super.describe(shared, open);
        GameFrame frame = (GameFrame) shared;
        open.best = frame.best ^ frame.side;
        open.bestMove = frame.bestMove;
        open.bringForward(frame.ordering.front());
        Entry key = frame.remembered ? frame.entry.copyOfKey() : null;
        open.payload = walker.landmark(frame.ply, new Walker.Notes(key, frame.firstAlpha));
    }

    @Override
    protected void remember(OpenNode finished) {
        Walker.Notes notes = notesOf(finished);
        if (notes == null) {
            return;
        }
        boolean isCut = finished.low >= finished.high;
        boolean won = (finished.best ^ finished.side) > notes.firstAlpha();
        learn(finished.depth, won, finished.moveAt(0), finished.bestMove, finished.work);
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
        if (!isOnASideSearch) {
            throw walker.blame(thrown);
        }
    }

    @Override
    protected boolean advance(OpenNode assignment) {
        if (destination != null) {
            walker.travelTo(destination, guide);
            destination = null;
        }
        walker.backTo(((GameFrame) top).ply);
        if (guide != null && steps >= guide.dueAt) {
            guide.checkIn(steps);
        }
        isOnASideSearch = true;
        boolean mayGoOn = (checkIns == null || steps < checkIns.dueAt || checkIns.attend(steps, assignment))
                && (guide == null || takeAdvice(guide, assignment));
        isOnASideSearch = false;
        pollAt = Math.min(pollAt, checkIns == null ? pollAt : checkIns.dueAt);
        pollAt = Math.min(pollAt, guide == null ? pollAt : guide.dueAt);
        return mayGoOn && search(assignment);
    }

    /** Lets Monte Carlo search look at the present line, if it is due to. Returns false if the worker must poll first. */
    private boolean takeAdvice(Guide from, OpenNode assignment) {
        MonteCarlo adviser = from.adviser();
        if (adviser == null || !adviser.isDue() || top.alpha + 1 != top.beta) {
            return true;
        }
        MonteCarlo.Advice advice = adviser.advise(top.low(), rootDepth, assignment);
        if (advice != null) {
            if (advice.ply() == 0 && checkIns != null) {
                checkIns.supervisor.favourite = advice.moves().get(0);
            }
            follow(advice, assignment);
        }
        return !adviser.isDue();
    }

    /** If the move under way is no longer the first, it is put off. The table keeps what was finished below it. */
    private void follow(MonteCarlo.Advice advice, OpenNode assignment) {
        if (advice.ply() <= ((GameFrame) bottom).ply) {
            OpenNode node = assignment;
            while (node.depth > advice.ply()) {
                node = Objects.requireNonNull(node.parent);
            }
            reordering = new Reordering(node, advice.moves());
            return;
        }
        GameFrame frame = (GameFrame) top;
        while (frame.ply > advice.ply()) {
            frame = (GameFrame) frame.parent;
        }
        frame.ordering.reorder(frame.next - 1, advice.moves());
        if (frame.ordering.moveAt(frame.next - 1) != frame.move) {
            frame.next--;
            top = frame;
        }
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
        if (guide != null) {
            guide.order(frame);
            pollAt = Math.min(pollAt, guide.dueAt);
        } else if (shuffles) {
            frame.node = SplitMix.draw(parent.node, parent.move);
            frame.order = MoveOrder.shuffled(orderKey, frame.node, frame.count);
        }
        frame.bestMove = frame.ordering.moveAt(0);
        board.lookAhead(frame);
        return frame;
    }

    private GameFrame leave(GameFrame frame) {
        long result = frame.best ^ frame.side;
        long work = steps - frame.enteredAt + 1;
        learn(frame.ply, frame.best > frame.firstAlpha, frame.ordering.moveAt(0), frame.bestMove, work);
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

    private void learn(int ply, boolean won, int firstMove, int bestMove, long work) {
        board.noteWork(ply, work);
        if (guide != null) {
            guide.learn(ply, won, firstMove, bestMove, work);
        }
        if (checkIns != null) {
            checkIns.note(ply, work);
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
