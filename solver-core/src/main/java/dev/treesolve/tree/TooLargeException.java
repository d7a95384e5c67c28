package dev.treesolve.tree;

/**
 * A job cannot fit in memory or on disk, and was not started. The message gives the bytes needed.
 *
 * <p>Threading: immutable, apart from what every exception has.
 */
public final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception. */
    public TooLargeException(String message) {
        super(message);
    }
}
