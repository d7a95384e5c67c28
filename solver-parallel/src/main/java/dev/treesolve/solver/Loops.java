package dev.treesolve.solver;

import dev.treesolve.array.Bisection;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.retrograde.table.CodedGame;
import dev.treesolve.rules.AndOrGame;
import dev.treesolve.rules.Identities;
import dev.treesolve.rules.Outcomes;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers the questions that a search has given up, because a position came back. Endless play is worth 0, which a
 * depth-first search cannot see, so the answers come from a table of all that can follow the position. A win that is near
 * needs no table: a search for a win in so many plies ends every line there.
 *
 * <p>Threading: thread-safe.
 */
final class Loops<S, M> {
    /** The steps that go to a near win before the table is made, and after it has proved too large. */
    private static final long FEW_STEPS = 1 << 16;

    private static final long MANY_STEPS = 1 << 20;

    private final Jobs jobs;
    private final MemoryBudget budget;
    private final Game<S, M> game;
    private final S root;
    private final Options options;
    private final boolean hasMargins;
    private volatile @Nullable Table<S, M> table;

    Loops(Jobs jobs, MemoryBudget budget, Game<S, M> game, S root, Options options) {
        this.jobs = jobs;
        this.budget = budget;
        this.game = game;
        this.root = root;
        this.options = options;
        this.hasMargins = GameProblem.hasMargins(game);
    }

    /** Waits for a search, and solves the position anew if that meets a loop. */
    GameSolution<M> solve(Job searching, Supplier<GameSolution<M>> search) {
        GameSolution<M> solved = orElse(searching, search, this::solve);
        Findings<M> found = solved.found;
        return new GameSolution<>(
                new Findings<>(
                        found.value(),
                        found.payoffs(),
                        found.outcome(),
                        () -> found.best().get().map(this::asAsked),
                        options.isWeak() ? OptionalInt.empty() : found.remoteness(),
                        found.colours(),
                        found.effort(),
                        found.further(),
                        further -> askFurther(found.moves(), further, this::moves),
                        further -> askFurther(
                                found.line(),
                                further,
                                all -> all.line(root, found.best().get()))),
                solved.bestMove());
    }

    /** Does the same for a threshold. */
    Decision<M> decide(Value atLeast, Job searching, Supplier<Decision<M>> search) {
        return orElse(searching, search, job -> {
            long win = Bisection.first(Long.MIN_VALUE + 1, Long.MAX_VALUE, score -> reaches(Value.of(score), atLeast));
            GameSolution<M> solved = solve(hasMargins ? new Outcomes<>(game, win - 1, win) : game, job);
            boolean isNearWin = hasMargins && table == null;
            boolean holds = isNearWin ? signOf(solved.value()) > 0 : reaches(solved.value(), atLeast);
            Optional<M> move = solved.bestMove().filter(best -> holds == (game.mover(root) == Player.FIRST));
            return new Decision<>(holds, move, solved.effort());
        });
    }

    private GameSolution<M> solve(Job job) {
        Game<S, M> whoWins = hasMargins ? new Outcomes<>(game, -1, 1) : game;
        if (!hasMargins || options.isWeak()) {
            return solve(whoWins, job);
        }
        try {
            return lookUp(job);
        } catch (TooLargeException refusal) {
            throw new TooLargeException(refusal.getMessage()
                    + "; a near win is found all the same if you ask only who wins, with --weak or Options.withWeak");
        }
    }

    /** @param race the game as one without margins, whose wins would answer the question */
    private GameSolution<M> solve(Game<S, M> race, Job job) {
        Transpositions entries = new Transpositions(budget);
        job.onClose(entries.use());
        GameProblem<S, M> timed = new GameProblem<>(race, root, List.of(), options.fastestPlan(), false, entries);
        Optional<GameProblem<S, M>> won = timed.withNearWin(FEW_STEPS, job);
        if (won.isEmpty()) {
            try {
                return lookUp(job);
            } catch (TooLargeException refusal) {
                won = Optional.of(timed.withNearWin(MANY_STEPS, job).orElseThrow(() -> refusal));
            }
        }
        GameProblem<S, M> bounded = won.get();
        Attempt<GameProblem<S, M>> attempt = new Attempt<>(plan -> bounded, null, Options.DEFAULTS, job);
        return new GameSearches<>(jobs, attempt, entries).solution(options);
    }

    private GameSolution<M> lookUp(Job job) {
        Table<S, M> all = table(job);
        Table.Entry<M> entry = all.lookUp(root).orElseThrow();
        Optional<Move<M>> best = entry.moves().stream().findFirst();
        Value value = entry.value();
        Duration elapsed = Duration.ofNanos(job.elapsedNanos());
        Effort effort = new Effort(
                Algorithm.RETROGRADE, options.fastestPlan().seed(), all.counts().positions(), 0, elapsed);
        return new GameSolution<>(
                new Findings<>(
                        options.isWeak() ? Value.of(signOf(value)) : value,
                        List.of(),
                        Optional.of(Scale.INTEGERS.outcome(value)),
                        () -> best,
                        hasMargins || signOf(value) == 0 ? OptionalInt.empty() : entry.remoteness(),
                        Optional.empty(),
                        effort,
                        options.forFurtherSearches(effort.seed()),
                        further -> moves(all),
                        further -> all.line(root, best)),
                best.map(Move::move));
    }

    private Table<S, M> table(Job job) {
        Table<S, M> made = table;
        try {
            made = made != null ? made : Table.make(CodedGame.from(game, root), job);
        } catch (TooLargeException refusal) {
            throw new TooLargeException("the game loops, so it needs a table, but " + refusal.getMessage());
        }
        table = made;
        return made;
    }

    private List<Move<M>> moves(Table<S, M> all) {
        return all.lookUp(root).orElseThrow().moves().stream()
                .sorted(Comparator.comparingInt(Move::index))
                .toList();
    }

    /** Leaves out what a table knows, and a search would not have told. */
    private Move<M> asAsked(Move<M> move) {
        boolean isTimed = !hasMargins && !options.isWeak() && signOf(move.value()) != 0;
        return new Move<>(
                move.move(),
                move.index(),
                move.label(),
                options.isWeak() ? Value.of(signOf(move.value())) : move.value(),
                isTimed ? move.remoteness() : OptionalInt.empty());
    }

    private List<Move<M>> askFurther(
            Function<Options, List<Move<M>>> search, Options further, Function<Table<S, M>, List<Move<M>>> lookUp) {
        List<Move<M>> moves;
        try {
            moves = search.apply(further);
        } catch (GameException fault) {
            requireLoop(fault);
            moves = lookUp.apply(jobs.callEvenIfClosed(game, further, this::table));
        }
        return moves.stream().map(this::asAsked).toList();
    }

    private <T> T orElse(Job searching, Supplier<T> search, Function<Job, T> instead) {
        try {
            return search.get();
        } catch (GameException fault) {
            requireLoop(fault);
            return jobs.callAfter(searching, game, options, instead);
        }
    }

    /** Endless play would be neither true nor false, so an AND/OR structure must not loop. */
    private void requireLoop(GameException fault) {
        if (fault.getCause() != null || game instanceof AndOrGame || !Identities.repeatOn(game, root, fault.path())) {
            throw fault;
        }
    }

    private static int signOf(Value value) {
        return value.numerator().signum();
    }

    private static boolean reaches(Value value, Value threshold) {
        return value.compareTo(threshold) >= 0;
    }
}
