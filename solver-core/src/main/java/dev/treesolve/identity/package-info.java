/**
 * Tells whether a checkpoint or a table was made for the tree or game that is now at hand, so that a stale file is never
 * believed. An {@link dev.treesolve.identity.Identity} is a set of named hashes, which the file keeps: {@code
 * ReachableCode} hashes the user's classes, {@code HeldData} their fields, and the caller adds samples of play.
 */
package dev.treesolve.identity;
