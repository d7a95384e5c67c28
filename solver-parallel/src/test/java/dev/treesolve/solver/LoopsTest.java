package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.proof.Proofs;
import dev.treesolve.rules.CodedRules;
import dev.treesolve.rules.Successors;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games of five methods, with no key and no codec, whose positions may come back. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
@SuppressWarnings("ArrayRecordComponent") // States hold arrays on purpose.
class LoopsTest {
    /** A seeded random graph. A state is an array that holds a node's number, and so has no {@code equals}. */
    private record Web(
            int[][] next,
            long[] scores,
            boolean[] firstMoves,
            @Override boolean hasMargins) implements Game<int[], Integer> {
        static Web of(int seed, boolean hasCycles, boolean hasMargins) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            int size = 2 + random.nextInt(60);
            Web web = new Web(new int[size][], random.longs(size, -4, 5).toArray(), new boolean[size], hasMargins);
            for (int node = 0; node < size; node++) {
                int moves = node == size - 1 || (node > 0 && random.nextInt(5) == 0) ? 0 : 1 + random.nextInt(3);
                web.next[node] = random.ints(moves, hasCycles ? 0 : Math.min(node + 1, size - 1), size)
                        .distinct()
                        .toArray();
                web.firstMoves[node] = random.nextBoolean();
            }
            return web;
        }

        /** Returns each node's value if play that is not over after so many plies is worth 0. */
        long[] valuesWithin(int plies) {
            long[] values = new long[next.length];
            for (int round = 0; round <= plies; round++) {
                long[] later = values.clone();
                Arrays.setAll(values, node -> {
                    var replies = Arrays.stream(next[node]).mapToLong(child -> later[child]);
                    return (firstMoves[node] ? replies.max() : replies.min())
                            .orElse(hasMargins ? scores[node] : Long.signum(scores[node]));
                });
            }
            return values;
        }

        @Override
        public int[] start() {
            return new int[1];
        }

        @Override
        public List<Integer> moves(int[] state) {
            return Arrays.stream(next[state[0]]).boxed().toList();
        }

        @Override
        public int[] play(int[] state, Integer move) {
            return new int[] {move};
        }

        @Override
        public Player mover(int[] state) {
            return firstMoves[state[0]] ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(int[] state) {
            return scores[state[0]];
        }
    }

    /** Two cars each on 3 by 3 squares. The first player's leave to the right, the second's at the top. */
    private static final class Dodgem implements Game<Dodgem.Board, Dodgem.Drive> {
        record Board(char[] squares, boolean firstMoves) {}

        /** A car that leaves drives to -1. */
        record Drive(int from, int to) {}

        @Override
        public Board start() {
            return new Board("X..X...OO".toCharArray(), true);
        }

        @Override
        public List<Drive> moves(Board board) {
            List<Drive> drives = new ArrayList<>();
            int[][] steps =
                    board.firstMoves ? new int[][] {{1, 0}, {-1, 0}, {0, 1}} : new int[][] {{0, 1}, {0, -1}, {-1, 0}};
            for (int from = 0; from < 9; from++) {
                for (int[] step : board.squares[from] == (board.firstMoves ? 'X' : 'O') ? steps : new int[0][]) {
                    int row = from / 3 + step[0];
                    int column = from % 3 + step[1];
                    if (board.firstMoves ? column == 3 : row < 0) {
                        drives.add(new Drive(from, -1));
                    } else if (Math.min(row, column) >= 0
                            && Math.max(row, column) < 3
                            && board.squares[3 * row + column] == '.') {
                        drives.add(new Drive(from, 3 * row + column));
                    }
                }
            }
            return drives;
        }

        @Override
        public Board play(Board board, Drive drive) {
            char[] squares = board.squares.clone();
            if (drive.to >= 0) {
                squares[drive.to] = squares[drive.from];
            }
            squares[drive.from] = '.';
            return new Board(squares, !board.firstMoves);
        }

        @Override
        public Player mover(Board board) {
            return board.firstMoves ? Player.FIRST : Player.SECOND;
        }

        /** A player who has no move wins, whether both cars have left or they are blocked. */
        @Override
        public long score(Board board) {
            return board.firstMoves ? 1 : -1;
        }
    }

    /** Each move flips one of 60 lamps. Only the first player reaches the last two, and wins by 3 once both are lit. */
    private record Lamps(@Override boolean hasMargins) implements Game<Lamps.Lit, Integer> {
        record Lit(long lamps, boolean firstMoves) {}

        @Override
        public Lit start() {
            return new Lit(0, true);
        }

        @Override
        public List<Integer> moves(Lit lit) {
            return lit.lamps >>> 58 == 3
                    ? List.of()
                    : IntStream.range(0, lit.firstMoves ? 60 : 58).boxed().toList();
        }

        @Override
        public Lit play(Lit lit, Integer lamp) {
            return new Lit(lit.lamps ^ 1L << lamp, !lit.firstMoves);
        }

        @Override
        public Player mover(Lit lit) {
            return lit.firstMoves ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Lit lit) {
            return 3;
        }
    }

    /** Take one or two, and the last to take wins. Its states' {@code equals} overlooks the mover. */
    private record Pile(int size) implements Game<Pile.Left, Integer> {
        record Left(int count, boolean firstMoves) {
            @Override
            public boolean equals(Object other) {
                return other instanceof Left left && left.count == count;
            }

            @Override
            public int hashCode() {
                return count;
            }
        }

        @Override
        public Left start() {
            return new Left(size, true);
        }

        @Override
        public List<Integer> moves(Left left) {
            return List.of(1, 2).subList(0, Math.min(2, left.count));
        }

        @Override
        public Left play(Left left, Integer taken) {
            return new Left(left.count - taken, !left.firstMoves);
        }

        @Override
        public Player mover(Left left) {
            return left.firstMoves ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Left left) {
            return left.firstMoves ? -1 : 1;
        }
    }

    /** A player passes, or makes a number eight times as large, for ever. A table adds nothing to {@code plays}. */
    private record Endless(LongAdder plays) implements Game<Long, Integer>, Codec<Long>, CodedRules {
        @Override
        public Long start() {
            return 2L;
        }

        @Override
        public List<Integer> moves(Long state) {
            return List.of(0, 1, 2, 3, 4, 5, 6, 7);
        }

        @Override
        public Long play(Long state, Integer move) {
            plays.increment();
            return after(state, move);
        }

        @Override
        public Player mover(Long state) {
            return (state & 1) == 0 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Long state) {
            return 0;
        }

        @Override
        public Optional<Codec<Long>> codec() {
            return Optional.of(this);
        }

        @Override
        public long encode(Long state) {
            return state;
        }

        @Override
        public Long decode(long code) {
            return code;
        }

        @Override
        public void expand(long code, Successors successors) {
            IntStream.range(0, 8).forEach(move -> successors.add(after(code, move)));
        }

        private static long after(long state, int move) {
            return move == 0 ? state ^ 1 : (state & ~1) << 3 | move << 1 | (~state & 1);
        }
    }

    private static final Options WEAK = Options.DEFAULTS.withWeak(true);

    @AutoClose
    private final Solver solver;

    LoopsTest(int threads) {
        solver = Solver.builder().threads(threads).build();
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void randomGraphsAgreeWithPlainIteration(boolean hasCycles, boolean hasMargins) {
        for (int seed = 30 * solver.threads(); seed < 30 * solver.threads() + 30; seed++) {
            Web game = Web.of(seed, hasCycles, hasMargins);
            long[] values = game.valuesWithin(game.next.length);
            GameSolution<Integer> solved = seed % 2 == 0
                    ? solver.solve(game)
                    : solver.solveAsync(game, Options.DEFAULTS).join();
            GameSolution<Integer> weak = solver.solve(game, WEAK);

            assertThat(solved.value()).as("seed %d", seed).isEqualTo(Value.of(values[0]));
            assertThat(weak.value()).isEqualTo(Value.of(Long.signum(values[0])));
            assertThat(weak.remoteness()).isEmpty();
            assertThat(solver.tabulate(game, Options.DEFAULTS).value()).isEqualTo(solved.value());
            assertThat(solved.moves())
                    .hasSize(game.next[0].length)
                    .allMatch(move -> move.value().equals(Value.of(values[move.move()])));
            assertThat(weak.moves()).allMatch(move -> move.value().equals(Value.of(Long.signum(values[move.move()]))));
            checkLine(game, solved.line(), values);
            checkLine(game, weak.line(), Arrays.stream(values).map(Long::signum).toArray());
            for (long threshold = values[0]; threshold <= values[0] + 1; threshold++) {
                assertThat(solver.isAtLeast(game, Value.of(threshold), WEAK).holds())
                        .isEqualTo(threshold == values[0]);
            }
            if (!hasMargins && values[0] != 0) {
                int plies = solved.remoteness().orElseThrow();
                assertThat(solved.line()).hasSize(plies);
                assertThat(game.valuesWithin(plies)[0]).isEqualTo(values[0]);
                assertThat(game.valuesWithin(plies - 1)[0]).isZero();
            }
        }
    }

    /** Every move keeps the value, and the line ends the game, unless it is a draw and has come back to a node. */
    private static void checkLine(Web game, List<Integer> line, long[] values) {
        assertThat(line).allMatch(node -> values[node] == values[0]);
        int last = line.get(line.size() - 1);
        Set<Integer> before = new HashSet<>(line.subList(0, line.size() - 1));
        assertThat(game.next[last].length == 0 || (values[0] == 0 && (last == 0 || before.contains(last))))
                .isTrue();
    }

    @Test
    void dodgemIsWonByTheFirstPlayer(@TempDir Path folder) {
        Dodgem dodgem = new Dodgem();
        GameSolution<Dodgem.Drive> solved =
                solver.solve(dodgem, Options.DEFAULTS.withCheckpoint(folder.resolve("saved")));
        Dodgem.Board board = dodgem.start();
        for (Dodgem.Drive drive : solved.line()) {
            board = dodgem.play(board, drive);
        }
        Table<?, ?> table = solver.tabulate(dodgem, Options.DEFAULTS);

        assertThat(solved.outcome()).isEqualTo(Outcome.FIRST);
        assertThat(dodgem.moves(board)).isEmpty();
        assertThat(dodgem.score(board)).isEqualTo(1);
        assertThat(table.counts().positions()).isEqualTo(2055);
        assertThatThrownBy(() -> table.write(folder.resolve("table"))).hasMessageContaining("codec()");
        assertThat(folder.resolve("table")).doesNotExist();
    }

    /** Each position has eight ways on, so there are billions of lines, and only the start's last move loops. */
    @ParameterizedTest
    @EnumSource(names = {"AUTO", "RETROGRADE", "RANDOMIZED", "ALPHA_BETA"})
    void everyAlgorithmSolvesATinyGameWhoseLoopLiesBeyondCountlessLines(Algorithm algorithm) {
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Web game = new Web(new int[25][0], random.longs(25, -9, 10).toArray(), new boolean[25], true);
            for (int node = 0; node < 22; node++) {
                game.next[node] = random.ints(8, node + 1, node + 4).toArray();
                game.firstMoves[node] = random.nextBoolean();
            }
            game.next[0][7] = 0;

            assertThat(solver.solve(game, Options.DEFAULTS.withAlgorithm(algorithm))
                            .value())
                    .isEqualTo(Value.of(game.valuesWithin(25)[0]));
        }
    }

    @Test
    void aTableKnowsAFinishedStartThatHasNoEquals() {
        class Ended {
            final long score;

            Ended(long score) {
                this.score = score;
            }
        }
        Game<Ended, Integer> game = new Game<>() {
            @Override
            public Ended start() {
                return new Ended(5);
            }

            @Override
            public List<Integer> moves(Ended state) {
                return List.of();
            }

            @Override
            public Ended play(Ended state, Integer move) {
                throw new AssertionError();
            }

            @Override
            public Player mover(Ended state) {
                return Player.FIRST;
            }

            @Override
            public long score(Ended state) {
                return state.score;
            }
        };
        Table<Ended, Integer> table = solver.tabulate(game, Options.DEFAULTS);

        assertThat(table.lookUp(game.start()).map(Table.Entry::value)).hasValue(Value.of(5));
        assertThat(table.lookUp(new Ended(6))).isEmpty();
    }

    @Test
    void aNearWinIsFoundInAGameThatIsFarTooLarge() {
        assertThat(solver.solve(new Lamps(false)).remoteness()).hasValue(3);
        assertThat(solver.solve(new Lamps(true), WEAK).line()).hasSize(3);
        assertThat(solver.isAtLeast(new Lamps(true), Value.of(3), Options.DEFAULTS)
                        .holds())
                .isTrue();
    }

    @Test
    void aGameThatIsFarTooLargeIsRefusedAfterAboutAMillionMoves() {
        Endless game = new Endless(new LongAdder());

        assertThatThrownBy(() -> solver.solve(game, WEAK))
                .hasMessageStartingWith("the game loops, so it needs a table");
        assertThat(game.plays.sum()).isLessThan(4_000_000);
    }

    @Test
    void aPileOf76IsSolvedAtOnceThoughItsEqualsIsPartial(@TempDir Path folder) throws Exception {
        Pile pile = new Pile(76);
        GameSolution<Integer> solved = solver.solve(pile);
        solver.prove(pile, pile.start(), folder.resolve("proof"), Options.DEFAULTS);

        assertThat(solved.bestMove()).hasValue(1);
        assertThat(solved.effort().leavesRead()).isLessThan(5000);
        assertThat(Proofs.open(pile, pile.start(), folder.resolve("proof")).reply(pile.start()))
                .hasValue(1);
        assertThat(solver.solve(new Pile(75)).outcome()).isEqualTo(Outcome.SECOND);
    }
}
