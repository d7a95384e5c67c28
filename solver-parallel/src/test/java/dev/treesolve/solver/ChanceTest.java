package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Chance;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.proof.Proofs;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChanceTest {
    /** A mirror image has the same moves in the opposite order. */
    private record Spot(int node, boolean isMirrored) {}

    /** A random graph whose moves lead to higher nodes, and whose moves are those nodes. */
    private static class Graph implements Game<Spot, Integer>, Chance<Spot> {
        final List<List<Integer>> next = new ArrayList<>();
        final AtomicInteger plays = new AtomicInteger();
        final int[] kinds;

        Graph(long seed, int nodes) {
            SplittableRandom random = new SplittableRandom(seed);
            kinds = random.ints(nodes, 0, 3000).toArray();
            for (int node = 0; node < nodes; node++) {
                int moves = node == nodes - 1 || random.nextInt(8) == 0 ? 0 : 1 + random.nextInt(4);
                next.add(new ArrayList<>(
                        moves == 0
                                ? List.of()
                                : random.ints(moves, node + 1, Math.min(nodes, node + 30))
                                        .boxed()
                                        .toList()));
            }
        }

        @Override
        public Spot start() {
            return new Spot(0, false);
        }

        @Override
        public List<Integer> moves(Spot spot) {
            List<Integer> moves = next.get(spot.node);
            return IntStream.range(0, moves.size())
                    .mapToObj(index -> moves.get(spot.isMirrored ? moves.size() - 1 - index : index))
                    .toList();
        }

        @Override
        public Spot play(Spot spot, Integer move) {
            plays.incrementAndGet();
            return new Spot(move, (spot.node + move) % 2 == 0);
        }

        @Override
        public Player mover(Spot spot) {
            assertThat(weights(spot))
                    .as("the mover is not asked where chance moves")
                    .isEmpty();
            return kinds[spot.node] % 3 == 1 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Spot spot) {
            return kinds[spot.node] % 19 - 9L;
        }

        @Override
        public List<Long> weights(Spot spot) {
            return kinds[spot.node] % 3 != 0
                    ? List.of()
                    : moves(spot).stream().map(move -> 1L + kinds[move] % 7).toList();
        }
    }

    private static final class Keyed extends Graph {
        Keyed(long seed, int nodes) {
            super(seed, nodes);
        }

        /** Folds mirror images, and gives every finished game the key of the start. */
        @Override
        public Object key(Spot spot) {
            return moves(spot).isEmpty() ? 0L : (long) spot.node;
        }
    }

    private record Heap(int left, Player turn, boolean isRolling) {}

    /** Take one from a heap, or let a coin take one or four. The last to take wins. */
    private record Gamble(Heap start, boolean hasKeys) implements Game<Heap, Integer>, Chance<Heap> {
        @Override
        public List<Integer> moves(Heap heap) {
            return heap.left <= 0 ? List.of() : List.of(1, heap.isRolling ? 4 : 0);
        }

        @Override
        public Heap play(Heap heap, Integer taken) {
            return new Heap(heap.left - taken, taken == 0 ? heap.turn : heap.turn.opponent(), taken == 0);
        }

        @Override
        public Player mover(Heap heap) {
            return heap.turn;
        }

        @Override
        public long score(Heap heap) {
            return heap.turn == Player.FIRST ? -3 : 5;
        }

        @Override
        public List<Long> weights(Heap heap) {
            return heap.isRolling ? List.of(1L, 2L) : List.of();
        }

        @Override
        public Object key(Heap heap) {
            return hasKeys ? List.of(heap.left, heap.isRolling) : null;
        }
    }

    /** A coin is tossed for ever, and every line is a new position. */
    private static class Endless implements Game<Long, Long>, Chance<Long> {
        @Override
        public Long start() {
            return 1L;
        }

        @Override
        public List<Long> moves(Long line) {
            return line >= 1L << 60 ? List.of() : List.of(0L, 1L);
        }

        @Override
        public Long play(Long line, Long side) {
            return 2 * line + side;
        }

        @Override
        public Player mover(Long line) {
            return Player.FIRST;
        }

        @Override
        public long score(Long line) {
            return line % 2;
        }

        @Override
        public List<Long> weights(Long line) {
            return List.of(1L, 1L);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void randomGraphsAgreeWithPlainExpectiminimax(int threads) {
        try (Solver solver = Solver.builder().threads(threads).grainNanos(0).build()) {
            for (int seed = 0; seed < 200; seed++) {
                Graph game = seed % 2 == 0 ? new Graph(seed, 1 + seed) : new Keyed(seed, 1 + seed);
                Map<Spot, Value> known = new HashMap<>();
                Value value = plain(game, game.start(), known);
                GameSolution<Integer> solution = seed % 3 == 0
                        ? solver.solveAsync(game, Options.DEFAULTS).join()
                        : solver.solve(game);

                assertThat(solution.value()).as("seed %s", seed).isEqualTo(value);
                assertThat(solution.moves())
                        .map(Move::value)
                        .isEqualTo(game.moves(game.start()).stream()
                                .map(move -> known.get(game.play(game.start(), move)))
                                .toList());
                Spot spot = game.start();
                for (Move<Integer> move : solution.bestLine(Options.DEFAULTS)) {
                    assertThat(game.moves(spot).get(move.index())).isEqualTo(move.move());
                    spot = game.play(spot, move.move());
                    assertThat(known.get(spot)).isEqualTo(value);
                }
                assertThat(game.moves(spot)).hasSameSizeAs(game.weights(spot));
                Decision<Integer> reached = solver.isAtLeast(game, value, Options.DEFAULTS);
                assertThat(reached.holds()).isTrue();
                assertThat(reached.bestMove())
                        .isEqualTo(solution.bestMove().filter(any -> game.mover(game.start()) == Player.FIRST));
                assertThat(solver.isAtLeast(game, value.plus(fraction(1, 1_000_000_007)), Options.DEFAULTS)
                                .holds())
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void eachPositionIsValuedOnce(int threads) {
        Graph game = new Graph(1, 3000);
        game.kinds[0] = 0;
        Map<Spot, Value> known = new HashMap<>();
        plain(game, game.start(), known);
        int moves = game.plays.getAndSet(0);
        try (Solver solver = Solver.builder().threads(threads).grainNanos(0).build()) {
            assertThat(solver.solve(game).effort().leavesRead())
                    .isEqualTo(known.keySet().stream()
                            .filter(spot -> game.moves(spot).isEmpty())
                            .count());
        }
        // A few moves are tried first, to see how states are made.
        assertThat(game.plays.get()).isGreaterThan(1000).isBetween(moves, moves + 20);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void aLoopIsRefusedWithItsMoves(int threads) {
        Graph game = new Graph(0, 4);
        game.next.set(0, List.of(3, 2));
        game.next.set(2, List.of(3, 2));
        try (Solver solver = Solver.builder().threads(threads).grainNanos(0).build()) {
            assertThatThrownBy(() -> solver.solve(game))
                    .isInstanceOf(GameException.class)
                    .hasMessage("a game with chance may not loop, but a position comes back, after the moves 2/2");
        }
    }

    @Test
    void wrongWeightsAreRefusedWithTheMovesToThem() {
        for (List<Long> wrong : List.of(List.of(1L), List.of(1L, 0L), List.of(3L, -1L))) {
            Endless game = new Endless() {
                @Override
                public List<Long> weights(Long line) {
                    return line == 4 ? wrong : super.weights(line);
                }
            };
            try (Solver solver = Solver.builder().threads(1).build()) {
                assertThatThrownBy(() -> solver.solve(game))
                        .isInstanceOf(GameException.class)
                        .hasMessageContaining("weights returned " + wrong)
                        .hasMessageEndingWith("after the moves 0/0");
            }
        }
    }

    @Test
    void aHugeGameTimesOutIsCancelledOrOutgrowsItsBudget() throws InterruptedException {
        try (Solver solver = Solver.builder().threads(2).build()) {
            assertThatThrownBy(() -> solver.solve(new Endless(), Options.DEFAULTS.withTimeout(Duration.ofMillis(5))))
                    .isInstanceOf(SolveTimeoutException.class);
            CountDownLatch progressed = new CountDownLatch(1);
            CompletableFuture<?> future = solver.solveAsync(new Endless(), Options.DEFAULTS.withListener(progress -> {
                if (progress.work() > 0) {
                    progressed.countDown();
                }
            }));
            progressed.await();
            future.cancel(true);
            assertThat(solver.solve(Trees.parse("chance[1, 2]")).value()).isEqualTo(fraction(3, 2));
        }
        try (Solver solver = Solver.builder().threads(2).tableBytes(1 << 20).build()) {
            assertThatThrownBy(() -> solver.solve(new Endless())).isInstanceOf(TooLargeException.class);
            assertThat(solver.solve(new Graph(1, 1000)).effort().leavesRead())
                    .as("the memory is given back")
                    .isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void aKeyNeedNotSayWhoseTurnFollowsTheDice(int threads) {
        try (Solver solver = Solver.builder().threads(threads).grainNanos(0).build()) {
            for (int left = 1; left < 30; left++) {
                Heap start = new Heap(left, Player.FIRST, false);
                assertThat(solver.solve(new Gamble(start, true)).value())
                        .isEqualTo(solver.solve(new Gamble(start, false)).value());
                Games.check(new Gamble(start, true), 3, left);
            }
        }
    }

    @Test
    void noOptionIsSilentlyIgnored() {
        Gamble game = new Gamble(new Heap(9, Player.FIRST, false), false);
        Options weak = Options.DEFAULTS.withWeak(true);
        try (Solver solver = Solver.builder().threads(2).build()) {
            assertThatThrownBy(() -> solver.solve(game, weak))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("no weak solve");
            assertThat(solver.isAtLeast(game, fraction(133, 81), weak).holds()).isTrue();
            Options pruning = Options.DEFAULTS.withAlgorithm(Algorithm.ALPHA_BETA);
            assertThat(solver.solve(game, pruning).effort().algorithm()).isEqualTo(Algorithm.RETROGRADE);
        }
    }

    @Test
    void checkingFindsAKeyThatConflates() {
        Games.check(new Keyed(1, 100), 20, 0);
        Graph conflating = new Graph(1, 100) {
            @Override
            public Object key(Spot spot) {
                return spot.node / 50L;
            }
        };
        assertThatThrownBy(() -> Games.check(conflating, 200, 0)).isInstanceOf(GameException.class);
    }

    @Test
    void nothingTakesTheDiceForAPlayer(@TempDir Path folder) {
        Path file = folder.resolve("file");
        Options none = Options.DEFAULTS;
        Game<Spot, Integer> game = Games.after(new Graph(1, 20), "", "");
        Tree tree = Trees.parse("[9, [chance[1, 2], 0]]");
        try (Solver solver = Solver.builder().threads(2).build()) {
            List<ThrowingCallable> calls = List.of(
                    () -> solver.tabulate(game, none),
                    () -> solver.adviser(game),
                    () -> solver.prove(game, game.start(), file, none),
                    () -> solver.proveAtLeast(game, game.start(), Value.of(0), file, none),
                    () -> solver.storage(none).unfold(game),
                    () -> solver.solve(game, none.withCheckpoint(file)),
                    () -> Games.unfold(game),
                    () -> Proofs.verify(game, game.start(), file),
                    () -> Proofs.open(game, game.start(), file),
                    () -> solver.tabulate(tree, none),
                    () -> solver.colour(tree, none),
                    () -> solver.prove(tree, file, none),
                    () -> solver.proveAtLeast(tree, Value.of(0), file, none),
                    () -> solver.storage(none).store(tree),
                    () -> solver.solve(tree, none.withCheckpoint(file)),
                    () -> solver.solve(tree).strategy(),
                    () -> Trees.write(tree, folder.resolve("tree.gtree")));
            for (ThrowingCallable call : calls) {
                assertThatThrownBy(call, "call %s", calls.indexOf(call))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining("chance");
            }
        }
        assertThat(folder).isEmptyDirectory();
    }

    private static Value plain(Graph game, Spot spot, Map<Spot, Value> known) {
        if (known.containsKey(spot)) {
            return known.get(spot);
        }
        List<Value> after = game.moves(spot).stream()
                .map(move -> plain(game, game.play(spot, move), known))
                .toList();
        List<Long> weights = game.weights(spot);
        Value value = Value.of(after.isEmpty() ? game.score(spot) : 0);
        long total = weights.stream().mapToLong(Long::longValue).sum();
        for (int move = 0; move < weights.size(); move++) {
            value = value.plus(Value.of(
                    after.get(move).numerator().multiply(BigInteger.valueOf(weights.get(move))),
                    after.get(move).denominator().multiply(BigInteger.valueOf(total))));
        }
        if (weights.isEmpty() && !after.isEmpty()) {
            value = (game.mover(spot) == Player.FIRST
                            ? after.stream().max(Value::compareTo)
                            : after.stream().min(Value::compareTo))
                    .orElseThrow();
        }
        known.put(spot, value);
        return value;
    }

    private static Value fraction(long numerator, long denominator) {
        return Value.of(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }
}
