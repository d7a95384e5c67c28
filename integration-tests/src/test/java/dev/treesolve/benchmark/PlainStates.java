package dev.treesolve.benchmark;

import dev.treesolve.game.Game;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Games whose states hold lists and arrays, solved on one thread by their five methods and again with a hand-made key.
 * Then a game that never repeats, beside plain alpha-beta on the same methods.
 */
@SuppressWarnings("ArrayRecordComponent") // States are written as a newcomer would.
final class PlainStates {
    private static final int ROUNDS = 9;

    private record Rows(List<Integer> lengths, boolean firstMoves) {}

    private record Cells(boolean[] taken, int lead, boolean firstMoves) {}

    private record Node(long hash, int ply, int[] board) {}

    private record Rules<S>(
            @Override S start,
            Function<S, List<Integer>> legal,
            BiFunction<S, Integer, S> next,
            Function<S, Boolean> firstMoves,
            ToLongFunction<S> result,
            ToLongFunction<S> keys,
            long[] plays)
            implements Game<S, Integer> {
        Rules<S> withoutKey() {
            return new Rules<>(start, legal, next, firstMoves, result, null, new long[1]);
        }

        @Override
        public List<Integer> moves(S state) {
            return legal.apply(state);
        }

        @Override
        public S play(S state, Integer move) {
            plays[0]++;
            return next.apply(state, move);
        }

        @Override
        public Player mover(S state) {
            return firstMoves.apply(state) ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(S state) {
            return result.applyAsLong(state);
        }

        @Override
        public Object key(S state) {
            return keys == null ? null : keys.applyAsLong(state);
        }
    }

    private PlainStates() {}

    public static void main(String... args) throws Exception {
        Measure.heading();
        try (Solver solver = Solver.builder().threads(1).build()) {
            compare(solver, "Chomp 6x9", chomp(6, 9));
            compare(solver, "Kayles, 18 pins", covering(18, 1, true));
            compare(solver, "Cram 4x6", covering(6, 4, false));
            compare(solver, "Dots and Boxes 2x3", dotsAndBoxes(3, 2));
            Rules<Node> tree = tree(6, 11);
            Rules<Node> same = tree.withoutKey();
            Measure.compare(
                    "A game that never repeats, seconds, against plain alpha-beta",
                    ROUNDS,
                    () -> Measure.seconds(() -> solver.solve(tree)),
                    () -> Measure.seconds(() -> alphaBeta(same, same.start, Long.MIN_VALUE, Long.MAX_VALUE)));
            Measure.row("The same, plays", (double) tree.plays[0] / ROUNDS, (double) same.plays[0] / ROUNDS);
        }
    }

    private static void compare(Solver solver, String name, Rules<?> keyed) throws Exception {
        Rules<?> plain = keyed.withoutKey();
        Measure.compare(
                name + ", seconds, against a key",
                ROUNDS,
                () -> Measure.seconds(() -> solver.solve(plain, Options.DEFAULTS)),
                () -> Measure.seconds(() -> solver.solve(keyed, Options.DEFAULTS)));
        Measure.row("The same, plays", (double) plain.plays[0] / ROUNDS, (double) keyed.plays[0] / ROUNDS);
    }

    private static Rules<Rows> chomp(int height, int width) {
        return new Rules<>(
                new Rows(IntStream.range(0, height).mapToObj(row -> width).toList(), true),
                rows -> IntStream.range(1, height * width)
                        .filter(square -> square % width < rows.lengths.get(square / width))
                        .boxed()
                        .toList(),
                (rows, square) -> {
                    List<Integer> left = new ArrayList<>(rows.lengths);
                    for (int row = square / width; row < height; row++) {
                        left.set(row, Math.min(left.get(row), square % width));
                    }
                    return new Rows(left, !rows.firstMoves);
                },
                Rows::firstMoves,
                rows -> rows.firstMoves ? -1 : 1,
                rows -> {
                    long key = 0;
                    for (int length : rows.lengths) {
                        key = key << 4 | length;
                    }
                    return key;
                },
                new long[1]);
    }

    /** Players cover two neighbouring cells, or in Kayles also one. A move is the set of its cells. */
    private static Rules<Cells> covering(int width, int height, boolean takesSingles) {
        return new Rules<>(
                new Cells(new boolean[width * height], 0, true),
                cells -> {
                    List<Integer> moves = new ArrayList<>();
                    for (int cell = 0; cell < width * height; cell++) {
                        if (!cells.taken[cell] && takesSingles) {
                            moves.add(1 << cell);
                        }
                        if (!cells.taken[cell] && (cell + 1) % width > 0 && !cells.taken[cell + 1]) {
                            moves.add(3 << cell);
                        }
                        if (!cells.taken[cell] && cell / width + 1 < height && !cells.taken[cell + width]) {
                            moves.add((1 << width | 1) << cell);
                        }
                    }
                    return moves;
                },
                (cells, move) -> {
                    boolean[] taken = cells.taken.clone();
                    taken[Integer.numberOfTrailingZeros(move)] = true;
                    taken[31 - Integer.numberOfLeadingZeros(move)] = true;
                    return new Cells(taken, 0, !cells.firstMoves);
                },
                Cells::firstMoves,
                cells -> cells.firstMoves ? -1 : 1,
                PlainStates::keyOf,
                new long[1]);
    }

    /** The level lines come first, row by row, and then the upright ones. */
    private static Rules<Cells> dotsAndBoxes(int width, int height) {
        int level = width * (height + 1);
        int lines = level + (width + 1) * height;
        ToLongFunction<boolean[]> boxes = drawn -> IntStream.range(0, width * height)
                .filter(box -> drawn[box] && drawn[box + width])
                .filter(box -> drawn[level + box + box / width] && drawn[level + box + box / width + 1])
                .count();
        return new Rules<>(
                new Cells(new boolean[lines], 0, true),
                cells -> IntStream.range(0, lines)
                        .filter(line -> !cells.taken[line])
                        .boxed()
                        .toList(),
                (cells, line) -> {
                    boolean[] drawn = cells.taken.clone();
                    drawn[line] = true;
                    int closed = (int) (boxes.applyAsLong(drawn) - boxes.applyAsLong(cells.taken));
                    int lead = cells.lead + (cells.firstMoves ? closed : -closed);
                    return new Cells(drawn, lead, cells.firstMoves == closed > 0);
                },
                Cells::firstMoves,
                Cells::lead,
                PlainStates::keyOf,
                new long[1]);
    }

    private static long keyOf(Cells cells) {
        long key = cells.lead;
        for (boolean taken : cells.taken) {
            key = key << 1 | (taken ? 1 : 0);
        }
        return key;
    }

    /** A uniform tree with random scores below 1,000, whose states copy a board of 16 numbers. */
    private static Rules<Node> tree(int branching, int depth) {
        List<Integer> moves = IntStream.range(0, branching).boxed().toList();
        return new Rules<>(
                new Node(1, 0, new int[16]),
                node -> node.ply == depth ? List.of() : moves,
                (node, move) -> {
                    int[] board = Arrays.copyOf(node.board, node.board.length);
                    board[node.ply] = move;
                    long hash = (node.hash + move + 1) * 0x9E3779B97F4A7C15L;
                    return new Node(hash ^ hash >>> 29, node.ply + 1, board);
                },
                node -> node.ply % 2 == 0,
                node -> node.hash % 1000,
                null,
                new long[1]);
    }

    private static <S> long alphaBeta(Rules<S> game, S state, long low, long high) {
        List<Integer> moves = game.moves(state);
        if (moves.isEmpty()) {
            return game.score(state);
        }
        boolean maximises = game.mover(state) == Player.FIRST;
        long alpha = low;
        long beta = high;
        for (int index = 0; index < moves.size() && alpha < beta; index++) {
            long value = alphaBeta(game, game.play(state, moves.get(index)), alpha, beta);
            alpha = maximises ? Math.max(alpha, value) : alpha;
            beta = maximises ? beta : Math.min(beta, value);
        }
        return maximises ? alpha : beta;
    }
}
