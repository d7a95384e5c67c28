/**
 * Makes the table of a game, which is the value and remoteness (plies to the end) of every position, and keeps it in a file.
 *
 * <p>A position is a 64-bit code, and codes are hashed into <em>shards</em>, the unit of parallel work. A finished {@link
 * Shard} has its {@link SortedCodes} and their {@link Verdicts}. All of them make up {@link Positions}, whose file is {@link
 * TableFile}.
 *
 * <p>{@link Listing} finds the positions: an {@link Expander} plays the moves, and a {@link ShardRouter} sends the resulting
 * codes to their shards' {@link CodeSet}s. {@link ParallelLoops} spreads each pass over the workers. There are then two ways
 * to judge them, and either is a good place to start reading:
 *
 * <ul>
 *   <li>{@link Levels}, for a game whose positions each belong to one ply, has {@link ShardJudge} value each level from the
 *       one after it, which it looks up in a {@link LevelIndex}.
 *   <li>{@link Waves}, for any other, passes verdicts back from the ends, along the moves of a {@link ReversedGraph}.
 * </ul>
 */
package dev.treesolve.retrograde.table;
