/** Backward induction in exact fractions, for every game that is more than minimax. Start at {@link dev.treesolve.induction.Evaluator}. */
package dev.treesolve.induction;
