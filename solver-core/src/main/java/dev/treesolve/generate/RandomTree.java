package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.LeafWords;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.tree.Scale;

/** A uniform tree with independent leaves, so that any word of them can be drawn without the others. */
abstract class RandomTree extends UniformTree implements LeafWords {
    final long key;

    RandomTree(UniformShape shape, Scale scale, Coding coding, long key) {
        super(shape, scale, coding);
        this.key = key;
    }

    /** Returns the state of the first draw of a word of wins, draws and losses. */
    final long stateOf(long word) {
        return SplitMix.state(key, word * Kernels.DRAWS_PER_WORD);
    }

    @Override
    public final long[] leafPage(int plane, long page, long[] scratch, Kernels kernels) {
        leafWords(plane, page << Words.PAGE_SHIFT, scratch, Words.pageLength(leafWords(), page), kernels);
        return trimmed(page, scratch);
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash("random".hashCode(), key);
    }
}
