package dev.treesolve.io.binary;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Reads what a {@link BodyWriter} wrote, in the same order, refusing any field that is out of range.
 *
 * <p>Threading: for one thread. The arrays that it returns are for any.
 */
public final class BodyReader {
    private final CheckedFile file;
    private long next;

    public BodyReader(CheckedFile file) {
        this.file = file;
    }

    public long remaining() {
        return file.words() - next;
    }

    public long word() {
        return file.get(skip(1));
    }

    public long word(String field, long least, long most) {
        long value = word();
        if (value < least || value > most) {
            throw damage("its " + field + " is " + value + ", not from " + least + " to " + most);
        }
        return value;
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    private byte[] bytes() {
        int count = (int) word("length of a text", 0, Math.min(1 << 30, remaining() * Long.BYTES));
        ByteBuffer padded = FileKind.buffer((int) Bits.ceilDiv(count, Long.BYTES) * Long.BYTES);
        while (padded.hasRemaining()) {
            padded.putLong(word());
        }
        byte[] bytes = new byte[count];
        padded.get(0, bytes);
        return bytes;
    }

    public Value value() {
        BigInteger numerator = integer();
        BigInteger denominator = integer();
        if (denominator.signum() > 0) {
            return Value.of(numerator, denominator);
        }
        if (denominator.signum() < 0 || numerator.signum() == 0) {
            throw damage("a value is not a fraction");
        }
        return numerator.signum() > 0 ? Value.POSITIVE_INFINITY : Value.NEGATIVE_INFINITY;
    }

    /** Returns an array. That of a large file stays in the file, unread. */
    public Words words(long length) {
        Words inFile = new FileWords(file, skip(length), length, page -> {});
        if (!file.isLoaded()) {
            return inFile;
        }
        HeapWords copy = HeapWords.unallocated(length);
        for (long page = 0; page < Words.pageCount(length); page++) {
            inFile.page(page, copy.writablePage(page));
        }
        return copy;
    }

    public void expectEnd() {
        if (remaining() > 0) {
            throw damage("it has " + remaining() * Long.BYTES + " bytes more than its header describes");
        }
    }

    public InvalidInputException damage(String cause) {
        return file.damage(cause);
    }

    private BigInteger integer() {
        byte[] bytes = bytes();
        if (bytes.length == 0) {
            throw damage("a number has no digits");
        }
        return new BigInteger(bytes);
    }

    private long skip(long words) {
        if (words > remaining()) {
            throw damage("it is shorter than its header describes");
        }
        next += words;
        return next - words;
    }
}
