/**
 * The loops above the search primitive, which turn its bounds into exact values and answers to thresholds, and the
 * checkpoints that save them. Start at {@link dev.treesolve.search.Valuation}.
 */
package dev.treesolve.search;
