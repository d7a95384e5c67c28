package dev.treesolve.io.text.lexer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.OptionalLong;

/** A buffer of UTF-8 for the writers, which refuses whatever the readers would. */
public final class TextOutput {
    private static final int BUFFER_SIZE = 1 << 16;
    private static final int LONGEST_LONG = 20;

    private final OutputStream out;
    private final byte[] buffer = new byte[BUFFER_SIZE];
    private final NumberBudget budget = new NumberBudget();
    private int size;

    public TextOutput(OutputStream out) {
        this.out = out;
    }

    public static boolean isInteger(Value number) {
        return number.asLong().isPresent() || number.denominator().equals(BigInteger.ONE);
    }

    public static void checkDepth(int depth) {
        if (depth > Limits.DEPTH) {
            throw beyondLimit("more than " + Wording.count(Limits.DEPTH) + " levels");
        }
    }

    public static void checkLabel(CharSequence label) {
        if (label.length() > Limits.LABEL_LENGTH) {
            throw beyondLimit("a label of more than " + Wording.count(Limits.LABEL_LENGTH) + " characters");
        }
    }

    public TextOutput ascii(char character) throws IOException {
        reserve(1);
        buffer[size++] = (byte) character;
        return this;
    }

    public TextOutput ascii(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            ascii(text.charAt(i));
        }
        return this;
    }

    public void codePoint(int character) throws IOException {
        if (character < 0x80) {
            ascii((char) character);
            return;
        }
        byte[] bytes = Character.toString(character).getBytes(UTF_8);
        reserve(bytes.length);
        System.arraycopy(bytes, 0, buffer, size, bytes.length);
        size += bytes.length;
    }

    public TextOutput integer(long integer) throws IOException {
        reserve(LONGEST_LONG);
        if (integer < 0) {
            buffer[size++] = '-';
        }
        // Kept negative, since the lowest long has no positive counterpart.
        long rest = -Math.abs(integer);
        int digits = 1;
        for (long bound = -10; digits < LONGEST_LONG - 1 && rest <= bound; bound *= 10) {
            digits++;
        }
        for (int digit = size + digits - 1; digit >= size; digit--) {
            buffer[digit] = (byte) ('0' - rest % 10);
            rest /= 10;
        }
        size += digits;
        return this;
    }

    public TextOutput number(Value number) throws IOException {
        OptionalLong small = number.asLong();
        if (small.isPresent()) {
            return integer(small.getAsLong());
        }
        String text = number.toString();
        if (text.length() > Limits.NUMBER_LENGTH) {
            throw beyondLimit("a number of more than " + Wording.count(Limits.NUMBER_LENGTH) + " characters");
        }
        if (!budget.admits(text.length())) {
            throw beyondLimit(NumberBudget.EXCESS);
        }
        return ascii(text);
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    private void reserve(int bytes) throws IOException {
        if (size + bytes > buffer.length) {
            drain();
        }
    }

    private void drain() throws IOException {
        out.write(buffer, 0, size);
        size = 0;
    }

    private static InvalidInputException beyondLimit(String excess) {
        return new InvalidInputException("the tree has " + excess + ", which a text file cannot hold");
    }
}
