package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import java.util.Arrays;

/** {@code ordered}: move k, counted from 0, costs its player k points, so the first move is always strictly best. */
final class OrderedTree extends UniformTree {
    private final int lastMoverSign;

    OrderedTree(UniformShape shape) {
        super(shape, Scale.INTEGERS, coding(shape));
        this.lastMoverSign = shape.mover(1) == Player.FIRST ? -1 : 1;
    }

    private static Coding coding(UniformShape shape) {
        long worstMove = shape.branching() - 1L;
        return Coding.of(Scale.INTEGERS, -worstMove * ((shape.depth() + 1) / 2), worstMove * (shape.depth() / 2));
    }

    @Override
    public long rank(long leaf) {
        return alternatingDigitSum(index(leaf)) * lastMoverSign;
    }

    @Override
    public long[] leafPage(int plane, long page, long[] scratch, Kernels kernels) {
        int width = coding().width();
        long first = page * (Words.PAGE_BITS / width);
        int count = (int) Math.min(Words.PAGE_BITS / width, shape().leaves() - first);
        Arrays.fill(scratch, 0, Words.pageLength(leafWords(), page), 0);
        long parent = first / branching;
        long move = first % branching;
        long parentSum = alternatingDigitSum(parent);
        for (int bit = 0; bit < count * width; bit += width) {
            scratch[bit >>> 6] |= coding().code((move - parentSum) * lastMoverSign, 0) << bit;
            if (++move == branching) {
                move = 0;
                parentSum = alternatingDigitSum(++parent);
            }
        }
        return scratch;
    }

    /** Returns a path's last move, minus the one before, plus the one before that, and so on. */
    private long alternatingDigitSum(long index) {
        long sum = 0;
        long sign = 1;
        for (long rest = index; rest != 0; rest /= branching) {
            sum += sign * (rest % branching);
            sign = -sign;
        }
        return sum;
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash("ordered".hashCode());
    }
}
