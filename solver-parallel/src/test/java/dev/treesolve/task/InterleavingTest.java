package dev.treesolve.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.retrograde.Tally;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.search.tree.Scouting;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.DeepTree;
import dev.treesolve.solver.GraphGame;
import dev.treesolve.solver.ObjectTree;
import dev.treesolve.solver.Plain;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Scheduler;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Steps many workers on one thread in seeded random order, which reaches races that real threads seldom do. */
class InterleavingTest {
    private static final int SEEDS = 400;
    private static final int DEEP_SEEDS = 24;

    @AutoClose
    private final Scheduler scheduler = new Scheduler(null, 1, 0, System::nanoTime);

    @ParameterizedTest
    @EnumSource
    void everyScheduleGivesATreeItsValueAndNeverAWrongBound(Algorithm method) {
        long cancelled = 0;
        for (int seed = 0; seed < SEEDS + DEEP_SEEDS; seed++) {
            Tree tree = seed < SEEDS ? new ObjectTree(seed) : new DeepTree(seed, 300);
            if (tree.childCount(tree.root()) == 0) {
                continue;
            }
            Problem problem = new TreeProblem(tree, new Plan(method, seed));
            long rank = Plain.minimax(tree, tree.root());

            Valuation.Standing solved =
                    play(problem, rank, move -> Plain.minimax(tree, tree.child(tree.root(), move)), seed);

            List<Integer> best = Plain.bestMoves(tree);
            assertThat(solved.bestMove())
                    .as("seed %d", seed)
                    .isIn(problem.namesFirstBest() ? best.subList(0, 1) : best);
            if (!problem.plan().prunes()) {
                Tally tally = solved.colours();
                assertThat(new ColourCounts(tally.first(), tally.second(), tally.draw()))
                        .isEqualTo(Plain.colours(tree));
            }
            cancelled += solved.tasksCancelled();
        }
        assertThat(cancelled > 100).isEqualTo(method != Algorithm.RETROGRADE);
    }

    @Test
    void everyScheduleOfScoutsGivesTheValueAndTheFirstBestMove() {
        for (int seed = 0; seed < 3 * SEEDS + DEEP_SEEDS; seed++) {
            Tree tree = seed < 3 * SEEDS ? new ObjectTree(seed) : new DeepTree(seed, 300);
            if (tree.childCount(tree.root()) > 0 && tree.scale() == Scale.INTEGERS) {
                Valuation.Standing solved = play(
                        Scouting.everywhere(tree, seed),
                        Plain.minimax(tree, tree.root()),
                        move -> Plain.minimax(tree, tree.child(tree.root(), move)),
                        seed);

                assertThat(solved.bestMove())
                        .as("seed %d", seed)
                        .isEqualTo(Plain.bestMoves(tree).get(0));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {"NEGASCOUT", "MTDF"},
            mode = EnumSource.Mode.EXCLUDE)
    void everyScheduleGivesAGameItsValueAndNeverAWrongBound(Algorithm method) {
        for (int seed = 0; seed < SEEDS; seed++) {
            GraphGame game = new GraphGame(seed, method == Algorithm.AUTO ? 100 : 40);
            if (game.moves(0).isEmpty()) {
                continue;
            }
            Transpositions table = new Transpositions(new MemoryBudget(1 << (seed % 16)));
            GameProblem<Integer, Integer> problem =
                    new GameProblem<>(game, 0, List.of(), new Plan(method, seed), seed % 5 == 0, table);
            long rank = OpenNode.clamp(game.trueRank(0), problem.lowest(), problem.highest());
            IntToLongFunction after = move -> OpenNode.clamp(
                    problem.later(game.trueRank(problem.move(move)), -1), problem.lowest(), problem.highest());

            Valuation.Standing solved = play(problem, rank, after, seed);

            assertThat(after.applyAsLong(solved.bestMove())).as("seed %d", seed).isEqualTo(rank);
        }
    }

    private Valuation.Standing play(Problem problem, long rank, IntToLongFunction rankAfter, int seed) {
        Random random = new Random(seed);
        List<Worker> workers = new ArrayList<>();
        Map<Integer, Long> ranksAfter = new HashMap<>();
        Map<Worker, Boolean> unreported = new HashMap<>();
        try (Job job = new Job(scheduler, 1 + random.nextInt(12), Long.MAX_VALUE, null)) {
            Search search = new ParallelSearch(problem, List.of(), job, workers::add);
            Valuation valuation = Valuation.exact(problem, search);
            valuation.start();
            while (!workers.isEmpty()) {
                Worker worker = workers.get(random.nextInt(workers.size()));
                // Others may move between the end of a slice and its report.
                Boolean finished = unreported.remove(worker);
                if (finished == null) {
                    worker.loop().pollAt = worker.loop().steps + 1 + random.nextInt(random.nextBoolean() ? 6 : 16);
                    unreported.put(worker, worker.advance());
                } else if (!finished && random.nextBoolean() && worker.refresh()) {
                    // Sharing is put off, which leaves deep stacks to be narrowed.
                    continue;
                } else if (!worker.report(finished)) {
                    workers.remove(worker);
                }
                if (random.nextInt(32) == 0 && !valuation.standing().solved()) {
                    // This throws unless a checkpoint taken now could be resumed.
                    new OpenTree(problem, List.of()).open(search.inspect(OpenTree::image));
                }
                if (random.nextInt(8) == 0) {
                    requireTruth(
                            valuation, problem, rank, move -> ranksAfter.computeIfAbsent(move, rankAfter::applyAsLong));
                }
            }
            Valuation.Standing solved = valuation.standing();
            assertThat(solved.solved()).as("seed %d", seed).isTrue();
            assertThat(solved.rank()).as("seed %d", seed).isEqualTo(rank);
            return solved;
        }
    }

    private static void requireTruth(Valuation valuation, Problem problem, long rank, IntToLongFunction rankAfter) {
        Valuation.Standing standing = valuation.standing();
        requireWithinBounds(problem.value(rank), standing);
        if (standing.bestMove() >= 0) {
            requireWithinBounds(problem.value(rankAfter.applyAsLong(standing.bestMove())), standing);
        }
    }

    /** This runs at every step, where an assertion's own cost would be most of the test's. */
    private static void requireWithinBounds(Value value, Valuation.Standing standing) {
        if (value.compareTo(standing.lowerBound()) < 0 || value.compareTo(standing.upperBound()) > 0) {
            throw new AssertionError(value + " is outside " + standing);
        }
    }
}
