package dev.treesolve.io.text.lexer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.OptionalLong;

/** A buffer of UTF-8 for the writers, which refuses whatever the readers would. */
public final class TextOutput {
    private static final int BUFFER_SIZE = 1 << 16;

    private final OutputStream out;
    private final StringBuilder buffer = new StringBuilder();
    private final NumberBudget budget = new NumberBudget();

    public TextOutput(OutputStream out) {
        this.out = out;
    }

    /** Comes before each node, and passes on what has gathered. */
    public void startNode(int depth) throws IOException {
        require(depth <= Limits.DEPTH, Limits.DEPTH, "more than %s levels");
        if (buffer.length() > BUFFER_SIZE) {
            flush();
        }
    }

    public static void checkLabel(CharSequence label) {
        require(label.length() <= Limits.LABEL_LENGTH, Limits.LABEL_LENGTH, "a label of more than %s characters");
    }

    public TextOutput append(char character) {
        buffer.append(character);
        return this;
    }

    public TextOutput append(String text) {
        buffer.append(text);
        return this;
    }

    public TextOutput integer(long integer) {
        buffer.append(integer);
        return this;
    }

    public TextOutput number(Value number) {
        OptionalLong small = number.asLong();
        if (small.isPresent()) {
            return integer(small.getAsLong());
        }
        String text = number.toString();
        require(text.length() <= Limits.NUMBER_LENGTH, Limits.NUMBER_LENGTH, "a number of more than %s characters");
        require(budget.admits(text.length()), Limits.LONG_NUMBER_DIGITS, NumberBudget.EXCESS);
        return append(text);
    }

    public void flush() throws IOException {
        out.write(buffer.toString().getBytes(UTF_8));
        out.flush();
        buffer.setLength(0);
    }

    private static void require(boolean isWithin, int limit, String excess) {
        if (!isWithin) {
            throw new InvalidInputException(
                    "the tree has " + excess.formatted(Wording.count(limit)) + ", which a text file cannot hold");
        }
    }
}
