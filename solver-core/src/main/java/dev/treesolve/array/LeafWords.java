package dev.treesolve.array;

/** A {@link UniformTree} that can give any word of packed leaves, without the nodes above it. */
public interface LeafWords {
    /** Returns a word of a plane, as the tree's {@link Coding} packs it. Bits past the last leaf mean nothing. */
    long leafWord(int plane, long index);
}
