package dev.treesolve.io.text.lexer;

import dev.treesolve.tree.InvalidInputException;

/** A position in a text. Lines and columns count from 1, and a column is one character. */
public record Place(String source, long line, long column) {

    public InvalidInputException error(String complaint) {
        return new InvalidInputException(
                this + ": " + complaint + (complaint.indexOf(Decoding.LOST) < 0 ? "" : Hints.SAVE_AS_UTF8));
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
