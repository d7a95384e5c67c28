/**
 * Trees as compact arrays: the two encodings, and the ways into them.
 *
 * <ul>
 *   <li><b>Encodings.</b> A {@link dev.treesolve.array.UniformTree} is complete, so its shape is arithmetic and only its
 *       leaves are stored. A {@link dev.treesolve.array.LevelOrderTree} has any shape, at two more bits a node. {@code
 *       Coding} packs the leaves of both. A small parsed tree may stay an {@code ArrayTree}, and one with many shared nodes
 *       a {@code GraphTree}.
 *   <li><b>From a reader.</b> {@code PackingBuilder} is told the nodes in order, keeps them in a {@code Transcript}, and
 *       packs that at the end.
 *   <li><b>From another tree.</b> {@code TopLevels} cuts it into pieces, a {@code Census} counts those, and {@code Packer}
 *       packs them side by side, on the {@code Workers} that a solver lends. {@code SizeEstimate} first refuses what is too large.
 *   <li><b>Any tree.</b> {@code Walk} visits its nodes without recursion, {@code CheckedTree} checks a user's answers, and
 *       {@code Subtree} starts it at another node.
 * </ul>
 */
package dev.treesolve.array;
