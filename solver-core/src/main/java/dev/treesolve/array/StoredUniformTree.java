package dev.treesolve.array;

import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.tree.Scale;

/** A complete tree that stores its leaves' planes and nothing else. */
public final class StoredUniformTree extends UniformTree implements LeafWords {
    private final Words[] planes;

    public StoredUniformTree(UniformShape shape, Scale scale, Coding coding, Words[] planes) {
        super(shape, scale, coding);
        this.planes = planes.clone();
    }

    @Override
    public long rank(long leaf) {
        return coding().rankAt(planes, index(leaf));
    }

    @Override
    public long leafWord(int plane, long index) {
        return planes[plane].get(index);
    }

    @Override
    public void leafWords(int plane, long first, long[] words, int count, Kernels kernels) {
        planes[plane].copy(first, words, count);
    }

    @Override
    public long[] leafPage(int plane, long page, long[] scratch, Kernels kernels) {
        return planes[plane].page(page, scratch);
    }

    @Override
    public long heapBytes() {
        return planes[0] instanceof HeapWords ? info().storedBytes() : 0;
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash(
                coding().width(), coding().base(), planes[0].digest(), planes[planes.length - 1].digest());
    }

    public Words plane(int plane) {
        return planes[plane];
    }
}
