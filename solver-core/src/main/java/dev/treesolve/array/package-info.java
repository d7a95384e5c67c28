/**
 * The two compact encodings of a tree, and the ways into them. Start at the encodings, {@link
 * dev.treesolve.array.UniformTree} and {@link dev.treesolve.array.LevelOrderTree}. {@code PackingBuilder} packs the
 * nodes that a reader gives it, and {@code Packer} packs another tree on many threads.
 */
package dev.treesolve.array;
