package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.treesolve.Games;
import dev.treesolve.game.Evaluation;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.rules.Grades;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Suggestions, against plain minimax with and without a limit on the depth. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
class AdviserTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @AutoClose
    private final Solver solver;

    AdviserTest(int threads) {
        solver = Solver.builder().threads(threads).grainNanos(0).build();
    }

    @Test
    void aSetDepthGivesWhatMinimaxGivesAtThatDepth() {
        int estimates = 0;
        for (int seed = 0; seed < 120; seed++) {
            GraphGame game = new GraphGame(seed, 400);
            estimates += checkDepths(game, position -> position * 7919L % 41 - 20, game.plain, 7, 2, 5, 5, 1);
        }
        for (int seed = 0; seed < 10; seed++) {
            CellGame game = new CellGame(seed, 9);
            estimates += checkDepths(
                    game, cells -> (cells.first() * 31L + cells.second()) % 19 - 9, new PlainGame<>(game), 5, 3);
        }
        assertThat(estimates).isGreaterThan(100);
    }

    /** One adviser serves all depths, so its table is kept. Returns how many answers were estimates. */
    private <S, M> int checkDepths(Game<S, M> game, Evaluation<S> evaluation, PlainGame<S, M> plain, int... depths) {
        Adviser<S, M> adviser = solver.adviser(game, evaluation);
        S start = game.start();
        int estimates = 0;
        for (int depth : depths) {
            Suggestion<M> suggestion = adviser.suggest(start, depth);
            if (suggestion.isExact()) {
                checkPerfect(game, plain, suggestion);
                continue;
            }
            estimates++;
            long expected = minimax(game, evaluation, start, 0, depth);
            assertThat(suggestion.depth()).isEqualTo(depth);
            assertThat(suggestion.estimate()).hasValue(expected);
            assertThat(minimax(
                            game,
                            evaluation,
                            game.play(start, suggestion.bestMove().orElseThrow()),
                            1,
                            depth))
                    .isEqualTo(expected);
        }
        return estimates;
    }

    private static <S, M> long minimax(Game<S, M> game, Evaluation<S> evaluation, S state, int ply, int depth) {
        List<M> moves = game.moves(state);
        if (moves.isEmpty()) {
            return game.hasMargins() ? game.score(state) : Grades.ofScore(game.score(state), ply);
        }
        if (ply == depth) {
            return evaluation.estimate(state);
        }
        LongSummaryStatistics values = game.order(state, moves).stream()
                .mapToLong(move -> minimax(game, evaluation, game.play(state, move), ply + 1, depth))
                .summaryStatistics();
        return game.mover(state) == Player.FIRST ? values.getMax() : values.getMin();
    }

    @Test
    void aPositionWithinReachIsPlayedPerfectlyWhateverTheEvaluation() {
        for (int seed = 0; seed < 60; seed++) {
            GraphGame game = new GraphGame(seed, 60);
            Evaluation<Integer> wild = position -> position % 2 == 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
            checkPerfect(game, game.plain, solver.adviser(game, wild).suggest(0, AMPLE));
            checkPerfect(game, game.plain, solver.adviser(game, wild).suggest(0, 1000));
        }
    }

    /** From the game's last ply on, the deepening's passes stop growing, and the attempts to solve must not. */
    @Test
    void aGameWithoutKeysIsSolvedThoughThatTakesLongerThanAnyPass() {
        Bush game = new Bush(4, 12);
        try (Solver coarse = Solver.builder().threads(solver.threads()).build()) {
            Suggestion<Integer> suggestion = coarse.adviser(game).suggest(game.start(), AMPLE);

            assertThat(suggestion.value()).hasValue(coarse.solve(game).value());
        }
    }

    /** The end is much further away than the deepening can get, but there are few positions on the way. */
    @Test
    void aLongNarrowGameIsSolvedBeforeTheDeepeningSeesAnEnd() {
        // Players take one coin or two, and whoever is left with the last loses. The second player's heaps are
        // negative.
        Game<Integer, Integer> coins = Games.andOr(
                10_001,
                heap -> IntStream.rangeClosed(1, Math.min(2, Math.abs(heap) - 1))
                        .mapToObj(taken -> Integer.signum(heap) * taken - heap)
                        .toList(),
                heap -> heap < 0,
                heap -> heap < 0,
                heap -> heap);
        try (Solver coarse = Solver.builder().threads(solver.threads()).build()) {
            Suggestion<Integer> suggestion = coarse.adviser(coins).suggest(coins.start(), AMPLE);

            assertThat(suggestion.value()).hasValue(Value.of(1));
            assertThat(suggestion.bestMove()).hasValue(-10_000);
        }
    }

    private static <S, M> void checkPerfect(Game<S, M> game, PlainGame<S, M> plain, Suggestion<M> suggestion) {
        assertThat(suggestion.value())
                .hasValue(Value.of(plain.worth(game.start()).value()));
        assertThat(suggestion.estimate()).isEmpty();
        if (game.moves(game.start()).isEmpty()) {
            assertThat(suggestion.bestMove()).isEmpty();
        } else {
            assertThat(suggestion.bestMove().orElseThrow()).isIn(plain.bestMoves(game.start()));
        }
    }

    @Test
    void threeMensMorrisLoopsAndIsWonInNinePlies() {
        Morris game = new Morris();
        Adviser<Morris.Men, Integer> adviser = solver.adviser(game);
        assertThat(adviser.suggest(game.start(), 8).isExact()).isFalse();
        int plies = 0;
        Morris.Men men = game.start();
        for (; !game.moves(men).isEmpty(); plies++) {
            Suggestion<Integer> suggestion = adviser.suggest(men, AMPLE);
            assertThat(suggestion.value()).hasValue(Value.of(1));
            men = game.play(men, suggestion.bestMove().orElseThrow());
        }
        assertThat(plies).isEqualTo(9);
        assertThat(game.score(men)).isPositive();
    }

    @Test
    void aDrawByEndlessPlayStaysAnEstimate() {
        Morris game = new Morris();
        Suggestion<Integer> suggestion = solver.adviser(game).suggest(game.play(game.start(), 1), 14);
        assertThat(suggestion.value()).isEmpty();
        assertThat(suggestion.estimate()).hasValue(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"connect4", "mnk:width=8,height=8,k=5", "othello:size=8", "krk:position=e1/h1/e8/w"})
    void evenWithNoTimeTheMoveIsLegal(String spec) {
        checkLegal(Games.named(spec));
    }

    private <S, M> void checkLegal(Game<S, M> game) {
        for (int millis : new int[] {0, 1, 10}) {
            Suggestion<M> suggestion = solver.adviser(game).suggest(game.start(), Duration.ofMillis(millis));
            assertThat(suggestion.bestMove().orElseThrow()).isIn(game.moves(game.start()));
            assertThat(suggestion.isExact()).isFalse();
        }
    }

    @Test
    void evenWithNoTimeAWinInOneIsTaken() {
        Morris.Men men = new Morris.Men(0021, 0102, Player.FIRST);
        try (Solver stopped =
                Solver.builder().threads(solver.threads()).clock(() -> 0).build()) {
            assertThat(stopped.adviser(new Morris()).suggest(men, Duration.ZERO).bestMove())
                    .hasValue(0400);
        }
    }

    @Test
    void withoutAnEvaluationPlayoutsChooseBetweenQuietMoves() {
        // Without playouts the first move is always named. With them it may be, by chance, but not at every length of
        // time.
        Game<?, ?> rules = new RulesOnly<>(Games.named("connect4"));
        assertThat(IntStream.range(0, 12)
                        .anyMatch(more -> !openingOf(rules, 600 + 200 * more).equals("1")))
                .isTrue();
    }

    /** Each call of the rules takes a microsecond of this clock, so any machine does about the same work. */
    private static <S, M> String openingOf(Game<S, M> rules, int millis) {
        AtomicLong now = new AtomicLong();
        Game<S, M> game = new WatchedGame<>(rules, (call, state) -> now.addAndGet(1000));
        try (Solver counted = Solver.builder().threads(1).clock(now::get).build()) {
            return counted.adviser(game)
                    .suggest(game.start(), Duration.ofMillis(millis))
                    .bestMove()
                    .orElseThrow()
                    .toString();
        }
    }

    @Test
    void anEvaluationThatThrowsIsBlamedWithItsPath() {
        IllegalStateException fault = new IllegalStateException("no idea");
        Morris game = new Morris();
        Adviser<Morris.Men, Integer> adviser = solver.adviser(game, men -> {
            if (men.second() != 0) {
                throw fault;
            }
            return 0;
        });
        assertThatExceptionOfType(GameException.class)
                .isThrownBy(() -> adviser.suggest(game.start(), 3))
                .withCause(fault)
                .satisfies(thrown -> assertThat(thrown.path()).hasSize(2));
    }

    /** A uniform tree with random margins. */
    private record Bush(int branching, int depth) implements Game<Bush.Node, Integer> {
        private record Node(int ply, long index) {}

        @Override
        public Node start() {
            return new Node(0, 0);
        }

        @Override
        public List<Integer> moves(Node node) {
            return IntStream.range(0, node.ply < depth ? branching : 0).boxed().toList();
        }

        @Override
        public Node play(Node node, Integer move) {
            return new Node(node.ply + 1, node.index * branching + move + 1);
        }

        @Override
        public Player mover(Node node) {
            return node.ply % 2 == 0 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Node leaf) {
            return new SplittableRandom(leaf.index).nextInt(-99, 100);
        }
    }

    /** Each player places three men, and then slides them along the board's lines. A move is the squares that change. */
    private record Morris() implements Game<Morris.Men, Integer> {
        private static final List<Integer> LINES = List.of(07, 070, 0700, 0111, 0222, 0444, 0421, 0124);

        record Men(int first, int second, Player mover) {}

        @Override
        public Men start() {
            return new Men(0, 0, Player.FIRST);
        }

        @Override
        public List<Integer> moves(Men men) {
            int own = men.mover == Player.FIRST ? men.first : men.second;
            List<Integer> moves = new ArrayList<>();
            for (int to = 0; to < 9 && !LINES.contains(men.first) && !LINES.contains(men.second); to++) {
                boolean isFree = ((men.first | men.second) >> to & 1) == 0;
                if (isFree && Integer.bitCount(own) < 3) {
                    moves.add(1 << to);
                }
                for (int from = 0; from < 9 && isFree && Integer.bitCount(own) == 3; from++) {
                    int distance = Math.abs(from / 3 - to / 3) + Math.abs(from % 3 - to % 3);
                    if ((own >> from & 1) == 1 && (distance == 1 || from == 4 || to == 4)) {
                        moves.add(1 << from | 1 << to);
                    }
                }
            }
            return moves;
        }

        @Override
        public Men play(Men men, Integer move) {
            return men.mover == Player.FIRST
                    ? new Men(men.first ^ move, men.second, Player.SECOND)
                    : new Men(men.first, men.second ^ move, Player.FIRST);
        }

        @Override
        public Player mover(Men men) {
            return men.mover;
        }

        /** The player who cannot move has lost. */
        @Override
        public long score(Men men) {
            return men.mover == Player.FIRST ? -1 : 1;
        }

        @Override
        public boolean hasMargins() {
            return false;
        }
    }
}
