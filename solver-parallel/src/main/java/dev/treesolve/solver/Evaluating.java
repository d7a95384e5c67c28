package dev.treesolve.solver;

import dev.treesolve.game.Game;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.induction.Evaluator;
import dev.treesolve.induction.Evaluator.Valued;
import dev.treesolve.induction.GeneralRules;
import dev.treesolve.rules.ChanceRules;
import dev.treesolve.search.InductionTask;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.task.Plan;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/** Solves a game with chance, or a general game, by backward induction. That values every position, whatever the algorithm. */
record Evaluating(Options options, Job job) {
    Evaluating {
        if (options.checkpoint().isPresent() || options.trace().isPresent()) {
            throw new InvalidInputException(
                    "a game with chance, like any general game, is solved by backward induction, which has no "
                            + (options.trace().isPresent() ? "trace" : "checkpoint"));
        }
        if (options.algorithm().filter(Plan::isOnlyForTrees).isPresent()) {
            throw new InvalidInputException(
                    options.algorithm().get() + " is for trees of two players without chance: use auto");
        }
    }

    <S, M> Supplier<Findings<M>> start(Game<S, M> game, S state, MemoryBudget budget) {
        Evaluator<S, M> evaluator = ChanceRules.evaluator(game, state);
        InductionTask.start(
                evaluator, options.table().map(shared -> shared.budget).orElse(budget), job);
        return () -> await(
                evaluator,
                move -> Move.ofGame(move.move(), move.index(), move.payoffs().get(0), OptionalInt.empty()),
                payoffs -> Optional.of(Outcome.of(payoffs.get(0).numerator().signum())),
                false);
    }

    /** A game that is in memory already needs about as much again, and so no budget. */
    Supplier<Findings<Integer>> start(GeneralGame game) {
        Evaluator<GeneralGame, GeneralGame> evaluator = new GeneralRules<>(
                        GeneralGame::moves, GeneralGame::player, GeneralGame::probabilities, GeneralGame::payoffs)
                .evaluator(game);
        InductionTask.start(evaluator, new MemoryBudget(Long.MAX_VALUE), job);
        return () -> await(evaluator, Evaluating::ofTree, game::outcomeOf, true);
    }

    /** The value is found anyway. A low one need not favour the second player, unless the sum is constant. */
    static <M> Decision<M> decide(Findings<M> found, Value threshold, Supplier<Integer> player) {
        boolean holds = found.value().compareTo(threshold) >= 0;
        Optional<M> move = found.best()
                .get()
                .filter(any -> holds
                        ? player.get() == 1
                        : player.get() == 2 && found.outcome().isPresent())
                .map(Move::move);
        return new Decision<>(holds, move, found.effort());
    }

    private <N, M> Findings<M> await(
            Evaluator<?, N> evaluator,
            Function<Valued<N>, Move<M>> naming,
            Function<List<Value>, Optional<Outcome>> outcomes,
            boolean isTree) {
        job.await();
        List<Value> payoffs = evaluator.payoffs();
        List<Valued<N>> moves = evaluator.moves();
        List<Valued<N>> line = evaluator.line();
        // Nothing was pruned, so the effort must not name a search that prunes.
        boolean isAuto = options.algorithm().orElse(Algorithm.AUTO) == Algorithm.AUTO;
        Plan plan = Plan.of(isAuto ? Algorithm.AUTO : Algorithm.RETROGRADE, options.seed());
        Optional<Outcome> outcome = outcomes.apply(payoffs);
        return new Findings<>(
                payoffs.get(0),
                isTree ? payoffs : List.of(),
                outcome,
                () -> line.stream().findFirst().map(naming),
                OptionalInt.empty(),
                outcome.filter(any -> isTree && !plan.prunes()).map(any -> colours(evaluator, outcomes)),
                new Effort(plan.algorithm(), plan.seed(), job.leavesRead(), 0, Duration.ofNanos(job.elapsedNanos())),
                options,
                unused -> moves.stream().map(naming).toList(),
                unused -> line.stream().map(naming).toList());
    }

    private static Move<Integer> ofTree(Valued<GeneralGame> move) {
        String label = move.move().label();
        return new Move<>(
                move.index(),
                move.index(),
                label.isEmpty() ? null : label,
                move.payoffs().get(0),
                OptionalInt.empty(),
                move.payoffs());
    }

    private static ColourCounts colours(Evaluator<?, ?> evaluator, Function<List<Value>, Optional<Outcome>> outcomes) {
        long[] byRank = new long[3];
        evaluator
                .payoffsOfAll()
                .forEach(payoffs -> byRank[outcomes.apply(payoffs).orElseThrow().rank() + 1]++);
        return new ColourCounts(byRank[2], byRank[0], byRank[1]);
    }
}
