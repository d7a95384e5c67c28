/**
 * Turns searches into answers. One search, called a <em>pass</em>, finds a value only within a window. A {@link
 * dev.treesolve.search.Valuation} runs passes until the bounds on a {@link dev.treesolve.search.Problem}'s value meet. An
 * {@link dev.treesolve.search.Attempt} runs a valuation for a user, and a {@code Checkpoint} saves it. The packages below
 * hold the problems of trees and games, and the separate search of AND/OR structures whose leaves answer later.
 */
package dev.treesolve.search;
