/** Checks proofs of a tree's value, without any solver. */
package dev.treesolve.proof;
