package dev.treesolve.retrograde.table;

import dev.treesolve.rules.Successors;

/**
 * Gives positions their verdicts from those of the positions that they lead to.
 *
 * <p>Threading: for one thread.
 */
public final class ShardJudge {
    final Expander expander;

    private final ResultOrder order;
    private long[] nextRanks = {};
    private int[] nextPlies = {};
    private long[] ranks = {};
    private int[] plies = {};

    public ShardJudge(Expander expander, ResultOrder order) {
        this.expander = expander;
        this.order = order;
    }

    /** Judges a shard, and counts its positions in the expander's histogram. */
    public Shard judge(SortedCodes codes, LevelIndex next) {
        if (ranks.length < codes.count()) {
            ranks = new long[codes.count() + codes.count() / 4];
            plies = new int[ranks.length];
        }
        Successors successors = expander.successors;
        for (int first = 0; first < codes.count(); first += SortedCodes.BLOCK) {
            int length = expander.expand(codes, first);
            if (nextRanks.length < successors.size) {
                nextRanks = new long[successors.codes.length];
                nextPlies = new int[successors.codes.length];
            }
            next.lookUp(successors.codes, successors.size, nextRanks, nextPlies);
            judgeBlock(first, length);
        }
        return new Shard(codes, Verdicts.of(ranks, plies, 0, codes.count()));
    }

    private void judgeBlock(int first, int length) {
        for (int index = 0; index < length; index++) {
            boolean firstMoves = expander.firstMoves[index];
            int start = expander.start(index);
            int end = expander.ends[index];
            long rank = start == end ? expander.scores[index] : nextRanks[start];
            int remoteness = start == end ? -1 : nextPlies[start];
            for (int move = start + 1; move < end; move++) {
                if (order.prefers(firstMoves, nextRanks[move], nextPlies[move], rank, remoteness)) {
                    rank = nextRanks[move];
                    remoteness = nextPlies[move];
                }
            }
            ranks[first + index] = rank;
            plies[first + index] = remoteness + 1;
            expander.histogram.add(remoteness + 1, order.sign(firstMoves, rank), expander.copies[index]);
        }
    }
}
