package dev.treesolve.solver;

import dev.treesolve.tree.Value;

/**
 * A job ran out of time. Its workers have stopped, and what they had proven is here.
 *
 * <p>Threading: immutable, apart from what every exception has.
 */
public final class SolveTimeoutException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Value lowerBound;
    private final Value upperBound;
    private final Effort effort;

    /** Creates the exception. */
    public SolveTimeoutException(Value lowerBound, Value upperBound, Effort effort) {
        super("timed out, with the value proven to lie from " + lowerBound + " to " + upperBound);
        this.lowerBound = lowerBound;
        this.upperBound = upperBound;
        this.effort = effort;
    }

    /** Returns a value that the first player is proven to reach: at worst a loss, or minus infinity. */
    public Value lowerBound() {
        return lowerBound;
    }

    /** Returns a value that the first player is proven not to pass: at worst a win, or infinity. */
    public Value upperBound() {
        return upperBound;
    }

    /** Returns the work done before the timeout. */
    public Effort effort() {
        return effort;
    }
}
