package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import java.io.IOException;

/** The brackets, parentheses and braces that are open. */
final class Nesting {
    /** Nobody finds a bracket by eye any deeper, and places would be most of a deep tree's memory. */
    private static final int PLACED_LEVELS = 1024;

    private final Lexer lexer;
    private final DepthArray openers = new DepthArray();
    private final long[] lines = new long[PLACED_LEVELS];
    private final long[] columns = new long[PLACED_LEVELS];

    private int levels;

    Nesting(Lexer lexer) {
        this.lexer = lexer;
    }

    boolean isEmpty() {
        return levels == 0;
    }

    boolean isInObject() {
        return opener() == Token.OPEN_BRACE;
    }

    /** Returns whether the innermost level is the value of a key. */
    boolean isUnderKey() {
        return levels > 1 && openers.get(levels - 2) == Token.OPEN_BRACE.code();
    }

    Token opener() {
        return Token.of((int) openers.get(levels - 1));
    }

    /** Passes the current token, which opens a level. */
    void enter() throws IOException {
        int level = levels++;
        if (level < PLACED_LEVELS) {
            lines[level] = lexer.line();
            columns[level] = lexer.column();
        }
        openers.set(level, lexer.token().code());
        lexer.advance();
    }

    /** Returns whether the current token closes the innermost level. */
    boolean isAtCloser() {
        return lexer.token().isCloser() && lexer.at(opener().closer());
    }

    /** Passes the current token, which closes the innermost level. */
    void leave() throws IOException {
        levels--;
        endItem();
    }

    /** Passes the current token, which ends an item, and the comma that may follow any item but the root. */
    void endItem() throws IOException {
        if (isEmpty()) {
            lexer.advance();
        } else {
            lexer.advancePastComma();
        }
    }

    /** Returns where the innermost level opens, or else the current place. */
    Place place() {
        return levels <= PLACED_LEVELS ? lexer.place(lines[levels - 1], columns[levels - 1]) : lexer.place();
    }

    /** Refuses the current token if it leaves the innermost level unclosed. */
    void refuseUnbalanced() {
        if (lexer.at(Token.END) || (lexer.token().isCloser() && !isAtCloser())) {
            String where = levels <= PLACED_LEVELS
                    ? "line " + place().line() + ", column " + place().column()
                    : "depth " + Wording.count(levels - 1);
            throw lexer.unexpected(opener().closer().quoted() + " to close the " + opener().quoted() + " at " + where);
        }
    }
}
