package dev.treesolve.array.bits;

import java.util.Arrays;

/**
 * Words on the heap, which start as 0.
 *
 * <p>Threading: threads may also allocate different pages at once. Growing is for one thread.
 */
public final class HeapWords implements WritableWords {
    private static final long[] UNALLOCATED = {};

    private long[][] pages;
    private long length;

    private HeapWords(long length) {
        this.length = length;
        this.pages = new long[Math.toIntExact(Words.pageCount(length))][];
        Arrays.fill(pages, UNALLOCATED);
    }

    public static HeapWords zeros(long length) {
        HeapWords words = new HeapWords(length);
        for (int page = 0; page < words.pages.length; page++) {
            words.pages[page] = new long[Words.pageLength(length, page)];
        }
        return words;
    }

    /** Returns words whose pages are allocated by {@link #writablePage}, and so by the thread that fills them. */
    public static HeapWords unallocated(long length) {
        return new HeapWords(length);
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public long get(long index) {
        return pages[(int) (index >>> PAGE_SHIFT)][(int) index & (PAGE_WORDS - 1)];
    }

    @Override
    public long[] page(long page, long[] scratch) {
        return pages[(int) page];
    }

    @Override
    public void copy(long first, long[] target, int count) {
        int offset = (int) first & (PAGE_WORDS - 1);
        if (offset + count <= PAGE_WORDS) {
            System.arraycopy(pages[(int) (first >>> PAGE_SHIFT)], offset, target, 0, count);
        } else {
            WritableWords.super.copy(first, target, count);
        }
    }

    public long[] writablePage(long page) {
        if (pages[(int) page].length == 0) {
            pages[(int) page] = new long[Words.pageLength(length, page)];
        }
        return pages[(int) page];
    }

    @Override
    public void set(long index, long word) {
        pages[(int) (index >>> PAGE_SHIFT)][(int) index & (PAGE_WORDS - 1)] = word;
    }

    @Override
    public void or(long index, long word) {
        pages[(int) (index >>> PAGE_SHIFT)][(int) index & (PAGE_WORDS - 1)] |= word;
    }

    /** Replaces 1 to 64 bits, and touches no word that holds none of them. */
    public void setBits(long position, int count, long bits) {
        long index = position >>> 6;
        long mask = Bits.lowest(count);
        set(index, (get(index) & ~(mask << position)) | (bits & mask) << position);
        if ((position & 63) + count > Long.SIZE) {
            set(index + 1, (get(index + 1) & ~(mask >>> -position)) | (bits & mask) >>> -position);
        }
    }

    /** Adds zeros at the end, to reach at least {@code wanted} words. */
    public void growTo(long wanted) {
        while (length < wanted) {
            int page = Math.toIntExact(length >>> PAGE_SHIFT);
            if (page == pages.length) {
                pages = Arrays.copyOf(pages, Math.max(1, 2 * page));
                Arrays.fill(pages, page, pages.length, UNALLOCATED);
            }
            // The first page doubles, so that a small tree stays small.
            int size = page == 0 ? Math.min(PAGE_WORDS, Math.max(4, 2 * (int) length)) : PAGE_WORDS;
            pages[page] = Arrays.copyOf(pages[page], size);
            length = ((long) page << PAGE_SHIFT) + size;
        }
    }
}
