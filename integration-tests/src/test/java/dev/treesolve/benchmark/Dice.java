package dev.treesolve.benchmark;

import dev.treesolve.game.Chance;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Times two games with dice, of about a million positions each, beside a memoised search in exact fractions. */
public final class Dice {
    private static final int ROUNDS = 3;

    private Dice() {}

    private interface DiceGame<S> extends Game<S, Integer>, Chance<S> {}

    private record Box(int open, int roll) {}

    /** Shut the Box with 16 tiles and three dice: a shallow game, with short fractions. The score is the tiles left open. */
    private static final class LargeBox implements DiceGame<Box> {
        private static final List<Integer> ROLLS =
                IntStream.rangeClosed(3, 18).boxed().toList();
        private static final List<Long> WAYS =
                List.of(1L, 3L, 6L, 10L, 15L, 21L, 25L, 27L, 27L, 25L, 21L, 15L, 10L, 6L, 3L, 1L);

        private final List<List<Integer>> tilesBySum = IntStream.rangeClosed(0, 18)
                .mapToObj(sum -> IntStream.range(1, 1 << 16)
                        .filter(tiles -> sumOf(tiles) == sum)
                        .boxed()
                        .toList())
                .toList();

        private static int sumOf(int tiles) {
            return IntStream.range(0, 16)
                    .map(bit -> (tiles >> bit & 1) * (bit + 1))
                    .sum();
        }

        @Override
        public Box start() {
            return new Box((1 << 16) - 1, 0);
        }

        @Override
        public List<Integer> moves(Box box) {
            return box.roll == 0
                    ? ROLLS
                    : tilesBySum.get(box.roll).stream()
                            .filter(tiles -> (tiles & ~box.open) == 0)
                            .toList();
        }

        @Override
        public List<Long> weights(Box box) {
            return box.roll == 0 ? WAYS : List.of();
        }

        @Override
        public Box play(Box box, Integer move) {
            return box.roll == 0 ? new Box(box.open, move) : new Box(box.open & ~move, 0);
        }

        @Override
        public Player mover(Box box) {
            return Player.SECOND;
        }

        @Override
        public long score(Box box) {
            return Integer.bitCount(box.open);
        }
    }

    private record Track(int first, int second, boolean firstMoves, int roll) {}

    /** A race to 295, in which a player goes as far as a die shows, or as its other side does: a deep game, with long fractions. */
    private static final class Race implements DiceGame<Track> {
        private static final int GOAL = 295;
        private static final List<Integer> FACES = List.of(1, 2, 3, 4, 5, 6);
        private static final List<Long> FAIR = Collections.nCopies(6, 1L);

        @Override
        public Track start() {
            return new Track(0, 0, true, 0);
        }

        @Override
        public List<Integer> moves(Track track) {
            if (track.first >= GOAL || track.second >= GOAL) {
                return List.of();
            }
            return track.roll == 0 ? FACES : List.of(track.roll, 7 - track.roll);
        }

        @Override
        public List<Long> weights(Track track) {
            return track.roll == 0 ? FAIR : List.of();
        }

        @Override
        public Track play(Track track, Integer move) {
            if (track.roll == 0) {
                return new Track(track.first, track.second, track.firstMoves, move);
            }
            return track.firstMoves
                    ? new Track(track.first + move, track.second, false, 0)
                    : new Track(track.first, track.second + move, true, 0);
        }

        @Override
        public Player mover(Track track) {
            return track.firstMoves ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Track track) {
            return track.first >= GOAL ? 1 : -1;
        }
    }

    private record Fraction(BigInteger numerator, BigInteger denominator) {
        static Fraction reduced(BigInteger numerator, BigInteger denominator) {
            BigInteger divisor = numerator.gcd(denominator);
            return new Fraction(numerator.divide(divisor), denominator.divide(divisor));
        }

        Fraction plus(long weight, Fraction other) {
            return reduced(
                    numerator
                            .multiply(other.denominator)
                            .add(other.numerator
                                    .multiply(BigInteger.valueOf(weight))
                                    .multiply(denominator)),
                    denominator.multiply(other.denominator));
        }

        boolean isAbove(Fraction other) {
            return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator)) > 0;
        }
    }

    public static void main(String... names) {
        Measure.heading();
        for (String name : names.length > 0 ? names : new String[] {"box", "race"}) {
            DiceGame<?> game = name.equals("box") ? new LargeBox() : new Race();
            compare(name, game);
        }
    }

    /** The three take turns, after a solve of each kind to warm up. */
    private static <S> void compare(String name, DiceGame<S> game) {
        Map<S, Fraction> known = new HashMap<>();
        Fraction plain = memoised(game, game.start(), known);
        String value = plain.numerator + "/" + plain.denominator;
        String title = name + ", " + known.size() + " positions: ";
        known.clear();
        List<Supplier<String>> ways = List.of(() -> solve(game, 1), () -> solve(game, 2), () -> {
            Fraction again = memoised(game, game.start(), new HashMap<>());
            return again.numerator + "/" + again.denominator;
        });
        solve(game, 2);
        double[][] seconds = new double[ways.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int way = 0; way < ways.size(); way++) {
                System.gc();
                long start = System.nanoTime();
                if (!ways.get(way).get().equals(value)) {
                    throw new AssertionError(name + ": the values differ");
                }
                seconds[way][round] = (System.nanoTime() - start) / 1e9;
            }
        }
        Arrays.stream(seconds).forEach(Arrays::sort);
        Measure.row(title + "one thread, and by hand", seconds[0][ROUNDS / 2], seconds[2][ROUNDS / 2]);
        Measure.row(title + "two threads, and one", seconds[1][ROUNDS / 2], seconds[0][ROUNDS / 2]);
    }

    private static String solve(DiceGame<?> game, int threads) {
        try (Solver solver = Solver.builder().threads(threads).build()) {
            return solver.solve(game).value().toString();
        }
    }

    private static <S> Fraction memoised(DiceGame<S> game, S state, Map<S, Fraction> known) {
        Fraction value = known.get(state);
        if (value != null) {
            return value;
        }
        List<Integer> moves = game.moves(state);
        List<Long> weights = moves.isEmpty() ? List.of() : game.weights(state);
        if (moves.isEmpty()) {
            value = new Fraction(BigInteger.valueOf(game.score(state)), BigInteger.ONE);
        } else if (weights.isEmpty()) {
            boolean maximises = game.mover(state) == Player.FIRST;
            for (Integer move : moves) {
                Fraction next = memoised(game, game.play(state, move), known);
                value = value == null || next.isAbove(value) == maximises ? next : value;
            }
        } else {
            Fraction sum = new Fraction(BigInteger.ZERO, BigInteger.ONE);
            long total = 0;
            for (int move = 0; move < moves.size(); move++) {
                sum = sum.plus(weights.get(move), memoised(game, game.play(state, moves.get(move)), known));
                total += weights.get(move);
            }
            value = Fraction.reduced(sum.numerator, sum.denominator.multiply(BigInteger.valueOf(total)));
        }
        known.put(state, value);
        return value;
    }
}
