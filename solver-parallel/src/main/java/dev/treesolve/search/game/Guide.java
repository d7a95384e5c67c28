package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Cursor;
import dev.treesolve.task.Frame;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Orders one worker's moves as the stage of {@link Learning} says, and teaches the policy what the worker finds.
 *
 * <p>Threading: for one thread at a time.
 */
final class Guide implements Walker.Companion {
    /** A trial samples subtrees whose usual size is at most so many steps, or four for each move if that is more. */
    private static final int SAMPLE_WORK = 32;

    /** The most steps between check-ins, at which Monte Carlo search also sees where the work goes. */
    private static final long STEPS_UNREPORTED = 512;

    private static final long STEPS_UNREPORTED_IN_GAMES_ORDER = 1 << 14;

    /** The worker's count of steps at which it is to {@link #checkIn}. */
    long dueAt = CheckIns.after(0, STEPS_UNREPORTED);

    private final Board board;
    private final Learning learning;
    private final @Nullable Supplier<Board> spareBoards;
    private final long seed;
    private Learning.Stage stage;
    private @Nullable Line line;
    private @Nullable MonteCarlo monteCarlo;
    private long reportedSteps;
    private long tosses;

    // Since the last check-in: the positions that were won in the game's order, and those not by its first move.
    private int wins;
    private int misses;

    /** @param spareBoards gives a board for playouts, or is null if there are to be none */
    Guide(Board board, Learning learning, @Nullable Supplier<Board> spareBoards, long seed) {
        this.board = board;
        this.learning = learning;
        this.spareBoards = spareBoards;
        this.seed = seed;
        this.stage = learning.stage();
        this.line = stage.needsPolicy() ? new Line(board, learning.policy()) : null;
    }

    /** Reports the worker's count of steps, and takes up the stage that the searches have come to. */
    void checkIn(long steps) {
        long recent = steps - reportedSteps;
        reportedSteps = steps;
        learning.trial.addWins(wins, misses);
        wins = 0;
        misses = 0;
        learning.advance(recent);
        stage = learning.stage();
        dueAt = CheckIns.after(steps, stage.needsPolicy() ? STEPS_UNREPORTED : STEPS_UNREPORTED_IN_GAMES_ORDER);
        if (!stage.needsPolicy()) {
            line = null;
        } else if (line == null) {
            line = new Line(board, learning.policy());
            board.walker.retrace(this);
        }
        if (monteCarlo == null
                && spareBoards != null
                && stage.followsPolicy()
                && learning.tree() != null
                && board.remembers()) {
            monteCarlo = new MonteCarlo(board, spareBoards.get(), learning, SplitMix.draw(seed, -1));
        }
        if (monteCarlo != null && stage.followsPolicy()) {
            monteCarlo.charge(recent);
        }
    }

    /** Returns the search that is to advise on costly moves, if the stage has one. */
    @Nullable
    MonteCarlo adviser() {
        return stage.followsPolicy() ? monteCarlo : null;
    }

    long playouts() {
        return monteCarlo == null ? 0 : monteCarlo.playouts();
    }

    @Override
    public void passThrough(Cursor<?> cursor) {
        Choice choice =
                line == null ? null : line.enter(Frame.sideOf(cursor.mover()), cursor.findMoves(), stage.isDetailed());
        if (choice != null) {
            choice.sampledAt = -1;
        }
    }

    /** Orders the moves of a frame that was just entered. If it looks costly, the worker is due to check in at once. */
    void order(GameFrame frame) {
        Line known = line;
        Choice choice = known == null ? null : known.enter(frame.side, frame.count, stage.isDetailed());
        if (known == null || choice == null) {
            return;
        }
        Choice before = Objects.requireNonNull(known.at(frame.ply - 1));
        choice.sampledAt = stage.isOnTrial() ? before.sampledAt : -1;
        choice.followsPolicy = choice.sampledAt >= 0 ? before.followsPolicy : stage.followsPolicy();
        if (stage.isOnTrial() && choice.sampledAt < 0 && isSampleSized(frame)) {
            choice.sampledAt = frame.ply;
            choice.followsPolicy = SplitMix.draw(seed, tosses++) < 0;
        }
        if (choice.followsPolicy && choice.count > 1) {
            frame.ordering.rank(choice.count, choice.scores);
        }
        if (board.typicalWork(frame.ply) >= MonteCarlo.COSTLY && adviser() != null) {
            dueAt = 0;
        }
    }

    /** Learns from a finished position, whose mover has {@code won} if they found a move that improved the window. */
    void learn(int ply, boolean won, int firstMove, int bestMove, long work) {
        Choice choice = line == null ? null : line.at(ply);
        if (won && (choice == null || !choice.followsPolicy)) {
            wins++;
            misses += bestMove == firstMove ? 0 : 1;
        }
        if (choice != null && won && choice.count > 1) {
            learning.policy().learn(choice, bestMove, work);
        }
        if (choice != null && choice.sampledAt == ply) {
            learning.trial.record(choice.followsPolicy, ply, won, work);
        }
    }

    private boolean isSampleSized(GameFrame frame) {
        long small = Math.max(SAMPLE_WORK, 4L * frame.count);
        return board.typicalWork(frame.ply) <= small && board.typicalWork(frame.ply - 1) > small;
    }
}
