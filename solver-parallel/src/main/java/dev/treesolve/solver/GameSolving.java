package dev.treesolve.solver;

import dev.treesolve.game.Chance;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.proving.Prover;
import dev.treesolve.proving.game.GameProver;
import dev.treesolve.rules.AndOrGame;
import dev.treesolve.rules.ChanceRules;
import dev.treesolve.rules.Trail;
import dev.treesolve.rules.Unfolder;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.Plan;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The questions that a solver answers about one position of a game.
 *
 * @param state gives the position, which for the start calls the game's code
 */
record GameSolving<S, M>(Jobs jobs, Game<S, M> game, Supplier<S> state, Options options) {
    /** More would take weeks. */
    private static final double MAX_NODES_COLOURED = 1e13;

    GameSolution<M> solve() {
        return jobs.call(game, options, job -> solve(job).get());
    }

    private Supplier<GameSolution<M>> solve(Job job) {
        if (game instanceof Chance) {
            if (options.isWeak() && GameProblem.hasMargins(game)) {
                throw new InvalidInputException("a game with chance has no weak solve, since the dice decide who wins;"
                        + " let hasMargins return false to play for a win, and not for points");
            }
            Supplier<Findings<M>> evaluation =
                    new Evaluating(options, job).start(game, Trail.guard(List.of(), state), jobs.budget);
            return () -> {
                Findings<M> found = evaluation.get();
                return new GameSolution<>(found, found.best().get().map(Move::move));
            };
        }
        Transpositions table = table(job);
        S root = Trail.guard(List.of(), state);
        Supplier<Attempt<GameProblem<S, M>>> attempt = start(root, null, table, job);
        Loops<S, M> loops = new Loops<>(jobs, jobs.budget, game, root, options);
        return () -> loops.solve(job, () -> new GameSearches<>(jobs, attempt.get(), table).solution(options));
    }

    CompletableFuture<GameSolution<M>> solveAsync() {
        return jobs.submit(() -> GameProver.scaleOf(game), options, this::solve);
    }

    Decision<M> decide(Value atLeast) {
        if (game instanceof Chance) {
            GameSolution<M> solved = new GameSolving<>(jobs, game, state, options.withWeak(false)).solve();
            return Evaluating.decide(solved.found, atLeast, () -> game.mover(state.get()) == Player.FIRST ? 1 : 2);
        }
        return jobs.call(game, options, job -> {
            S root = Trail.guard(List.of(), state);
            return new Loops<>(jobs, jobs.budget, game, root, options.withWeak(false)).decide(atLeast, job, () -> {
                Attempt<GameProblem<S, M>> attempt =
                        start(root, atLeast, table(job), job).get();
                return attempt.decide(attempt.problem::move);
            });
        });
    }

    <T> T prove(@Nullable Path file, Jobs.WithFiles<Prover, T> question) throws IOException {
        ChanceRules.refuse(game, "proof");
        if (options.wantsSmallestProof()) {
            throw new IllegalArgumentException("only a tree has a smallest proof, so unfold the game first");
        }
        return jobs.callWithFiles(() -> GameProver.scaleOf(game), options, job -> {
            S root = state.get();
            GameProblem<S, M> problem = new GameProblem<>(
                    game, root, List.of(), options.fastestPlan(), !GameProblem.hasMargins(game), table(job));
            return question.apply(new GameProver<>(game, root, problem, file, job));
        });
    }

    private Transpositions table(Job job) {
        Transpositions table =
                options.table().map(shared -> shared.entriesFor(game)).orElseGet(() -> new Transpositions(jobs.budget));
        job.onClose(table.use());
        return table;
    }

    /** Starts a search. If the game's fault shows already, it is thrown later, where a loop can be dealt with. */
    private Supplier<Attempt<GameProblem<S, M>>> start(S root, @Nullable Value atLeast, Transpositions table, Job job) {
        if (options.trace().isPresent()) {
            throw new IllegalArgumentException("only a tree's search can be traced, so unfold the game first");
        }
        boolean isWeak = atLeast == null ? options.isWeak() : !GameProblem.hasMargins(game);
        Function<Plan, GameProblem<S, M>> problems = plan -> {
            if (!plan.prunes() && Unfolder.estimateNodes(game, root, job) > MAX_NODES_COLOURED) {
                throw new TooLargeException("retrograde plays every line, and this game seems to have over 10^13 nodes:"
                        + " use auto, or make a table");
            }
            return new GameProblem<>(forOneSolve(), root, List.of(), plan, isWeak, table);
        };
        try {
            Attempt<GameProblem<S, M>> attempt = new Attempt<>(problems, atLeast, options, job);
            return () -> attempt;
        } catch (GameException fault) {
            return () -> {
                throw fault;
            };
        }
    }

    @SuppressWarnings("unchecked") // It is the same game.
    private Game<S, M> forOneSolve() {
        return game instanceof AndOrGame<?> goals ? (Game<S, M>) goals.withSharedLeaves() : game;
    }
}
