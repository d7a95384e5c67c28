package dev.treesolve.play;

/** A line of play does not end. {@link Trail} turns this into the exception that users see. */
final class Endless extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Endless(int period) {
        this("the game loops: a position comes back every " + (period == 1 ? "ply" : period + " plies"));
    }

    Endless(String symptom) {
        super(symptom + " (a game with loops needs the table command, or Solver.tabulate)", null, false, false);
    }
}
