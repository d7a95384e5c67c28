/**
 * The one search primitive, for trees and games alike: search a position within a window, on many threads. Start at
 * {@link dev.treesolve.task.Search}; then read {@code Worker}, which is the ForkJoin task, {@link
 * dev.treesolve.task.OpenTree}, which workers share, and {@code ShortCircuit}, which cancels siblings.
 */
package dev.treesolve.task;
