package dev.treesolve.solver;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A seeded random tree that is about as deep as it is large: a spine with small teeth, and a few long branches. Leaving
 * the spine costs a player less the further down they do it, so windows narrow all the way, and close only near the end.
 *
 * <p>A node's high half is a hash of its path. Below that are its height, in 20 bits, and the rank that its leaves lie near.
 */
public record DeepTree(long seed, int depth) implements Tree {
    private static final int RANK_BITS = 12;
    private static final int MAX_RANK = (1 << (RANK_BITS - 1)) - 1;
    private static final int TOOTH_HEIGHT = 2;

    /** Returns the same tree as a game, whose states and moves are its nodes. Its scale must be the integers. */
    public Game<Long, Long> asGame() {
        return new AsGame(this);
    }

    @Override
    public long root() {
        return node(SplitMix.draw(seed, 0), depth, 0);
    }

    @Override
    public int childCount(long node) {
        return height(node) == 0 ? 0 : 1 + (int) roll(node, 1, 3);
    }

    @Override
    public long child(long node, int move) {
        long hash = SplitMix.draw(node, move);
        int height = height(node) - 1;
        if (height < TOOTH_HEIGHT || move == roll(node, 2, childCount(node))) {
            return node(hash, height, typicalRank(node));
        }
        if (roll(hash, 3, depth) == 0) {
            return node(hash, height / 2, 0);
        }
        int cost = Math.min(MAX_RANK, height);
        return node(hash, TOOTH_HEIGHT, mover(node) == Player.FIRST ? -cost : cost);
    }

    @Override
    public Player mover(long node) {
        return roll(node, 4, 2) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long rank(long leaf) {
        long rank = typicalRank(leaf) + roll(leaf, 5, 41) - 20;
        return scale() == Scale.INTEGERS ? rank : (rank >> 63) | 1;
    }

    @Override
    public Scale scale() {
        return seed % 2 == 0 ? Scale.INTEGERS : Scale.WIN_LOSS;
    }

    private static long node(long hash, long height, long typicalRank) {
        return (hash << Integer.SIZE) | (height << RANK_BITS) | (typicalRank + MAX_RANK);
    }

    private static int height(long node) {
        return (int) node >>> RANK_BITS;
    }

    private static long typicalRank(long node) {
        return (node & ((1 << RANK_BITS) - 1)) - MAX_RANK;
    }

    private static long roll(long node, int purpose, int sides) {
        return SplitMix.below(SplitMix.draw(node, -purpose), sides);
    }

    private record AsGame(Tree tree) implements Game<Long, Long> {
        @Override
        public Long start() {
            return tree.root();
        }

        @Override
        public List<Long> moves(Long node) {
            return LongStream.range(0, tree.childCount(node))
                    .mapToObj(move -> tree.child(node, (int) move))
                    .toList();
        }

        @Override
        public Long play(Long node, Long child) {
            return child;
        }

        @Override
        public Player mover(Long node) {
            return tree.mover(node);
        }

        @Override
        public long score(Long leaf) {
            return tree.rank(leaf);
        }
    }
}
