package dev.treesolve.solver;

import dev.treesolve.game.GameException;
import dev.treesolve.rules.EstimatedGame;
import dev.treesolve.rules.Grades;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.game.Horizon;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One suggestion: iterative deepening, which takes turns with attempts to solve the position. Each has its own table, and
 * only the attempts can prove anything. So even a win that the deepening sees is searched again before it counts.
 *
 * <p>Threading: for the calling thread. Each search is a job of its own, on all threads.
 */
final class Deepening<S, M> {
    static final int ANY_DEPTH = 0;

    // The share of the time that goes to solving. On a cursor, that reaches much further than deepening can.
    // On states, only a long and narrow game is solved before the deepening has seen a finished one.
    private static final double SOLVING_ON_A_CURSOR = 2.0 / 3;
    private static final double SOLVING_FOR_PLAYOUTS = 0.5;
    private static final double SOLVING_ON_STATES = 0.2;
    private static final double SOLVING_WITH_NO_END_SEEN = 0.05;

    /**
     * A <em>whole pass</em> rates no position, and so has probably seen every line to its end. Solving gets this multiple
     * of its time. The deepening still goes on, since the pass may only have read an earlier one from the table.
     */
    private static final int SOLVING_PER_WHOLE_PASS = 8;

    /** The first ply may take so long however short the time, since a win in one must not be missed for want of it. */
    private static final long LEAST_NANOS_FOR_FIRST_PLY = 50_000_000;

    /** The share of the time left that may go to sampling the game's scores. */
    private static final double SAMPLING = 0.1;

    private final long started;

    /** A suggestion takes no seed, and with a fixed one a search to a given depth repeats on one thread. */
    private final Plan plan = Options.DEFAULTS.withSeed(0).fastestPlan();

    private final Adviser<S, M> adviser;
    private final S state;
    private final int maxDepth;
    private final long nanos;
    private final GameProblem<S, M> exact;
    private final boolean firstMoves;
    private final Certainty certainty;
    private EstimatedGame<S, M> estimated;
    private GameProblem<S, M> shallow;

    /** The deepest search that is finished. */
    private Horizon reached = new Horizon(0, true, 0, -1);

    /** What that search found, on the evaluation's scale. */
    private long estimate;

    /** The move that solving's playouts like best, or -1. The deepening keeps it unless it sees a better one. */
    private int favourite = -1;

    private boolean hasSampled;
    private boolean loops;
    private long nanosSolving;
    private long nanosInWholePasses;

    private long leavesRead;
    private long tasksCancelled;

    Deepening(Adviser<S, M> adviser, S state, int maxDepth, long nanos) {
        this.adviser = adviser;
        this.started = adviser.jobs.clock.getAsLong();
        this.state = state;
        this.maxDepth = maxDepth;
        this.nanos = nanos;
        chooseScale();
        this.exact = new GameProblem<>(adviser.game, state, List.of(), plan, false, adviser.values);
        // A finished game has no mover.
        this.firstMoves = exact.moveCount() == 0 || exact.mover() == Player.FIRST;
        this.certainty = new Certainty(firstMoves, estimated.hasMargins());
    }

    /** Sets up the deepening, with the ranking of wins and estimates that suits the scores seen so far. */
    private void chooseScale() {
        estimated = Trail.guard(
                List.of(), () -> new EstimatedGame<>(adviser.game, state, adviser.evaluation, adviser.scores));
        Transpositions table = estimated.liftsWins() ? adviser.liftedEstimates : adviser.estimates;
        shallow = new GameProblem<>(estimated, state, List.of(), plan, false, table);
    }

    Suggestion<M> run() {
        if (exact.moveCount() == 0) {
            solve(exact, Long.MAX_VALUE);
            return suggestion(certainty.move());
        }
        while (!certainty.isComplete() && (maxDepth == ANY_DEPTH || reached.plies() < maxDepth) && deepen()) {
            if (!estimated.hasMargins() && Grades.isTimed(reached.lastRank())) {
                // The deepening's move wins soonest, which a proven one may not.
                confirmWin();
                return suggestion(OptionalInt.empty());
            } else if (maxDepth != ANY_DEPTH) {
                solve(exact.cutOffAt(Horizon.exactWithin(reached.plies())), nanosLeft());
            } else if (maySolve()) {
                solveIfDue();
            }
        }
        if (!certainty.isComplete() && maySolve()) {
            solve(exact, nanosLeft());
        }
        // A solve with margins is content with any win of the same size, while the deepening's move wins soonest.
        boolean hasSeenTheWin = estimated.isLifted(reached.lastRank()) && certainty.isMatchedBy(Value.of(estimate));
        return suggestion(hasSeenTheWin ? OptionalInt.empty() : certainty.move());
    }

    private boolean maySolve() {
        return maxDepth == ANY_DEPTH && !loops;
    }

    /** Returns solving's share of a time. */
    private long solvingShare(long time) {
        double onStates = estimated.hasSeenAnEnd() ? SOLVING_ON_STATES : SOLVING_WITH_NO_END_SEEN;
        double share =
                exact.isProcessorBound() ? SOLVING_ON_A_CURSOR : trustsPlayouts() ? SOLVING_FOR_PLAYOUTS : onStates;
        return (long) (share * (double) time);
    }

    /** Without an evaluation, only playouts tell quiet moves apart. A cursor numbers its moves in a way of its own. */
    @SuppressWarnings("ReferenceEquality")
    private boolean trustsPlayouts() {
        return adviser.evaluation == EstimatedGame.EVEN && !exact.isProcessorBound();
    }

    /** Searches one ply deeper, and returns whether that was finished. */
    private boolean deepen() {
        int plies = reached.plies() + 1;
        long before = elapsedNanos();
        estimated.startPass();
        Horizon found = plies == 1 ? rateMoves() : searchTo(plies);
        if (found == null) {
            return false;
        }
        if (estimated.hasSeenAnEnd() && !estimated.hasEstimated()) {
            nanosInWholePasses += elapsedNanos() - before;
        }
        if (found.plies() == plies && isOnTheWrongScale()) {
            chooseScale();
            return deepen();
        }
        reached = new Horizon(
                found.plies(), true, found.lastRank(), keepsMove(found) ? reached.lastMove() : found.lastMove());
        estimate = estimated.onScale(found.lastRank());
        return found.plies() == plies;
    }

    /** Until a search has come to a finished game, it is no matter how wins rank, so nothing is sampled. */
    private boolean isOnTheWrongScale() {
        if (!estimated.hasMargins() || !estimated.hasSeenAnEnd()) {
            return false;
        }
        if (!hasSampled) {
            hasSampled = true;
            long until = elapsedNanos() + (long) (SAMPLING * (double) nanosLeft());
            adviser.scores.sample(adviser.game, state, adviser.evaluation, () -> elapsedNanos() < until);
        }
        return estimated.liftsWins() == adviser.scores.areOnTheScaleOfEstimates();
    }

    /** A margin does not say when it comes. Of moves with equal ones, the shallower search's wins soonest or loses latest. */
    private boolean keepsMove(Horizon deeper) {
        long rank = deeper.lastRank();
        boolean isNewLoss = (rank < 0) == firstMoves && !estimated.isLifted(reached.lastRank());
        return reached.plies() > 0 && estimated.isLifted(rank) && (isNewLoss || rank == reached.lastRank());
    }

    /**
     * Searches the first ply. Unlike a pass, this has a best move so far at every moment, and returns it with 0 plies if the
     * time runs out.
     */
    private Horizon rateMoves() {
        return adviser.jobs.call(adviser.game, Options.DEFAULTS, job -> {
            long until = Math.max(nanos, elapsedNanos() + LEAST_NANOS_FOR_FIRST_PLY);
            long best = 0;
            int bestMove = -1;
            int rated = 0;
            do {
                job.advance(0);
                long rank = shallow.rate(rated);
                if (bestMove < 0 || (firstMoves ? rank > best : rank < best)) {
                    best = rank;
                    bestMove = rated;
                }
                rated++;
            } while (rated < shallow.moveCount() && elapsedNanos() < until);
            leavesRead += rated;
            return new Horizon(rated == shallow.moveCount() ? 1 : 0, true, best, bestMove);
        });
    }

    /** Returns what a search of so many plies finds, or null if the time runs out. */
    private @Nullable Horizon searchTo(int plies) {
        long keptForSolving = maySolve() ? Math.max(0, solvingShare(nanos) - nanosSolving) : 0;
        int first = favourite >= 0 ? favourite : reached.lastMove();
        GameProblem<S, M> problem = shallow.cutOffAt(new Horizon(plies, true, reached.lastRank(), first));
        Valuation.Standing found = search(problem, problem.lowest(), problem.highest(), nanosLeft() - keptForSolving);
        return found == null || !found.solved() ? null : new Horizon(plies, true, found.rank(), found.bestMove());
    }

    /** A null window at a win in so many plies ends every line there, so this works even if the game loops. */
    private void confirmWin() {
        long win = reached.lastRank();
        Valuation.Standing found = search(exact, win > 0 ? win - 1 : win, win > 0 ? win : win + 1, nanosLeft());
        if (found != null) {
            certainty.add(found);
        }
    }

    /**
     * Spends the time that solving has earned. An attempt that is too short finishes nothing, so each waits until it can be as
     * long as all before it together, or an eighth of that where a table carries most of the work on.
     */
    private void solveIfDue() {
        long slice = solvingShare(elapsedNanos()) + SOLVING_PER_WHOLE_PASS * nanosInWholePasses - nanosSolving;
        if (slice >= (exact.hasKeys() ? nanosSolving / 8 : nanosSolving)) {
            solve(exact, Math.min(nanosLeft(), slice));
        }
    }

    private void solve(GameProblem<S, M> problem, long slice) {
        long before = elapsedNanos();
        Valuation.Standing found = slice > 0 ? search(problem, problem.lowest(), problem.highest(), slice) : null;
        nanosSolving += elapsedNanos() - before;
        if (trustsPlayouts() && problem.favouriteMove() >= 0) {
            favourite = problem.favouriteMove();
        }
        if (found != null && found.solved()) {
            certainty.complete(problem.value(found.rank()), found.bestMove());
        } else if (found != null) {
            certainty.add(found);
        }
    }

    /** Values a problem within a range, as far as the time allows, or returns null if some line does not end. */
    private Valuation.@Nullable Standing search(GameProblem<S, M> problem, long low, long high, long slice) {
        Options options = Options.DEFAULTS.withTimeout(Duration.ofNanos(Math.max(0, slice)));
        Valuation.Standing found;
        try {
            found = adviser.jobs.call(adviser.game, options, job -> {
                ParallelSearch search = new ParallelSearch(problem, List.of(), job);
                Valuation valuation = new Valuation(problem, search, low, high);
                job.noticeStop();
                valuation.start();
                Valuation.Standing standing = valuation.awaitOrTimeOut();
                leavesRead += job.leavesRead();
                return standing;
            });
        } catch (GameException fault) {
            // Only a line that does not end has no cause.
            if (fault.getCause() != null) {
                throw fault;
            }
            loops = true;
            return null;
        }
        tasksCancelled += found.tasksCancelled();
        return found;
    }

    /** @param provenMove is played in place of the deepening's */
    private Suggestion<M> suggestion(OptionalInt provenMove) {
        Optional<M> move = exact.moveCount() == 0
                ? Optional.empty()
                : Optional.of(
                        provenMove.isPresent() ? exact.move(provenMove.getAsInt()) : shallow.move(reached.lastMove()));
        Optional<Value> value = certainty.value();
        return new Suggestion<>(
                move,
                value,
                value.isPresent() ? OptionalLong.empty() : OptionalLong.of(estimate),
                reached.plies(),
                new Effort(Algorithm.AUTO, plan.seed(), leavesRead, tasksCancelled, Duration.ofNanos(elapsedNanos())));
    }

    private long elapsedNanos() {
        return adviser.jobs.clock.getAsLong() - started;
    }

    private long nanosLeft() {
        return nanos - elapsedNanos();
    }
}
