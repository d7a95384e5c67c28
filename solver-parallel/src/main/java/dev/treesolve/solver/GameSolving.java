package dev.treesolve.solver;

import dev.treesolve.game.Game;
import dev.treesolve.proving.game.GameProver;
import dev.treesolve.rules.AndOrGame;
import dev.treesolve.rules.Trail;
import dev.treesolve.rules.Unfolder;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.Plan;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The questions that a solver answers about one position of a game.
 *
 * @param state gives the position, which for the start calls the game's code
 */
record GameSolving<S, M>(Jobs jobs, MemoryBudget budget, Game<S, M> game, Supplier<S> state, Options options) {
    /** More would take weeks. */
    private static final double MAX_NODES_COLOURED = 1e13;

    Supplier<GameSolution<M>> solve(Job job) {
        Transpositions table = table(job);
        Solving<GameProblem<S, M>> solving = start(null, table, job);
        return () -> new GameSolution<>(solving, table);
    }

    Supplier<Decision<M>> decide(Value atLeast, Job job) {
        Solving<GameProblem<S, M>> solving = start(atLeast, table(job), job);
        return () -> solving.decide(solving.problem::move);
    }

    GameProver<S, M> prover(Job job) {
        if (options.wantsSmallestProof()) {
            throw new IllegalArgumentException("only a tree has a smallest proof, so unfold the game first");
        }
        S root = state.get();
        GameProblem<S, M> problem = new GameProblem<>(game, root, List.of(), options.fastestPlan(), true, table(job));
        return new GameProver<>(game, root, problem, job);
    }

    SolveTimeoutException timeout(Job job) {
        return Solving.nothingProven(game, options).of(job);
    }

    private Transpositions table(Job job) {
        Transpositions table =
                options.table().map(shared -> shared.entriesFor(game)).orElseGet(() -> new Transpositions(budget));
        job.onClose(table.use());
        return table;
    }

    private Solving<GameProblem<S, M>> start(@Nullable Value atLeast, Transpositions table, Job job) {
        S root = Trail.guard(List.of(), state);
        Function<Plan, GameProblem<S, M>> problems = plan -> {
            if (!plan.prunes() && Unfolder.estimateNodes(game, root, job) > MAX_NODES_COLOURED) {
                throw new TooLargeException("retrograde plays every line, and this game seems to have over 10^13 nodes:"
                        + " use auto, or make a table");
            }
            return new GameProblem<>(forOneSolve(), root, List.of(), plan, options.isWeak() || atLeast != null, table);
        };
        return new Solving<>(problems, atLeast, options, jobs, job);
    }

    @SuppressWarnings("unchecked") // It is the same game.
    private Game<S, M> forOneSolve() {
        return game instanceof AndOrGame<?> goals ? (Game<S, M>) goals.withSharedLeaves() : game;
    }
}
