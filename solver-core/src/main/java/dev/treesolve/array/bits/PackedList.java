package dev.treesolve.array.bits;

/**
 * A growing array of unsigned numbers, each in as few bits as the largest needs. An entry never set is 0.
 *
 * <p>Threading: one writer, and then any number of readers.
 */
public final class PackedList {
    private HeapWords words = HeapWords.zeros(0);
    private int width = 1;
    private long mask = 1;
    private long size;

    /** Returns one more than the highest index set. */
    public long size() {
        return size;
    }

    public long get(long index) {
        if (index >= size) {
            return 0;
        }
        long position = index * width;
        return words.get(position >>> 6) >>> position & mask;
    }

    public void add(long value) {
        set(size, value);
    }

    public void set(long index, long value) {
        if ((value & ~mask) != 0) {
            widen(Bits.widthFor(value));
        }
        long position = index * width;
        long word = position >>> 6;
        if (word >= words.length()) {
            words.growTo(word + 1);
        }
        words.set(word, (words.get(word) & ~(mask << position)) | value << position);
        size = Math.max(size, index + 1);
    }

    private void widen(int wider) {
        HeapWords widened = HeapWords.zeros(0);
        widened.growTo(Bits.wordsFor(size * wider));
        for (long index = 0; index < size; index++) {
            widened.orBits(index * wider, get(index));
        }
        words = widened;
        width = wider;
        mask = Bits.lowest(wider);
    }
}
