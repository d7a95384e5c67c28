/** What several built-in games use. Each of them extends {@link dev.treesolve.games.common.BuiltInGame}. */
package dev.treesolve.games.common;
