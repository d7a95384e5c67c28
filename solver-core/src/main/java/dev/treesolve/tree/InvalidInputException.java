package dev.treesolve.tree;

/**
 * A file or a spec does not describe a tree. The message names the cause and the place, and is fit to show a user.
 *
 * <p>Threading: immutable, apart from what every exception has.
 */
public class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception. */
    public InvalidInputException(String message) {
        super(message);
    }
}
