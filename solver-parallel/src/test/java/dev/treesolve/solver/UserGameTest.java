package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.treesolve.Games;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an embedder's game may do to the solver: be slow, throw, loop, or go very deep. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
@Timeout(60)
class UserGameTest {
    /** A game of named positions. Those that start with a digit are scores, and the first player moves at capitals. */
    private record Named(Map<String, List<String>> successors, boolean keyed) implements Game<String, String> {
        @Override
        public String start() {
            return "Root";
        }

        @Override
        public List<String> moves(String position) {
            return successors.getOrDefault(position, List.of());
        }

        @Override
        public String play(String position, String move) {
            return move;
        }

        @Override
        public Player mover(String position) {
            return Character.isUpperCase(position.charAt(0)) ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(String position) {
            return Long.parseLong(position);
        }

        @Override
        public Object key(String position) {
            return keyed ? position : null;
        }
    }

    @AutoClose
    private final Solver solver;

    UserGameTest(int threads) {
        solver = Solver.builder().threads(threads).build();
    }

    @Test
    void aBoundInTheTableIsNotTakenForAnExactValue() {
        Named game = new Named(
                Map.of("Root", List.of("a", "b"), "a", List.of("3", "X"), "b", List.of("X"), "X", List.of("5", "9")),
                true);
        GameSolution<String> solution = solver.solve(game);
        assertThat(solution.value()).isEqualTo(Value.of(9));
        assertThat(solution.line()).containsExactly("b", "X", "9");
    }

    @Test
    void theTableKnowsWhoseTurnItIs() {
        assertThat(solver.solve(Games.named("nim:heaps=1/2/3")).outcome()).isEqualTo(Outcome.SECOND);
    }

    @ParameterizedTest
    @EnumSource(
            names = {"NEGASCOUT", "MTDF"},
            mode = EnumSource.Mode.EXCLUDE)
    void endlessPlayIsADraw(Algorithm algorithm) {
        for (boolean keyed : new boolean[] {false, true}) {
            Named game = new Named(Map.of("Root", List.of("back"), "back", List.of("Root")), keyed);
            GameSolution<String> solution = solver.solve(game, Options.DEFAULTS.withAlgorithm(algorithm));
            assertThat(solution.outcome()).isEqualTo(Outcome.DRAW);
            assertThat(solution.line()).containsExactly("back", "Root");
        }
    }

    @Test
    void anEndlessGameIsAnErrorEvenIfNoStateComesBack() {
        Game<Integer, Integer> endless = Games.andOr(0, count -> List.of(count + 1), count -> true, count -> true);
        assertThatThrownBy(() -> solver.solve(endless))
                .isInstanceOf(GameException.class)
                .hasMessageContaining("seems to loop");
    }

    @ParameterizedTest
    @EnumSource(
            names = {"NEGASCOUT", "MTDF"},
            mode = EnumSource.Mode.EXCLUDE)
    void aLongGameDoesNotOverflowTheStack(Algorithm algorithm) {
        Game<Integer, Integer> chain = Games.andOr(
                0, count -> count < 100_000 ? List.of(count + 1) : List.of(), count -> count % 2 == 0, count -> true);
        GameSolution<Integer> solution = solver.solve(chain, Options.DEFAULTS.withAlgorithm(algorithm));
        assertThat(solution.outcome()).isEqualTo(Outcome.FIRST);
        assertThat(solution.line()).hasSize(100_000);
    }

    @ParameterizedTest
    @EnumSource(
            names = {"NEGASCOUT", "MTDF"},
            mode = EnumSource.Mode.EXCLUDE)
    void anExceptionComesWithItsPathAndLeavesTheSolverUsable(Algorithm algorithm) {
        Named game =
                new Named(Map.of("Root", List.of("1", "a"), "a", List.of("7", "B"), "B", List.of("2", "3x")), false);
        GameException failure = catchThrowableOfType(
                GameException.class, () -> solver.solve(game, Options.DEFAULTS.withAlgorithm(algorithm)));
        assertThat(failure)
                .hasCauseInstanceOf(NumberFormatException.class)
                .hasMessageEndingWith("after the moves a/B/3x");
        assertThat(failure.path()).containsExactly("a", "B", "3x");
        assertThat(solver.solve(Games.named("tictactoe")).outcome()).isEqualTo(Outcome.DRAW);
    }

    @Test
    void aCheckedExceptionComesWithItsPathToo() {
        Game<Integer, Integer> game = Games.andOr(
                0, node -> node == 0 ? List.of(1) : List.of(), node -> true, leaf -> sneak(new IOException()));
        assertThatThrownBy(() -> solver.solve(game))
                .isInstanceOf(GameException.class)
                .hasCauseInstanceOf(IOException.class)
                .hasMessageEndingWith("after the moves 1");
    }

    @Test
    void aLoopIsAnErrorEvenIfItsNodesCannotBePrinted() {
        record Goal(List<Goal> subgoals) {}
        Goal goal = new Goal(new ArrayList<>());
        goal.subgoals().add(goal);
        assertThatThrownBy(() -> solver.solve(Games.andOr(goal, Goal::subgoals, node -> true, leaf -> true)))
                .isInstanceOf(GameException.class)
                .hasMessageStartingWith("the game loops");
    }

    @Test
    void slowLeavesRunOnEveryThreadAtOnce() {
        AtomicInteger running = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        Game<Integer, Integer> all = Games.andOr(-1, UserGameTest::twoHundredLeaves, root -> true, leaf -> {
            most.accumulateAndGet(running.incrementAndGet(), Math::max);
            if (most.get() < solver.threads()) {
                pause(50);
            }
            running.decrementAndGet();
            return true;
        });
        assertThat(solver.solve(all).outcome()).isEqualTo(Outcome.FIRST);
        assertThat(most).hasValue(solver.threads());
    }

    @Test
    void sharedSubgoalsAreSolvedOnceIfTheyHaveKeys() {
        Game<Integer, Integer> ladder = Games.andOr(
                0,
                rung -> rung < 90 ? List.of(rung + 1, rung + 2) : List.of(),
                rung -> true,
                leaf -> true,
                rung -> rung);
        assertThat(solver.solve(ladder).outcome()).isEqualTo(Outcome.FIRST);
    }

    @Test
    void noSlowLeafStartsOnceItIsNeedless() {
        AtomicInteger started = new AtomicInteger();
        AtomicInteger running = new AtomicInteger();
        AtomicInteger startedByTheAnswer = new AtomicInteger();
        Game<Integer, Integer> any = Games.andOr(-1, UserGameTest::twoHundredLeaves, root -> false, leaf -> {
            started.incrementAndGet();
            running.incrementAndGet();
            // A leaf that starts after the answer lasts longer, in case the answer's thread is held up.
            pause(startedByTheAnswer.get() == 0 ? 50 : 1000);
            if (leaf == 5) {
                startedByTheAnswer.set(started.get());
            }
            running.decrementAndGet();
            return leaf == 5;
        });
        assertThat(solver.solve(any).bestMove()).hasValue(5);
        assertThat(running).hasValue(0);
        // Each other thread may begin one leaf while the answer is on its way.
        assertThat(started).hasValueLessThan(startedByTheAnswer.get() + solver.threads());
    }

    @Test
    void aLeafMaySolveAnotherGameOnTheSameSolver() {
        Game<Integer, Integer> allDrawn = Games.andOr(
                -1,
                UserGameTest::twoHundredLeaves,
                root -> true,
                leaf -> solver.solve(Games.named("tictactoe")).outcome() == Outcome.DRAW);
        assertThat(solver.solve(allDrawn).outcome()).isEqualTo(Outcome.FIRST);
    }

    @Test
    void aTimeoutCarriesBoundsThatHoldTheValue() {
        SolveTimeoutException timeout = catchThrowableOfType(
                SolveTimeoutException.class,
                () -> solver.solve(Games.named("othello:size=8"), Options.DEFAULTS.withTimeout(Duration.ofMillis(30))));
        assertThat(timeout.lowerBound()).isBetween(Value.of(-64), Value.of(0));
        assertThat(timeout.upperBound()).isBetween(Value.of(0), Value.of(64));
    }

    @Test
    void aSharedTableSavesTheWorkOfASecondSolve() {
        Game<?, ?> game = Games.named("connect4:width=5,height=4");
        Options options = Options.DEFAULTS.withTable(new TranspositionTable(game));
        long first = solver.solve(game, options).effort().leavesRead();
        // A race may lose an entry, which the next solve then puts back.
        assertThat(IntStream.range(0, 3)
                        .mapToLong(again -> solver.solve(game, options).effort().leavesRead()))
                .anyMatch(leaves -> leaves < first / 10);
        assertThatThrownBy(() -> solver.solve(Games.named("nim"), options)).hasMessageContaining("another game");
    }

    @Test
    void aFinishedPositionIsNeverAskedForItsMover() {
        for (int seed = 0; seed < 40; seed++) {
            GraphGame game = new GraphGame(seed, 2000);
            WatchedGame<Integer, Integer> strict = new WatchedGame<>(game, (method, state) -> {
                if (method.equals("mover") && game.moves(state).isEmpty()) {
                    throw new IllegalStateException("the game is over");
                }
            });

            game.plain.check(0, solver.solve(strict.withCursor()), true);
            game.plain.check(0, solver.solve(strict), true);
        }
    }

    @Test
    void onlyTheMakingOfATableAsksAFinishedPositionForItsMover() {
        assertMoverIsAskedOnlyByTabulate(Games.named("nim:heaps=1/2/3"));
    }

    private <S, M> void assertMoverIsAskedOnlyByTabulate(Game<S, M> game) {
        Queue<S> asked = new ConcurrentLinkedQueue<>();
        WatchedGame<S, M> watched = new WatchedGame<>(game, (method, state) -> {
            if (method.equals("mover") && game.moves(state).isEmpty()) {
                asked.add(state);
            }
        });
        Table<S, M> table = solver.tabulate(watched, Options.DEFAULTS);
        S finished = game.start();
        while (!game.moves(finished).isEmpty()) {
            finished = game.play(finished, game.moves(finished).get(0));
        }
        asked.clear();

        Games.check(watched, 20, 1);
        Games.unfold(watched);

        assertThat(table.lookUp(finished).orElseThrow().moves()).isEmpty();
        assertThat(asked).isEmpty();
    }

    @Test
    void theLineOfALongGameWithoutKeysTakesLinearWork() {
        int length = 5_000;
        // The corridor ends in a draw, and whoever steps out of it loses. So both players must search, and no two moves
        // tie, which would let the order of threads choose the line.
        Map<String, List<String>> corridor = new HashMap<>();
        String place = "0";
        for (int ply = length - 1; ply >= 0; ply--) {
            boolean first = ply % 2 == 0;
            String before = ply == 0 ? "Root" : (first ? "First" : "second") + ply;
            corridor.put(before, List.of(place, first ? "-1" : "1"));
            place = before;
        }
        AtomicInteger calls = new AtomicInteger();
        Game<String, String> counted =
                new WatchedGame<>(new Named(corridor, false), (method, state) -> calls.incrementAndGet());

        assertThat(solver.solve(counted).line()).hasSize(length);
        assertThat(calls).hasValueBetween(length, 1_000 * length);
    }

    @Test
    void aLongLineWithoutKeysKeepsTheValueAtEveryPly() {
        for (int seed = 0; seed < 40; seed++) {
            GraphGame ending = new GraphGame(seed, 60);
            // Negative states are a forced approach, after which the line follows heavy paths.
            Game<Integer, Integer> game = new Game<>() {
                @Override
                public Integer start() {
                    return -130;
                }

                @Override
                public List<Integer> moves(Integer state) {
                    return state < 0 ? List.of(state + 1) : ending.moves(state);
                }

                @Override
                public Integer play(Integer state, Integer move) {
                    return move;
                }

                @Override
                public Player mover(Integer state) {
                    return ending.mover(Math.max(0, state));
                }

                @Override
                public long score(Integer state) {
                    return ending.score(state);
                }

                @Override
                public boolean hasMargins() {
                    return ending.hasMargins();
                }

                @Override
                public long lowerBound(Integer state) {
                    return ending.lowerBound(Math.max(0, state));
                }
            };

            new PlainGame<>(game).check(-130, solver.solve(game), true);
        }
    }

    @Test
    void tablesAndUnfoldingIgnoreTheOptionsOfASolve() {
        Game<?, ?> game = Games.named("nim:heaps=1/2");
        Options options = Options.DEFAULTS
                .withCheckpoint(Path.of("no", "such", "folder"))
                .withTable(new TranspositionTable(Games.named("tictactoe")));

        assertThat(solver.solve(solver.storage(options).unfold(game)).outcome()).isEqualTo(Outcome.FIRST);
        assertThat(solver.tabulate(game, options).countsByRemoteness())
                .isEqualTo(solver.tabulate(game, Options.DEFAULTS).countsByRemoteness());
    }

    @Test
    void nimIsWonExactlyWhenTheHeapsDoNotCancel() {
        Random random = new Random(3);
        for (int round = 0; round < 40; round++) {
            int[] heaps = random.ints(1 + random.nextInt(5), 0, 8).toArray();
            String spec =
                    Arrays.stream(heaps).mapToObj(Integer::toString).collect(Collectors.joining("/", "nim:heaps=", ""));
            boolean cancel = Arrays.stream(heaps).reduce(0, (some, other) -> some ^ other) == 0;
            assertThat(solver.solve(Games.named(spec)).outcome())
                    .as(spec)
                    .isEqualTo(cancel ? Outcome.SECOND : Outcome.FIRST);
        }
    }

    private static List<Integer> twoHundredLeaves(int node) {
        return node < 0 ? IntStream.range(0, 200).boxed().toList() : List.of();
    }

    /** Throws as code in Kotlin or Scala may. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> boolean sneak(Throwable checked) throws T {
        throw (T) checked;
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
