package dev.treesolve.array.bits;

/** Words in one plain array, which is not changed again. */
public final class ArrayWords implements Words {
    private final long[] words;

    public ArrayWords(long[] words) {
        this.words = words;
    }

    @Override
    public long length() {
        return words.length;
    }

    @Override
    public long get(long index) {
        return words[(int) index];
    }

    @Override
    public long[] page(long page, long[] scratch) {
        System.arraycopy(words, (int) page << PAGE_SHIFT, scratch, 0, Words.pageLength(words.length, page));
        return scratch;
    }
}
