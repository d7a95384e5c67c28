package dev.treesolve.remote.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.search.Attempt;
import dev.treesolve.search.Problem;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.GraphGame;
import dev.treesolve.solver.ObjectTree;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Plain;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.task.Search;
import dev.treesolve.task.Stepping;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Scheduler;
import dev.treesolve.task.job.Stopped;
import dev.treesolve.tree.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Pieces that stop after a few steps and come back in any order, so that small trees are split, resumed and cancelled. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
class PieceSearchTest {
    private static final List<Algorithm> METHODS = List.of(Algorithm.values());
    private static final List<Algorithm> OF_GAMES =
            List.of(Algorithm.RETROGRADE, Algorithm.RANDOMIZED, Algorithm.ALPHA_BETA);

    @AutoClose
    private final Scheduler scheduler = new Scheduler(null, 1, 0, System::nanoTime);

    private final int slots;
    private int unfinishedPieces;
    private int lostDrivers;
    private final List<Piece> pieces = new ArrayList<>();

    @TempDir
    Path folder;

    PieceSearchTest(int slots) {
        this.slots = slots;
    }

    @Test
    void randomTreesAgreeWithMinimax() {
        for (int seed = 0; seed < 300; seed++) {
            Tree tree = new ObjectTree(seed);
            if (tree.childCount(tree.root()) == 0) {
                continue;
            }
            Problem problem = new TreeProblem(tree, new Plan(METHODS.get(seed % 4), seed));

            Valuation.Standing solved = solve(problem, seed);

            List<Integer> best = Plain.bestMoves(tree);
            assertThat(solved.rank()).as("seed %d", seed).isEqualTo(Plain.minimax(tree, tree.root()));
            assertThat(solved.bestMove())
                    .as("seed %d", seed)
                    .isIn(problem.namesFirstBest() ? best.subList(0, 1) : best);
            if (!problem.plan().prunes()) {
                assertThat(counts(solved)).isEqualTo(Plain.colours(tree));
            }
        }
        assertThat(unfinishedPieces).isGreaterThan(100);
        assertThat(lostDrivers).isGreaterThan(10);
    }

    @Test
    void randomGamesAgreeWithMinimax() {
        for (int seed = 0; seed < 300; seed++) {
            GraphGame game = new GraphGame(seed, 50);
            Plan plan = new Plan(seed % 2 == 0 ? Algorithm.AUTO : OF_GAMES.get(seed / 2 % OF_GAMES.size()), seed);
            GameProblem<Integer, Integer> problem =
                    new GameProblem<>(game, 0, List.of(), plan, false, new Transpositions(new MemoryBudget(1000)));

            Valuation.Standing solved = solve(problem, seed);

            assertThat(solved.rank())
                    .as("seed %d", seed)
                    .isEqualTo(OpenNode.clamp(game.trueRank(0), problem.lowest(), problem.highest()));
            if (!plan.prunes()) {
                assertThat(counts(solved)).isEqualTo(Plain.colours(Games.unfold(game)));
            } else if (plan.takesShortCuts() && !game.moves(0).isEmpty()) {
                assertThat(problem.move(solved.bestMove())).isIn(game.bestMoves(0));
            }
        }
        assertThat(unfinishedPieces).isGreaterThan(100);
        assertThat(lostDrivers).isGreaterThan(10);
    }

    @Test
    void aLargeFirstPieceIsSplitSeveralLevelsDownAtOnce() {
        solve(new TreeProblem(Trees.generate("hard:depth=10"), new Plan(Algorithm.ALPHA_BETA, 0)), 1);

        assertThat(pieces.get(1).path()).hasSizeGreaterThan(1);
    }

    /** For a quarter of the seeds the driver is lost after every few pieces, and another goes on from its checkpoint. */
    private Valuation.Standing solve(Problem problem, int seed) {
        Random random = new Random(seed);
        Path file = seed / 4 % 4 == 1 ? folder.resolve("checkpoint-" + seed) : null;
        for (int limit = 2; ; limit *= 2) {
            try (Job job = new Job(scheduler, 1, Long.MAX_VALUE, null)) {
                Transport transport = transport(problem, seed, random, job, file == null ? Integer.MAX_VALUE : limit);
                Options options = file == null ? Options.DEFAULTS : Options.DEFAULTS.withCheckpoint(file);
                return new Attempt<>(
                                plan -> problem, same -> new PieceSearch(problem, job, transport), null, options, job)
                        .await();
            } catch (SolveTimeoutException lost) {
                lostDrivers++;
            }
        }
    }

    private Transport transport(Problem problem, int seed, Random random, Job job, int piecesBeforeTheEnd) {
        return new Transport() {
            private int sent;

            @Override
            public int slots() {
                return slots;
            }

            @Override
            public Shipment send(Piece piece) {
                pieces.add(piece);
                if (++sent == piecesBeforeTheEnd) {
                    job.stop(Stopped.Cause.TIMEOUT);
                }
                Piece.Report report = stepThrough(problem, piece, 1 + random.nextInt(seed % 3 == 0 ? 200 : 20));
                return new Shipment() {
                    @Override
                    public Piece.Report poll() {
                        return slots > 1 && random.nextInt(30) == 0 ? null : report;
                    }

                    @Override
                    public void cancel() {}
                };
            }
        };
    }

    private Piece.Report stepThrough(Problem problem, Piece piece, int steps) {
        try (Job job = new Job(scheduler, 1, Long.MAX_VALUE, null)) {
            Search search = Stepping.search(problem, piece.path(), piece.from(), job, steps);
            Piece.Report report = search.inspect(open -> new Piece.Report(open.result(), open.image(), 0));
            unfinishedPieces += report.result() == null ? 1 : 0;
            return report;
        }
    }

    private static ColourCounts counts(Valuation.Standing solved) {
        return new ColourCounts(
                solved.colours().first(),
                solved.colours().second(),
                solved.colours().draw());
    }
}
