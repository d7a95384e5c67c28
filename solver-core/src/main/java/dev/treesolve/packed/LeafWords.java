package dev.treesolve.packed;

/** A {@link UniformTree} for which a whole word of packed leaves costs no more than one leaf. */
public interface LeafWords {
    /** Returns a word of the first plane, as the tree's {@link Coding} packs it. */
    long leafWord(long index);
}
