package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Cancellation, timeouts, interrupts and failures. The large trees would take days, so ending at all is the proof. */
class StoppingTest {
    private static final Tree ENDLESS = Trees.generate("adversary:depth=45");

    @AutoClose
    private final Solver solver = Solver.builder().threads(2).build();

    private final AtomicLong leavesRead = new AtomicLong();

    /** A root whose two moves lead to other trees. A handle's lowest bit says which. */
    private record Fork(Tree left, Tree right) implements Tree {
        private static final long ROOT = -1;

        private Tree side(long node) {
            return (node & 1) == 0 ? left : right;
        }

        @Override
        public long root() {
            return ROOT;
        }

        @Override
        public int childCount(long node) {
            return node == ROOT ? 2 : side(node).childCount(node >>> 1);
        }

        @Override
        public long child(long node, int move) {
            return node == ROOT ? side(move).root() << 1 | move : side(node).child(node >>> 1, move) << 1 | (node & 1);
        }

        @Override
        public Player mover(long node) {
            return node == ROOT ? Player.FIRST : side(node).mover(node >>> 1);
        }

        @Override
        public long rank(long leaf) {
            return side(leaf).rank(leaf >>> 1);
        }

        @Override
        public Scale scale() {
            return left.scale();
        }
    }

    @ParameterizedTest
    @CsvSource({"0,2,hard:depth=54", "1,2,hard:depth=54", "1,8,hard:depth=54", "1,2,'hard:branching=5,depth=23'"})
    void aDecidingLeafCancelsItsHugeSibling(int leafMove, int threads, String spec) throws InterruptedException {
        Tree leaf = Trees.parse("true");
        Tree huge = Trees.generate(spec);
        Tree tree = counted(leafMove == 0 ? new Fork(leaf, huge) : new Fork(huge, leaf));
        try (Solver several = Solver.builder().threads(threads).build()) {
            long cancelled = 0;
            for (int seed = 0; seed < 10; seed++) {
                leavesRead.set(0);
                Solution solution = several.solve(
                        tree,
                        Options.DEFAULTS.withAlgorithm(Algorithm.RANDOMIZED).withSeed(seed));
                assertThat(solution.bestMove()).hasValue(leafMove);
                assertNoMoreLeavesThan(solution.effort().leavesRead());
                cancelled += solution.effort().tasksCancelled();
            }
            assertThat(cancelled).isPositive();
        }
    }

    /** In a few of these, the open tree soon grows too large for the tasks to look around of their own accord. */
    @Test
    void aShortCutIsFoundHoweverManyNodesAreOpen() {
        Tree tree = new Fork(Trees.generate("hard:branching=5,depth=23"), Trees.parse("true"));
        for (int seed = 0; seed < 200; seed++) {
            assertThat(solver.solve(tree, Options.DEFAULTS.withSeed(seed)).bestMove())
                    .hasValue(1);
        }
    }

    @Test
    void aSmallWinningSubtreeIsNotStarvedByItsHugeSibling() {
        Tree small = Trees.generate("hard:depth=22");
        Tree tree = new Fork(Trees.generate("hard:depth=54"), small);
        for (int seed = 0; seed < 4; seed++) {
            assertThat(solver.solve(tree, Options.DEFAULTS.withSeed(seed)).bestMove())
                    .hasValue(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTimeoutStopsEveryTask(Algorithm algorithm) throws InterruptedException {
        Options options = Options.DEFAULTS.withAlgorithm(algorithm).withTimeout(Duration.ofMillis(30));
        SolveTimeoutException timeout =
                catchThrowableOfType(SolveTimeoutException.class, () -> solver.solve(counted(ENDLESS), options));
        assertThat(timeout.lowerBound()).isEqualTo(Value.of(-1));
        assertThat(timeout.upperBound()).isEqualTo(Value.of(1));
        assertNoMoreLeavesThan(timeout.effort().leavesRead());
        assertThatThrownBy(() -> solver.solve(ENDLESS, options)).isInstanceOf(SolveTimeoutException.class);
    }

    @Test
    void aTimeoutCarriesTheBoundsProven() {
        Tree tree =
                new Fork(Trees.generate("ordered:depth=2"), Trees.generate("random:branching=8,depth=18,leaves=score"));
        SolveTimeoutException timeout = firstTimeout(
                options -> solver.solve(tree, options),
                proven -> proven.bestMove().isPresent());
        assertThat(timeout.lowerBound()).isEqualTo(Value.of(0));
        assertThat(timeout.upperBound()).isEqualTo(Value.POSITIVE_INFINITY);
        assertThat(timeout.bestMove()).hasValue(0);
    }

    @Test
    void aTimeoutCarriesTheMovesThatWereFinished() {
        Tree tree = new Fork(Trees.generate("hard:depth=54"), Trees.parse("true"));
        Solution solution = solver.solve(tree);

        SolveTimeoutException timeout =
                firstTimeout(options -> solution.strategy(options).moves(), proven -> true);

        assertThat(timeout.moves()).containsExactly(Move.ofTree(1, null, Value.of(1)));
        assertThat(timeout.bestMove()).hasValue(1);
    }

    @Test
    void aGamesTimeoutCarriesItsMovesToo() {
        // Column 1 wins at once, but column 2 lets the game go on.
        GameSolution<?> solution = solver.solve(Games.named("connect4:width=9,height=6,moves=191815"));

        SolveTimeoutException timeout = firstTimeout(solution::moves, proven -> true);

        assertThat(timeout.bestMove()).hasValue(0);
        assertThat(timeout.bestMoveLabel()).hasValue("1");
        assertThat(timeout.moves().get(0).remoteness()).hasValue(0);
        assertThat(timeout.moves()).hasSizeLessThan(9);
    }

    /** The solves end while the clock stands still. The further searches would take days. */
    @Test
    void furtherSearchesKeepTheSolvesTimeout() {
        AtomicLong nanosALook = new AtomicLong();
        AtomicLong now = new AtomicLong();
        Options options = Options.DEFAULTS.withTimeout(Duration.ofSeconds(1));
        try (Solver timed = Solver.builder()
                .threads(1)
                .clock(() -> now.addAndGet(nanosALook.get()))
                .build()) {
            Solution tree = timed.solve(
                    new Fork(Trees.parse("true"), Trees.generate("hard:depth=54")),
                    options.withAlgorithm(Algorithm.ALPHA_BETA));
            GameSolution<?> game = timed.solve(Games.named("connect4:width=9,height=6,moves=191815"), options);
            nanosALook.set(10_000_000);

            assertThatThrownBy(tree.strategy()::moves).isInstanceOf(SolveTimeoutException.class);
            assertThatThrownBy(game::moves).isInstanceOf(SolveTimeoutException.class);
        }
    }

    @Test
    void aGameHasNoFractionButItsBoundsAreHeard() {
        RuntimeException enough = new IllegalStateException("heard enough");
        List<Progress> heard = new ArrayList<>();
        List<Value> bounds = new ArrayList<>();
        Options options = Options.DEFAULTS.withListener(heard::add).withBoundsListener((lower, upper) -> {
            bounds.addAll(List.of(lower, upper));
            if (heard.size() >= 3) {
                throw enough;
            }
        });

        assertThatThrownBy(() -> solver.solve(Games.named("othello:size=8"), options))
                .isSameAs(enough);
        assertThat(heard).allMatch(progress -> progress.fraction() == 0);
        assertThat(bounds.subList(0, 2))
                .isSorted()
                .allMatch(bound -> bound.numerator().bitLength() < 8);
    }

    /** Gives a job ever more time, until its timeout has what is wanted. */
    private static SolveTimeoutException firstTimeout(Consumer<Options> job, Predicate<SolveTimeoutException> wanted) {
        for (Duration time = Duration.ofMillis(20); ; time = time.multipliedBy(2)) {
            Options options = Options.DEFAULTS.withTimeout(time);
            SolveTimeoutException timeout =
                    catchThrowableOfType(SolveTimeoutException.class, () -> job.accept(options));
            if (wanted.test(timeout)) {
                return timeout;
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void anInterruptCancelsAndStaysSet(Algorithm algorithm) throws InterruptedException {
        Thread caller = Thread.currentThread();
        Tree tree = new WatchedTree(ENDLESS, leaf -> {
            if (leavesRead.incrementAndGet() == 10_000) {
                caller.interrupt();
            }
        });
        assertThatThrownBy(() -> solver.solve(tree, Options.DEFAULTS.withAlgorithm(algorithm)))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertNoMoreLeavesThan(leavesRead.get());
    }

    @ParameterizedTest
    @EnumSource
    void aThrowingLeafFailsTheSolveButNotTheSolver(Algorithm algorithm) throws InterruptedException {
        RuntimeException fault = new IllegalStateException("bad leaf");
        Tree tree = new WatchedTree(ENDLESS, leaf -> {
            if (leavesRead.incrementAndGet() == 100_000) {
                throw fault;
            }
        });
        assertThatThrownBy(() -> solver.solve(tree, Options.DEFAULTS.withAlgorithm(algorithm)))
                .isSameAs(fault);
        assertNoMoreLeavesThan(leavesRead.get());
        assertThat(solver.solve(Trees.parse("[1,2]")).value()).isEqualTo(Value.of(2));
    }

    @Test
    void closingCancelsRunningJobsAndRefusesNewOnes() {
        assertThatThrownBy(() -> solver.solve(new WatchedTree(ENDLESS, leaf -> solver.close())))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> solver.solve(ENDLESS)).hasMessage("the solver is closed");
    }

    @ParameterizedTest
    @EnumSource
    void aListenerHearsRisingProgressOnTheCallingThread(Algorithm algorithm) {
        Thread caller = Thread.currentThread();
        List<Progress> heard = new ArrayList<>();
        RuntimeException enough = new IllegalStateException("heard enough");
        Options options = Options.DEFAULTS.withAlgorithm(algorithm).withListener(progress -> {
            assertThat(Thread.currentThread()).isSameAs(caller);
            heard.add(progress);
            if (heard.size() == 4) {
                throw enough;
            }
        });
        assertThatThrownBy(() -> solver.solve(ENDLESS, options)).isSameAs(enough);
        assertThat(heard).hasSize(4).isSortedAccordingTo(Comparator.comparing(Progress::fraction));
        assertThat(heard.get(3).work()).isGreaterThan(heard.get(0).work());
        assertThat(heard.get(3).fraction()).isStrictlyBetween(0.0, 1.0);
    }

    @Test
    void otherJobsTimeOutToo() {
        Options brief = Options.DEFAULTS.withTimeout(Duration.ofMillis(20));
        assertThatThrownBy(() -> solver.storage(brief).measure(Trees.generate("ragged:depth=23")))
                .isInstanceOf(SolveTimeoutException.class);
        assertThatThrownBy(() -> solver.colour(Trees.generate("random:depth=20"), brief.withTimeout(Duration.ZERO)))
                .isInstanceOf(SolveTimeoutException.class);
    }

    @ParameterizedTest
    @CsvSource({"random:depth=50", "ragged:depth=40"})
    void whatCannotFitIsRefusedBeforeItStarts(String spec) {
        Tree tree = Trees.generate(spec);
        assertThatThrownBy(() -> solver.colour(tree, Options.DEFAULTS))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("bytes");
        assertThatThrownBy(() -> solver.storage(Options.DEFAULTS).store(tree)).isInstanceOf(TooLargeException.class);
    }

    private Tree counted(Tree tree) {
        return new WatchedTree(tree, leaf -> leavesRead.incrementAndGet());
    }

    private void assertNoMoreLeavesThan(long reported) throws InterruptedException {
        Thread.sleep(15);
        assertThat(leavesRead).hasValue(reported);
    }
}
