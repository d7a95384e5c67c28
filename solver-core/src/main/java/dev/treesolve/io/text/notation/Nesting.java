package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import java.io.IOException;

/** The brackets, parentheses and braces that are open. */
final class Nesting {
    private final Lexer lexer;
    private final DepthArray openers = new DepthArray();
    private final DepthArray lines = new DepthArray();
    private final DepthArray columns = new DepthArray();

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
        lines.set(levels, lexer.line());
        columns.set(levels, lexer.column());
        openers.set(levels++, lexer.token().code());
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

    /** Returns where the innermost level opens. */
    Place place() {
        return lexer.place(lines.get(levels - 1), columns.get(levels - 1));
    }

    /** Refuses the current token if it leaves the innermost level unclosed. */
    void refuseUnbalanced() {
        if (lexer.at(Token.END) || (lexer.token().isCloser() && !isAtCloser())) {
            String where = "line " + place().line() + ", column " + place().column();
            throw lexer.unexpected(opener().closer().quoted() + " to close the " + opener().quoted() + " at " + where);
        }
    }
}
