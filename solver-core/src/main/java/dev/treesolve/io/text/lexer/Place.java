package dev.treesolve.io.text.lexer;

import dev.treesolve.tree.InvalidInputException;

/** A position in a text. Lines and columns count from 1, and a column is one character. */
public record Place(String source, long line, long column) {

    public InvalidInputException error(String complaint) {
        String advice = Source.hasLostAccents(complaint)
                ? "; the file is not UTF-8, so its accents are lost: save it as UTF-8"
                : "";
        return new InvalidInputException(this + ": " + complaint + advice);
    }

    public InvalidInputException unexpected(String found, String expected) {
        return error("found " + found + ", expected " + expected);
    }

    public InvalidInputException pastLimit(String found, int limit, String unit) {
        return unexpected(found, "at most " + Wording.count(limit) + " " + unit);
    }

    /** Returns the refusal of a text with two readings: how to write the likelier one, and what the literal one is. */
    public InvalidInputException ambiguous(String found, String expected, String plainReading) {
        return unexpected(found, expected + "; or give --form plain to read it " + plainReading);
    }

    @Override
    public String toString() {
        return Wording.oneLine(source) + ":" + line + ":" + column;
    }
}
