package dev.treesolve.solver;

import dev.treesolve.game.Game;
import dev.treesolve.rules.Grades;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A seeded random game whose positions are numbers, and in which many lines of play meet. Each hook is on or off. */
public final class GraphGame implements Game<Integer, Integer> {
    /** A key whose hash tells almost nothing, so that only {@code equals} keeps positions apart. */
    private record Colliding(int position) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Colliding colliding && colliding.position == position;
        }

        @Override
        public int hashCode() {
            return position % 2;
        }
    }

    private final List<List<Integer>> successors = new ArrayList<>();
    private final Player[] movers;
    private final long[] scores;
    private final long[] slack;
    private final boolean margins;
    private final int keyKind;
    private final boolean bounded;
    private final boolean ordered;
    final PlainGame<Integer, Integer> plain;

    public GraphGame(long seed, int maxPositions) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int size = 1 + random.nextInt(maxPositions);
        margins = random.nextBoolean();
        keyKind = random.nextInt(maxPositions > 100 ? 1 : 0, 3);
        bounded = random.nextBoolean();
        ordered = random.nextBoolean();
        long[] pool = random.longs(2 + random.nextInt(30), -9, 10).toArray();
        if (random.nextInt(4) == 0) {
            pool = new long[] {Long.MIN_VALUE, Long.MAX_VALUE, 1L << 30, -(1L << 30), 1L << 31, random.nextLong(), 0};
        }
        movers = new Player[size];
        scores = new long[size];
        slack = random.longs(size, 0, 8).toArray();
        int reach = 2 + size / 4;
        for (int position = 0; position < size; position++) {
            movers[position] = random.nextBoolean() ? Player.FIRST : Player.SECOND;
            scores[position] = pool[random.nextInt(pool.length)];
            int moves = position > 0 && random.nextInt(7) == 0 ? 0 : 1 + random.nextInt(5);
            successors.add(random.ints(moves, position + 1, position + reach)
                    .filter(next -> next < size)
                    .distinct()
                    .boxed()
                    .toList());
        }
        plain = new PlainGame<>(this);
        for (int position = size - 1; position >= 0; position--) {
            plain.worth(position);
        }
    }

    @Override
    public Integer start() {
        return 0;
    }

    @Override
    public List<Integer> moves(Integer position) {
        return successors.get(position);
    }

    @Override
    public Integer play(Integer position, Integer move) {
        return move;
    }

    @Override
    public Player mover(Integer position) {
        return movers[position];
    }

    @Override
    public long score(Integer position) {
        return scores[position];
    }

    @Override
    public boolean hasMargins() {
        return margins;
    }

    @Override
    public Object key(Integer position) {
        return keyKind == 0 ? null : keyKind == 1 ? Long.valueOf(position) : new Colliding(position);
    }

    @Override
    public long lowerBound(Integer position) {
        long value = plain.worth(position).value();
        return bounded && value > Long.MIN_VALUE + 8 ? value - slack[position] : Long.MIN_VALUE;
    }

    @Override
    public long upperBound(Integer position) {
        long value = plain.worth(position).value();
        return bounded && value < Long.MAX_VALUE - 8 ? value + slack[slack.length - 1 - position] : Long.MAX_VALUE;
    }

    /** Reverses the moves, and leaves out some that are not best. */
    @Override
    public List<Integer> order(Integer position, List<Integer> moves) {
        if (!ordered) {
            return moves;
        }
        List<Integer> kept = new ArrayList<>(moves);
        kept.removeIf(move -> slack[move] < 2 && !plain.bestMoves(position).contains(move));
        Collections.reverse(kept);
        return kept;
    }

    /** Returns a position's margin by plain minimax, or else its grade. */
    public long trueRank(int position) {
        PlainGame.Worth worth = plain.worth(position);
        return margins ? worth.value() : Grades.ofScore(worth.value(), worth.plies());
    }

    public List<Integer> bestMoves(int position) {
        return plain.bestMoves(position);
    }
}
