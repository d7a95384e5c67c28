package dev.treesolve.tree;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/**
 * A disk would not take the bytes of a file that we may write: it is full, over a quota, or broken. Java tells these
 * apart only by the system's message, which is in the user's language, so that is passed on unread.
 */
public final class DiskFailureException extends FileSystemException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception. */
    public DiskFailureException(Path place, IOException cause) {
        super(
                place.toString(),
                null,
                cause instanceof FileSystemException named ? named.getReason() : cause.getMessage());
        initCause(cause);
    }
}
