package dev.treesolve.rules;

import java.util.ArrayList;
import java.util.List;

/** A game has broken its contract. {@link Trail} turns this into the exception that users see, with the moves to it. */
public final class Breach extends IllegalStateException {
    private static final long serialVersionUID = 1L;
    private static final String MUST_END = " (a proof, a tree and an AND/OR structure need every line to end)";

    /** In place of a number of plies, where a state has changed: playing the moves again would then name others. */
    static final int NO_PATH = -1;

    /** The most moves of the path that are worth showing. */
    final int plies;

    /** The moves from a cursor's start to the fault, if that lies off the cursor's own path. */
    final transient List<?> detour;

    public Breach(String fault) {
        this(fault, Integer.MAX_VALUE, List.of());
    }

    private Breach(String fault, int plies, List<?> detour) {
        super(fault);
        this.detour = detour;
        this.plies = plies;
    }

    static void require(boolean kept, String fault) {
        if (!kept) {
            throw new Breach(fault);
        }
    }

    static Breach ofMutation(Object move) {
        return new Breach(
                "play mutated the state that it was given, by the move " + move
                        + ": it must return a new state, with a copy of each array or collection that it changes",
                NO_PATH,
                List.of());
    }

    /** Returns the breach of a line of play that does not end, of which so many plies show the loop. */
    static Breach ofLoop(String symptom, int plies) {
        return new Breach(symptom + MUST_END, plies, List.of());
    }

    /** Returns the breach of a line that ends in one of its own earlier positions. */
    static Breach ofLoop(List<?> line) {
        return new Breach("the game loops: a position comes back" + MUST_END, 0, new ArrayList<>(line));
    }
}
