package dev.treesolve.solver;

/**
 * How far a job has come. Within a stage, neither figure ever falls.
 *
 * <p>Threading: immutable.
 *
 * @param stage a word to show a person, such as {@code searching}
 * @param fraction an estimate from 0 to 1; a search may end long before 1
 * @param work the leaves read while solving, and otherwise a count of the stage's own units
 */
public record Progress(String stage, double fraction, long work) {}
