package dev.treesolve.io.text.lexer;

import java.io.IOException;

/** The bytes of a stream do not make a text. {@link Source} adds the place and makes this an input error. */
final class UndecodableException extends IOException {
    private static final long serialVersionUID = 1L;

    UndecodableException(String complaint) {
        super(complaint);
    }
}
