package dev.treesolve.rules;

/** A game has broken its contract. {@link Trail} turns this into the exception that users see. */
public final class Breach extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    /** False if a state has changed: playing the moves again would then name others. */
    final boolean hasPath;

    public Breach(String fault) {
        this(fault, true);
    }

    private Breach(String fault, boolean hasPath) {
        super(fault);
        this.hasPath = hasPath;
    }

    static Breach ofMutation(Object move) {
        return new Breach(
                "play mutated the state that it was given, by the move " + move
                        + ": it must return a new state, with a copy of each array or collection that it changes",
                false);
    }
}
