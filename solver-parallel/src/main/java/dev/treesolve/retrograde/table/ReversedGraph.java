package dev.treesolve.retrograde.table;

import dev.treesolve.array.Space;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.rules.CodedRules;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A game's positions, numbered from 0 shard by shard, with the moves that lead into each.
 *
 * <p>Threading: filled by its constructor, and then for any thread.
 */
final class ReversedGraph {
    /** With what {@link Waves} adds, and before any move is stored. */
    static final int BYTES_PER_POSITION = 34;

    static final int MAX_POSITIONS = Integer.MAX_VALUE - 16;

    private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int PAGE_SHIFT = 20;

    final int size;

    /** By shard: the number of its first position. */
    final int[] firsts;

    final boolean[] firstMoves;
    final int[] moveCounts;

    /** Set where the game is over. */
    final long[] ranks;

    /** By position: where its parents start. They end where the next one's start. */
    final long[] parentStarts;

    private final SortedCodes[] shards;
    private final CodeIndex[] indexes;
    private final int[][] parents;

    ReversedGraph(SortedCodes[] shards, CodedRules rules, Workers workers) {
        this.shards = shards;
        this.firsts = new int[shards.length + 1];
        for (int shard = 0; shard < shards.length; shard++) {
            firsts[shard + 1] = firsts[shard] + shards[shard].count();
        }
        this.size = firsts[shards.length];
        this.firstMoves = new boolean[size];
        this.moveCounts = new int[size];
        this.ranks = new long[size];
        this.parentStarts = new long[size + 1];
        this.indexes = new CodeIndex[shards.length];
        workers.begin("linking", 2.0 * size);
        ParallelLoops<Expander> loops = new ParallelLoops<>(workers, () -> new Expander(rules, workers));
        loops.forEach(shards.length, size, (expander, shard) -> indexes[shard] = new CodeIndex(shards[shard]));
        loops.forEachBlock(shards, this::countParents);
        // Each position's count of parents becomes the place where they end.
        for (int position = 0; position < size; position++) {
            parentStarts[position + 1] += parentStarts[position];
        }
        long moves = parentStarts[size];
        Space.HEAP.require(
                (double) size * BYTES_PER_POSITION + (double) moves * Integer.BYTES, "this table, with its moves,");
        this.parents = new int[(int) Bits.ceilDiv(moves, 1 << PAGE_SHIFT)][];
        loops.forEach(
                parents.length,
                moves,
                (unused, page) ->
                        parents[page] = new int[(int) Math.min(1 << PAGE_SHIFT, moves - ((long) page << PAGE_SHIFT))]);
        loops.forEachBlock(shards, this::storeParents);
    }

    int parent(long link) {
        return parents[(int) (link >>> PAGE_SHIFT)][(int) link & ((1 << PAGE_SHIFT) - 1)];
    }

    private void countParents(Expander expander, int shard, int first) {
        for (int index = 0, length = expander.expand(shards[shard], first); index < length; index++) {
            int position = firsts[shard] + first + index;
            firstMoves[position] = expander.firstMoves[index];
            moveCounts[position] = expander.ends[index] - expander.start(index);
            ranks[position] = moveCounts[position] == 0 ? expander.scores[index] : 0;
        }
        for (int move = 0; move < expander.successors.size; move++) {
            LONGS.getAndAdd(parentStarts, number(expander.successors.codes[move]), 1L);
        }
    }

    /** Each position's parents are filled in from their end, which leaves its entry at their start. */
    private void storeParents(Expander expander, int shard, int first) {
        for (int index = 0, length = expander.expand(shards[shard], first); index < length; index++) {
            int position = firsts[shard] + first + index;
            if (moveCounts[position] != expander.ends[index] - expander.start(index)) {
                throw CodedGame.impure();
            }
            for (int move = expander.start(index); move < expander.ends[index]; move++) {
                long link = (long) LONGS.getAndAdd(parentStarts, number(expander.successors.codes[move]), -1L) - 1;
                parents[(int) (link >>> PAGE_SHIFT)][(int) link & ((1 << PAGE_SHIFT) - 1)] = position;
            }
        }
    }

    private int number(long code) {
        int shard = Shard.of(code, shards.length);
        int place = indexes[shard].placeOf(code);
        if (place < 0) {
            throw CodedGame.impure();
        }
        return firsts[shard] + place;
    }
}
