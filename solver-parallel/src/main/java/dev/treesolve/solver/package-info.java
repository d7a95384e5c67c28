/**
 * The solver, its options and its results. Start at {@link dev.treesolve.solver.Solver}.
 *
 * <p>Each call on a solver is one job, which {@code Jobs} runs. {@code TreeSolving} and {@code GameSolving} turn a tree
 * or a game into the problem that the job searches, and its answer into a {@link dev.treesolve.solver.Result}. An {@link
 * dev.treesolve.solver.Adviser} runs many short jobs, as {@code Deepening} directs.
 */
package dev.treesolve.solver;
