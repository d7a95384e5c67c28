package dev.treesolve.array;

import dev.treesolve.array.kernel.Kernels;

/** A {@link UniformTree} that can give any word of packed leaves, without the nodes above it. */
public interface LeafWords {
    /** Returns a word of a plane, as the tree's {@link Coding} packs it. Bits past the last leaf mean nothing. */
    long leafWord(int plane, long index);

    /** Writes up to a page of consecutive words, and may spoil the rest of the array. */
    default void leafWords(int plane, long first, long[] words, int count, Kernels kernels) {
        for (int word = 0; word < count; word++) {
            words[word] = leafWord(plane, first + word);
        }
    }
}
