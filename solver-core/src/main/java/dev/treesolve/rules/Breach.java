package dev.treesolve.rules;

/** A game has broken its contract. {@link Trail} turns this into the exception that users see, with the moves to it. */
public final class Breach extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    /** In place of a number of plies, where a state has changed: playing the moves again would then name others. */
    static final int NO_PATH = -1;

    /** The most moves of the path that are worth showing. */
    final int plies;

    public Breach(String fault) {
        this(fault, Integer.MAX_VALUE);
    }

    private Breach(String fault, int plies) {
        super(fault);
        this.plies = plies;
    }

    static Breach ofMutation(Object move) {
        return new Breach(
                "play mutated the state that it was given, by the move " + move
                        + ": it must return a new state, with a copy of each array or collection that it changes",
                NO_PATH);
    }

    /** Returns the breach of a line of play that does not end, of which so many plies show the loop. */
    static Breach ofLoop(String symptom, int plies) {
        return new Breach(symptom + " (a proof, a tree and an AND/OR structure need every line to end)", plies);
    }
}
