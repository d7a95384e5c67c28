package dev.treesolve.io.binary;

import dev.treesolve.array.bits.Words;
import java.util.function.LongConsumer;

/**
 * An array in the body of a binary file. Reading it throws if the block read is damaged or has changed.
 *
 * @param inspection is given the page of each read beforehand, and may throw
 */
public record FileWords(CheckedFile file, long start, long length, LongConsumer inspection) implements Words {

    public FileWords inspectedBy(LongConsumer ofPage) {
        return new FileWords(file, start, length, ofPage);
    }

    @Override
    public long get(long index) {
        if (index < 0 || index >= length) {
            throw file.damage("one of its arrays points past the end of another");
        }
        inspection.accept(index >>> PAGE_SHIFT);
        return file.get(start + index);
    }

    @Override
    public long[] page(long page, long[] scratch) {
        inspection.accept(page);
        file.copy(start + (page << PAGE_SHIFT), scratch, Words.pageLength(length, page));
        return scratch;
    }

    @Override
    public long digest() {
        return file.digest() + start;
    }
}
