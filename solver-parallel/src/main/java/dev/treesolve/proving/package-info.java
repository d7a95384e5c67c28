/**
 * Makes proofs. A {@link dev.treesolve.proving.Prover} first solves, which tells each player's {@link
 * dev.treesolve.proving.Goal}. The packages below then find the strategy that secures a goal, in a tree or in a game.
 */
package dev.treesolve.proving;
