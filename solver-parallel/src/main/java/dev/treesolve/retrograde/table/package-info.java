/**
 * Makes the table of a game, which is the value and remoteness (plies to the end) of every position, and keeps it in a file.
 *
 * <p>A position is a 64-bit code, and codes are hashed into <em>shards</em>, the unit of parallel work. A finished {@link
 * Shard} has its {@link SortedCodes} and their {@link Verdicts}. All of them make up {@link Positions}, whose file is {@link
 * TableFile}. There are two ways to make one, and either is a good place to start reading:
 *
 * <ul>
 *   <li>{@link Levels}, for a game whose positions each belong to one ply, lists the levels forwards. Then {@link
 *       ShardJudge} values each from the one after it, which it looks up in a {@link LevelIndex}.
 *   <li>{@link Waves}, for any other, takes the positions from {@link Reachable} and the moves into them from {@link
 *       ReversedGraph}, and passes verdicts back from the ends.
 * </ul>
 *
 * <p>Both list positions alike: an {@link Expander} plays the moves, and a {@link ShardRouter} sends the resulting codes to
 * their shards' {@link CodeSet}s. {@link ParallelLoops} spreads each pass over the workers.
 */
package dev.treesolve.retrograde.table;
