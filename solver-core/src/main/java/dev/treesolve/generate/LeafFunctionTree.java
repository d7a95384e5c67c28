package dev.treesolve.generate;

import dev.treesolve.array.CheckedTree;
import dev.treesolve.array.Coding;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import java.util.function.LongUnaryOperator;

/** A uniform tree whose function takes a leaf's index to its rank. */
final class LeafFunctionTree extends FunctionTree {
    private final LongUnaryOperator ranks;
    private final long lowest;
    private final long highest;

    private final boolean lacksRankZero;

    LeafFunctionTree(LongUnaryOperator ranks, UniformShape shape, Scale scale) {
        super(shape, scale, Coding.of(scale, scale.lowest(), scale.highest()));
        this.ranks = ranks;
        this.lowest = scale.lowest();
        this.highest = scale.highest();
        this.lacksRankZero = scale == Scale.WIN_LOSS;
    }

    @Override
    public long rank(long leaf) {
        return rankAt(index(leaf));
    }

    @Override
    public long[] leafPage(int plane, long page, long[] scratch, Kernels kernels) {
        Coding coding = coding();
        int width = coding.width();
        long leaves = shape().leaves();
        long leaf = page * (Words.PAGE_BITS / width);
        for (int index = 0, length = Words.pageLength(leafWords(), page); index < length; index++) {
            int count = (int) Math.min(Long.SIZE / width, leaves - leaf);
            long word = 0;
            for (int place = 0; place < count; place++) {
                word |= coding.code(rankAt(leaf + place), plane) << (place * width);
            }
            scratch[index] = word;
            leaf += count;
        }
        return scratch;
    }

    /** A rank that is off the scale would spill into its neighbours when it is packed. */
    private long rankAt(long index) {
        long rank = ranks.applyAsLong(index);
        if (rank < lowest || rank > highest || (lacksRankZero && rank == 0)) {
            throw new InvalidInputException("leaf " + index + ": " + CheckedTree.offScale(scale(), rank));
        }
        return rank;
    }
}
