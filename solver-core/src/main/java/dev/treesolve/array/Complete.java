package dev.treesolve.array;

/** A tree of uniform shape, whatever its handles hold. It is measured, stored and coloured as a {@link UniformTree}. */
public interface Complete {
    /** Returns the same tree, with handles that number its nodes. */
    UniformTree asUniform();

    /** Returns how far a node is above the leaves. */
    int heightOf(long node);
}
