/**
 * What several built-in games use. Each extends {@link dev.treesolve.games.common.BuiltInGame}. Most have a {@code Choice}
 * for a move, and their cursors sort moves with {@code Ranking}.
 */
package dev.treesolve.games.common;
