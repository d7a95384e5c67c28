package dev.treesolve.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.remote.Recipe;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.remote.pieces.Piece;
import dev.treesolve.remote.pieces.Transport;
import dev.treesolve.search.Problem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.GameSolution;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.task.Image;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.TaskSchedulerImpl;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Spark, on two cores of this process, against the local engine. */
class SparkSolverTest {
    @AutoClose
    private static final JavaSparkContext SPARK = new JavaSparkContext(new SparkConf()
            .setMaster("local[2]")
            .setAppName("test")
            .set("spark.default.parallelism", "200")
            .set("spark.ui.enabled", "false")
            .set("spark.driver.host", "127.0.0.1")
            .set("spark.driver.bindAddress", "127.0.0.1"));

    static {
        SPARK.setLogLevel("OFF");
    }

    private final SparkSolver cluster = new SparkSolver(SPARK);

    @AutoClose
    private final Solver local = Solver.builder().threads(2).build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hard:depth=12,winner=second",
                "ragged:depth=7,leaves=score",
                "random:branching=3,depth=7,leaves=wdl",
                "hard:depth=0"
            })
    void trees(String spec) throws IOException {
        Path file = folder.resolve("tree.gtree");
        Trees.write(Trees.generate(spec), file);
        for (Algorithm algorithm : Algorithm.values()) {
            Options options = Options.DEFAULTS.withAlgorithm(algorithm);
            Solution expected = local.solve(Trees.generate(spec), options);
            ClusterSolution found = cluster.solve(algorithm == Algorithm.AUTO ? spec : file.toString(), options);
            assertThat(found.value()).isEqualTo(expected.value());
            assertThat(found.colours()).isEqualTo(expected.colours());
            assertThat(found.bestMove().isPresent())
                    .isEqualTo(expected.bestMove().isPresent());
            found.bestMove()
                    .ifPresent(move -> assertThat(expected.strategy()
                                    .moves()
                                    .get(move.index())
                                    .value())
                            .isEqualTo(found.value()));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "connect4:moves=444444335 AUTO",
                "connect4:width=6,height=4 AUTO",
                "othello AUTO",
                "nim RANDOMIZED",
                "tictactoe RETROGRADE"
            })
    void games(String spec, Algorithm algorithm) throws IOException {
        Options options = Options.DEFAULTS.withAlgorithm(algorithm);
        GameSolution<?> expected = local.solve(Games.named(spec), options);
        ClusterSolution found = cluster.solve(spec, options);
        assertThat(found.value()).isEqualTo(expected.value());
        assertThat(found.remoteness()).isEqualTo(expected.remoteness());
        assertThat(found.colours()).isEqualTo(expected.colours());
        assertThat(expected.moves().get(found.bestMove().orElseThrow().index()).value())
                .isEqualTo(found.value());
    }

    /** Hashed scores, at the ends of five moves of three. */
    private record OwnTree(long seed) implements Tree, Serializable {
        @Override
        public long root() {
            return 0;
        }

        @Override
        public int childCount(long node) {
            return node < 121 ? 3 : 0;
        }

        @Override
        public long child(long node, int move) {
            return 3 * node + 1 + move;
        }

        @Override
        public Player mover(long node) {
            return node % 2 == 0 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long rank(long leaf) {
            return new SplittableRandom(seed + leaf).nextInt(100);
        }

        @Override
        public Scale scale() {
            return Scale.INTEGERS;
        }
    }

    /** Each move adds 1 or 2 to a sum, and after six the second player wins if it is even. A state is 16 * plies + sum. */
    private record OwnGame() implements Game<Integer, Integer>, Codec<Integer>, Serializable {
        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public List<Integer> moves(Integer state) {
            return state / 16 < 6 ? List.of(1, 2) : List.of();
        }

        @Override
        public Integer play(Integer state, Integer move) {
            return state + 16 + move;
        }

        @Override
        public Player mover(Integer state) {
            return state / 16 % 2 == 0 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Integer state) {
            return state % 2 == 0 ? -1 : 1;
        }

        @Override
        public Optional<Codec<Integer>> codec() {
            return Optional.of(this);
        }

        @Override
        public long encode(Integer state) {
            return state;
        }

        @Override
        public Integer decode(long code) {
            return (int) code;
        }

        @Override
        public boolean hasLevels() {
            return true;
        }

        @Override
        public Stream<Integer> otherStarts() {
            return Stream.of(3);
        }
    }

    @Test
    void aUsersTreeIsSolvedAndAskedOnBothSidesOfItsValue() {
        Tree tree = new OwnTree(5);
        Value value = local.solve(tree).value();

        assertThat(cluster.solve(tree, Options.DEFAULTS).value()).isEqualTo(value);
        Decision<Integer> reached = cluster.isAtLeast(tree, value, Options.DEFAULTS);
        assertThat(reached.holds()).isTrue();
        assertThat(local.solve(tree)
                        .strategy()
                        .moves()
                        .get(reached.bestMove().orElseThrow())
                        .value())
                .isEqualTo(value);
        Decision<Integer> missed = cluster.isAtLeast(tree, value.plus(Value.of(1)), Options.DEFAULTS);
        assertThat(missed.holds()).isFalse();
        assertThat(missed.bestMove()).isEmpty();
    }

    @Test
    void aUsersGameIsSolvedAndTabulated() throws IOException {
        OwnGame game = new OwnGame();
        Table<Integer, Integer> table = cluster.tabulate(game, folder.resolve("table"), Options.DEFAULTS);

        assertThat(cluster.solve(game, Options.DEFAULTS).value()).isEqualTo(Value.of(-1));
        assertThat(cluster.isAtLeast(game, Value.of(0), Options.DEFAULTS).holds())
                .isFalse();
        assertThat(table.countsByRemoteness())
                .isEqualTo(local.tabulate(game, Options.DEFAULTS).countsByRemoteness());
        assertThat(table.lookUp(3).orElseThrow().value()).isEqualTo(Value.of(-1));
    }

    @Test
    void aTreeThatCannotTravelIsRefusedButAFunctionMayMakeIt() {
        assertThat(cluster.solve(() -> Trees.parse("[[1,2],[4,3]]"), Options.DEFAULTS)
                        .value())
                .isEqualTo(Value.of(3));
        assertThat(cluster.isAtLeast(() -> Trees.parse("[[1,2],[4,3]]"), Value.of(2), Options.DEFAULTS)
                        .bestMove())
                .contains(1);
        assertThatThrownBy(() -> cluster.solve(Trees.parse("[1,2]"), Options.DEFAULTS))
                .hasMessageContaining("must be Serializable");
    }

    @Test
    void aRankOffTheScaleIsRefusedThoughOnlyAnExecutorReadsIt() {
        // The leaves lie behind a forced move. The driver reads a root's leaves itself if the first piece times out.
        record Flat(int broken) implements Tree, Serializable {
            @Override
            public long root() {
                return -2;
            }

            @Override
            public int childCount(long node) {
                return node == -2 ? 1 : node == -1 ? 100_000 : 0;
            }

            @Override
            public long child(long node, int move) {
                return node == -2 ? -1 : move;
            }

            @Override
            public Player mover(long node) {
                return Player.FIRST;
            }

            @Override
            public long rank(long leaf) {
                return leaf == broken ? 7 : -1;
            }

            @Override
            public Scale scale() {
                return Scale.WIN_LOSS;
            }
        }
        for (Algorithm algorithm : Algorithm.values()) {
            assertThatThrownBy(() -> cluster.solve(new Flat(77), Options.DEFAULTS.withAlgorithm(algorithm)))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll("on an executor", "at node 77: a leaf has rank 7");
        }
    }

    @Test
    void aCheckpointServesTheClusterAndOneMachineAlike() throws IOException {
        String spec = "random:depth=12,leaves=wdl";
        Options saving = Options.DEFAULTS.withCheckpoint(folder.resolve("saved"));
        ClusterSolution first = cluster.solve(spec, saving.withAlgorithm(Algorithm.RETROGRADE));
        long tasks = cluster.tasksStarted();

        assertThat(cluster.solve(spec, saving).colours()).isEqualTo(first.colours());
        assertThat(cluster.tasksStarted()).isEqualTo(tasks);
        assertThat(local.solve(Trees.generate(spec), saving).colours()).isEqualTo(first.colours());
        assertThatThrownBy(() -> cluster.solve("hard:depth=12", saving)).hasMessageContaining("another tree");
    }

    @Test
    void aTimeoutLeavesTheClusterUsable() throws IOException {
        assertThatThrownBy(() -> cluster.solve("hard:depth=56", Options.DEFAULTS.withTimeout(Duration.ofMillis(300))))
                .isInstanceOf(SolveTimeoutException.class);
        assertThat(cluster.solve("hard:depth=8", Options.DEFAULTS).outcome()).isEqualTo(Outcome.FIRST);
    }

    @Test
    void cancellingAPieceFreesItsCore() throws Exception {
        Recipe endless = Recipe.of("hard:depth=56");
        Problem problem = RemoteProblem.problemOf(endless.make(), new Plan(Algorithm.AUTO, 1), false);
        SparkTransport transport =
                new SparkTransport(SPARK, new RemoteProblem(endless, problem, false), new LongAdder());
        waitUntilRunning(0);
        Transport.Shipment shipment = transport.send(new Piece(List.of(0), Image.unstarted(-1, 1), Long.MAX_VALUE));
        waitUntilRunning(1);
        shipment.cancel();
        waitUntilRunning(0);
    }

    @Test
    void theCoresAndNotTheDefaultParallelismSayHowManyPiecesRun() {
        assertThat(SparkTransport.slots(SPARK)).isEqualTo(2);
        assertThat(SparkTransport.tasksToOffer(SPARK)).isEqualTo(2);
    }

    @Test
    void aTableIsTheLocalOne() throws IOException {
        String spec = "connect4:width=4,height=4";
        Table<?, ?> found = cluster.tabulate(spec, folder.resolve("table"), Options.DEFAULTS);
        Table<?, ?> expected = local.tabulate(Games.named(spec), Options.DEFAULTS);
        assertThat(found.countsByRemoteness()).isEqualTo(expected.countsByRemoteness());
        assertThat(lookUp(found, "223314")).isEqualTo(lookUp(expected, "223314"));
    }

    @Test
    void aTableIsRefusedIfTheExecutorsMakeAnotherGame() {
        RemoteSource game =
                new RemoteSource(Games.named("connect4:width=3,height=2"), Recipe.of("connect4:width=2,height=2"));

        assertThatThrownBy(() -> cluster.writeTable(game, folder.resolve("table"), Options.DEFAULTS))
                .hasMessageContaining("not the same game as on the driver");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aGameWithCyclesIsRefused() {
        assertThatThrownBy(() -> cluster.tabulate("krk", folder.resolve("table"), Options.DEFAULTS))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("cycles");
        assertThatThrownBy(() -> cluster.solve("krk", Options.DEFAULTS)).hasMessageContaining("the game loops");
        assertThat(folder).isEmptyDirectory();
    }

    /** Asks the scheduler, which counts a task until its thread has returned. The tests' timeout fails an endless wait. */
    private static void waitUntilRunning(int tasks) throws InterruptedException {
        TaskSchedulerImpl scheduler = (TaskSchedulerImpl) SPARK.sc().taskScheduler();
        while (scheduler.taskIdToTaskSetManager().size() != tasks) {
            Thread.sleep(10);
        }
    }

    private static <S, M> Table.Entry<M> lookUp(Table<S, M> table, String position) {
        return table.lookUp(((NamedGame<S, M>) table.game()).position(position)).orElseThrow();
    }
}
