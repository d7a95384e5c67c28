/**
 * Finds the strategies that prove a value, and writes them as proof files: {@code tree} for a tree, path by path, and
 * {@code game} for a game, with each position stored once. The checker, {@link dev.treesolve.proof.Proofs}, shares no code
 * with these packages.
 */
package dev.treesolve.proving;
