package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import java.util.Arrays;

/** Gives the handles and pages of a {@link UniformTree} to a tree of scores whose own handles do not number its nodes. */
final class NumberedTree extends UniformTree {
    private final PathSumTree source;

    NumberedTree(PathSumTree source, UniformShape shape, Coding coding) {
        super(shape, source.scale(), coding);
        this.source = source;
    }

    @Override
    public long rank(long leaf) {
        long node = source.root();
        for (long each = shape().leaves() / branching; each > 0; each /= branching) {
            node = source.child(node, (int) (index(leaf) / each % branching));
        }
        return source.rank(node);
    }

    @Override
    public long[] leafPage(int plane, long page, long[] scratch, Kernels kernels) {
        int leavesPerPage = Words.PAGE_BITS / coding().width();
        Arrays.fill(scratch, 0, Words.pageLength(leafWords(), page), 0);
        fill(source.root(), shape().leaves(), -page * leavesPerPage, scratch, leavesPerPage);
        return scratch;
    }

    @Override
    protected long leafFingerprint() {
        return source.fingerprint();
    }

    /** Writes those of a node's leaves that fall in the page. Its first is leaf {@code start}, which may lie before it. */
    private void fill(long node, long leaves, long start, long[] page, int leavesPerPage) {
        if (leaves == 1) {
            int bit = (int) start * coding().width();
            page[bit >>> 6] |= coding().code(source.rank(node), 0) << bit;
            return;
        }
        long each = leaves / branching;
        int move = start < 0 ? (int) (-start / each) : 0;
        for (long at = start + move * each; move < branching && at < leavesPerPage; move++, at += each) {
            fill(source.child(node, move), each, at, page, leavesPerPage);
        }
    }
}
