package dev.treesolve.search.transposition;

import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import java.io.IOException;
import java.util.stream.LongStream;

/**
 * The entries of a search that took most work, kept apart in a table that is small enough for a checkpoint to save
 * twice a second. A key that is kept as an object cannot be saved, and is left out.
 *
 * <p>Threading: thread-safe.
 */
public final class CostlyEntries {
    private static final long LEAST_WORK = 256;
    private static final long MAX_BYTES = 8 << 20;
    private static final int WORDS_PER_ENTRY = 5;
    private static final int WORK_SHIFT = 32;
    private static final int MOVER_SHIFT = 40;

    private final Transpositions kept = new Transpositions(new MemoryBudget(MAX_BYTES));

    public void offer(Entry entry) {
        if (entry.work >= LEAST_WORK && entry.keyObject == null) {
            kept.write(entry);
        }
    }

    /** Writes each entry as its key, its bounds, and {@code | negated side: 2 | log of work: 8 | move: 32 |}. */
    public void save(BodyWriter out) throws IOException {
        LongStream.Builder words = LongStream.builder();
        kept.forEach(entry -> words.add(entry.key[0])
                .add(entry.key[1])
                .add(entry.lower)
                .add(entry.upper)
                .add(-entry.side << MOVER_SHIFT
                        | (long) Long.numberOfTrailingZeros(entry.work) << WORK_SHIFT
                        | entry.move));
        long[] all = words.build().toArray();
        out.words(all, all.length);
    }

    /** Reads the rest of a file, into this and into the table that the search will use. */
    public void load(BodyReader in, Transpositions table) {
        Entry entry = new Entry();
        while (in.remaining() >= WORDS_PER_ENTRY) {
            entry.key[0] = in.word();
            entry.key[1] = in.word();
            entry.lower = in.word();
            entry.upper = in.word("upper bound of an entry", entry.lower, Long.MAX_VALUE);
            long rest = in.word();
            entry.side = -(rest >>> MOVER_SHIFT & 3) % 3;
            entry.work = 1L << Math.min(Long.SIZE - 2, rest >>> WORK_SHIFT & 0xFF);
            entry.move = (int) rest & Integer.MAX_VALUE;
            kept.write(entry);
            table.write(entry);
        }
    }
}
