/**
 * Checks proofs, and says what they show. Start at {@link dev.treesolve.proof.Proofs}.
 *
 * <p>A {@code ProofFile} holds one or two strategies, and a {@code Checker} follows one: a {@code Replay} on a tree,
 * or a {@code GameChecker} by a game's rules. No solver shares this code, so a fault in a solver cannot hide itself here.
 */
package dev.treesolve.proof;
