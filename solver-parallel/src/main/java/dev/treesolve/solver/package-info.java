/** The solver, its options and its results. */
package dev.treesolve.solver;
