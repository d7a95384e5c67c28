/**
 * Nim. {@link dev.treesolve.games.nim.Nim} has the rules, {@code NimCursor} serves searches, and {@code NimCodec} tables.
 */
package dev.treesolve.games.nim;
