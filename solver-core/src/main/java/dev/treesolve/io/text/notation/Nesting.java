package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;

/** The brackets, parentheses and braces that are open. */
final class Nesting {
    /** Nobody finds a bracket by eye any deeper, and places would be most of a deep tree's memory. */
    private static final int PLACED_LEVELS = 1024;

    private final Lexer lexer;
    private final Separators separators;
    private final DepthArray openers = new DepthArray();
    private final long[] lines = new long[PLACED_LEVELS];
    private final long[] columns = new long[PLACED_LEVELS];

    private int levels;

    Nesting(Lexer lexer, Separators separators) {
        this.lexer = lexer;
        this.separators = separators;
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
        separators.noteOpener();
        lexer.advance();
    }

    /** Returns whether the current token closes the innermost level. */
    boolean isAtCloser() {
        return lexer.token().isCloser() && lexer.at(opener().closer());
    }

    /** Passes the current token, which closes the innermost level. */
    void leave() throws IOException {
        levels--;
        separators.endRun();
        endItem();
    }

    /** Passes the current token, which ends an item, and the comma that may follow any item but the root. */
    void endItem() throws IOException {
        if (isEmpty()) {
            lexer.advance();
        } else {
            separators.noteItem();
            lexer.advancePastComma();
        }
    }

    /** Returns whether the current token leaves the innermost level unclosed. */
    boolean isUnbalanced() {
        return lexer.at(Token.END) || (lexer.token().isCloser() && !isAtCloser());
    }

    /** Returns where the innermost level opens, or else the current place. */
    Place place() {
        return levels <= PLACED_LEVELS ? lexer.place(lines[levels - 1], columns[levels - 1]) : lexer.place();
    }

    InvalidInputException unbalanced() {
        Token opener = opener();
        int level = levels - 1;
        String where = level < PLACED_LEVELS
                ? "line " + lines[level] + ", column " + columns[level]
                : "depth " + Wording.count(level);
        return lexer.unexpected(opener.closer().quoted() + " to close the " + opener.quoted() + " at " + where);
    }
}
