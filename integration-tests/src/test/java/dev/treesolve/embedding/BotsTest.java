package dev.treesolve.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.embedding.Breakthrough.Board;
import dev.treesolve.embedding.Breakthrough.Step;
import dev.treesolve.game.Evaluation;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Adviser;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Suggestion;
import dev.treesolve.tree.Player;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Advisers for games as people first write them: with the five rule methods, and no hook. */
class BotsTest {
    private static final Breakthrough RULES = new Breakthrough(5, 6);
    private static final Evaluation<Board> CENTIPAWNS =
            board -> 100L * (Long.bitCount(board.first()) - Long.bitCount(board.second()));

    /** Every adviser is asked about the same positions. */
    private static final Map<Board, Integer> BEST_GRADES = new HashMap<>();

    @AutoClose
    private final Solver solver = Solver.builder().threads(1).build();

    /** Breakthrough that leaves {@code hasMargins} alone. */
    private record Scored(Game<Board, Step> game, ToLongFunction<Board> sizeOfWin) implements Forwarding<Board, Step> {
        @Override
        public long score(Board board) {
            return game.score(board) * sizeOfWin.applyAsLong(board);
        }

        @Override
        public boolean hasMargins() {
            return true;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void ifAllWinsAreAlikeTheSoonestIsTakenAndALossIsPutOff(int threads) {
        try (Solver parallel = Solver.builder().threads(threads).build()) {
            checkEndings(parallel.adviser(new Scored(RULES, board -> 1), CENTIPAWNS), true);
            checkEndings(parallel.adviser(new Scored(RULES, board -> 50), CENTIPAWNS), true);
        }
    }

    @Test
    void marginsFarBelowTheEstimatesDoNotMakeAWinLookPoor() {
        Scored gammon = new Scored(RULES, board -> 1 + Long.bitCount(board.first()) % 2);
        checkEndings(solver.adviser(gammon, CENTIPAWNS), false);
    }

    /** Asks for advice in each position of some random games, and compares it with plain minimax to the same depth. */
    private static void checkEndings(Adviser<Board, Step> adviser, boolean isTimed) {
        Random random = new Random(1);
        int decided = 0;
        for (int game = 0; game < 8; game++) {
            Board board = RULES.start();
            for (List<Step> steps = RULES.moves(board); !steps.isEmpty(); steps = RULES.moves(board)) {
                Suggestion<Step> suggestion = adviser.suggest(board, 4);
                int best = BEST_GRADES.computeIfAbsent(board, unseen -> grade(unseen, 4));
                int chosen = grade(RULES.play(board, suggestion.bestMove().orElseThrow()), 3);
                assertThat(Integer.signum(chosen)).as("%s", board).isEqualTo(Integer.signum(best));
                if (isTimed && !suggestion.isExact()) {
                    assertThat(chosen).as("%s", board).isEqualTo(best);
                }
                decided += best == 0 ? 0 : 1;
                board = RULES.play(board, steps.get(random.nextInt(steps.size())));
            }
        }
        assertThat(decided).isGreaterThan(20);
    }

    /** Returns 0 unless a win is forced within some plies. A sooner one is further from 0. */
    private static int grade(Board board, int plies) {
        List<Step> steps = RULES.moves(board);
        if (steps.isEmpty() || plies == 0) {
            return steps.isEmpty() ? (int) RULES.score(board) * (plies + 1) : 0;
        }
        IntStream grades = steps.stream().mapToInt(step -> grade(RULES.play(board, step), plies - 1));
        return (board.firstMoves() ? grades.max() : grades.min()).orElseThrow();
    }

    /** The first player may stop at once with a point, or else gain one or two at each of forty plies. */
    private record Gains() implements Game<Gains.Tally, Integer> {
        private static final int END = 40;

        record Tally(int ply, long points) {}

        @Override
        public Tally start() {
            return new Tally(0, 0);
        }

        @Override
        public List<Integer> moves(Tally tally) {
            return tally.ply == 0 ? List.of(0, 1, 2) : tally.ply < END ? List.of(1, 2) : List.of();
        }

        @Override
        public Tally play(Tally tally, Integer gain) {
            return gain == 0 ? new Tally(END, 1) : new Tally(tally.ply + 1, tally.points + gain);
        }

        @Override
        public Player mover(Tally tally) {
            return Player.FIRST;
        }

        @Override
        public long score(Tally tally) {
            return tally.points;
        }
    }

    @Test
    void withTrueMarginsASmallWinIsDeclinedForALargerEstimate() {
        Gains game = new Gains();

        Suggestion<Integer> suggestion =
                solver.adviser(game, Gains.Tally::points).suggest(game.start(), 3);

        assertThat(suggestion.bestMove()).hasValue(2);
        assertThat(suggestion.estimate()).hasValue(6);
    }

    @Test
    void aFirstPlyThatIsTooSlowIsCutShortWithTheBestMoveSoFar() {
        Game<Integer, Integer> wide =
                Games.andOr(0, node -> IntStream.rangeClosed(1, 2000).boxed().toList(), node -> false, leaf -> true);
        AtomicLong rated = new AtomicLong();
        Evaluation<Integer> slow = node -> {
            LockSupport.parkNanos(2_000_000);
            rated.incrementAndGet();
            return node;
        };

        Suggestion<Integer> suggestion = solver.adviser(wide, slow).suggest(0, Duration.ofMillis(10));

        assertThat(rated).hasValueBetween(1, 100);
        assertThat(suggestion.depth()).isZero();
        assertThat(suggestion.bestMove()).hasValue(rated.intValue());
    }

    /** Dots and Boxes on two rows of three: lines 0 to 8 lie across, and 9 to 16 stand up. */
    private record DotsAndBoxes(boolean hasKeys, AtomicLong plays) implements Game<DotsAndBoxes.Lines, Integer> {
        record Lines(int drawn, int lead, Player mover) {}

        @Override
        public Lines start() {
            return new Lines(0b1001001, 0, Player.SECOND);
        }

        @Override
        public List<Integer> moves(Lines lines) {
            return IntStream.range(0, 17)
                    .filter(line -> (lines.drawn >> line & 1) == 0)
                    .boxed()
                    .toList();
        }

        @Override
        public Lines play(Lines lines, Integer line) {
            plays.incrementAndGet();
            int drawn = lines.drawn | 1 << line;
            int closed = boxes(drawn) - boxes(lines.drawn);
            return new Lines(
                    drawn,
                    lines.lead + (lines.mover == Player.FIRST ? closed : -closed),
                    closed > 0 ? lines.mover : lines.mover.opponent());
        }

        private static int boxes(int drawn) {
            int boxes = 0;
            for (int box = 0; box < 6; box++) {
                int sides = 0b1001 << box | 0b11 << (9 + box + box / 3);
                boxes += (drawn & sides) == sides ? 1 : 0;
            }
            return boxes;
        }

        @Override
        public Player mover(Lines lines) {
            return lines.mover;
        }

        @Override
        public long score(Lines lines) {
            return lines.lead;
        }

        @Override
        public Object key(Lines lines) {
            return hasKeys ? lines : null;
        }
    }

    @Test
    void aSmallStateSavesAsMuchAsIfItWereGivenAsTheKey() {
        DotsAndBoxes keyed = new DotsAndBoxes(true, new AtomicLong());
        DotsAndBoxes bare = new DotsAndBoxes(false, new AtomicLong());

        assertThat(solver.adviser(bare).suggest(bare.start(), 14).value())
                .hasValue(solver.solve(keyed).value());
        keyed.plays.set(0);
        solver.adviser(keyed).suggest(keyed.start(), 14);

        assertThat(bare.plays).hasValueLessThan(keyed.plays.get() * 11 / 10);
    }
}
