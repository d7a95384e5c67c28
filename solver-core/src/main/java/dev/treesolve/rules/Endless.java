package dev.treesolve.rules;

/** A line of play does not end. {@link Trail} turns this into the exception that users see. */
final class Endless extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** How much of the line is worth showing. */
    final int plies;

    /** @param plies those to the end of the loop's first round */
    Endless(int period, int plies) {
        this("the game loops: a position comes back every " + (period == 1 ? "ply" : period + " plies"), plies);
    }

    Endless(String symptom, int plies) {
        super(symptom + " (a game with loops needs the table command, or Solver.tabulate)", null, false, false);
        this.plies = plies;
    }
}
