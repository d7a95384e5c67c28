/**
 * Makes the table of a game, which is the value and remoteness of every position, and keeps it in a file.
 *
 * <p>A position is a 64-bit code, and codes are hashed into shards. The finished table is {@link Positions}, and its file is
 * {@link TableFile}. There are two ways to make one, and either is a good place to start reading:
 *
 * <ul>
 *   <li>{@link Levels}, for a game whose positions each belong to one ply, lists the levels forwards and judges them
 *       backwards.
 *   <li>{@link Waves}, for any other, takes the positions from {@link Reachable} and the moves into them from {@link
 *       ReversedGraph}, and passes verdicts back from the ends.
 * </ul>
 *
 * <p>Both spread their passes over the workers with {@link ParallelLoops}.
 */
package dev.treesolve.retrograde.table;
