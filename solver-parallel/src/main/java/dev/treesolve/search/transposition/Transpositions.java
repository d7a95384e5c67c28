package dev.treesolve.search.transposition;

import dev.treesolve.game.Game;
import dev.treesolve.rules.KeyPacker;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A transposition table that starts tiny, so that a small solve costs nothing to set up and stays in the processor's
 * caches, and grows with the entries written to it, as far as its {@link MemoryBudget} allows.
 *
 * <p>Its first {@link Segment} doubles until it is of full size. After that the table grows by linear hashing (Litwin):
 * one segment at a time gives half of its entries to a new one. So no step of growth takes more than milliseconds, and
 * the size has no limit of its own.
 *
 * <p>Threading: thread-safe. One thread resizes while the others carry on; what they write to that segment meanwhile may
 * be lost, which is harmless.
 */
public final class Transpositions {
    // One short of a power of two, which with an array's header and padding fills a power of two of bytes.
    private static final int FIRST_BUCKETS = (1 << 6) - 1;

    /** 8 MiB, which G1 takes as too large to copy on heaps of up to 16 GiB, and which is split in milliseconds. */
    private static final int MAX_BUCKETS = (1 << 17) - 1;

    /** Only one write in so many is counted, chosen by its hash, so that threads seldom meet at the counter. */
    private static final int WRITES_PER_SAMPLE = 64;

    /** A smaller table may hold no key of the sample, and so counts every write. */
    private static final int FEWEST_BUCKETS_SAMPLED = 1000;

    private static final int SAMPLE_SHIFT = 26;

    /** A budget is spent in steps of at most this share of it. */
    private static final int STEPS_PER_BUDGET = 16;

    /** Fresh memory is dear, and a crowded table forgets only what was cheap, so a large one is let overflow. */
    private static final int WRITES_PER_SLOT_WHEN_LARGE = 2;

    private static final int FEWEST_LARGE_BUCKETS = (1 << 17) - 1;

    /**
     * A later solve seldom needs an earlier one's cheap entries, and a larger table misses the processor's caches more. So
     * it takes so many writes of earlier solves to count as one.
     */
    private static final int PAST_WRITES_PER_PRESENT = 8;

    /** The annex takes at most one part in so many of the budget. */
    private static final int ANNEX_SHARE = 4;

    public final Repeats repeats = new Repeats();

    /** Words that different packers wrote must never meet in one table. Guarded by this. */
    private @Nullable KeyPacker packer;

    private final MemoryBudget budget;
    private final AtomicLong writes = new AtomicLong();
    private final AtomicInteger generation = new AtomicInteger();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicInteger users = new AtomicInteger();
    private final ReentrantLock resizing = new ReentrantLock();

    /** By the low bits of a hash. A segment that has not yet been split in this round appears twice. */
    private volatile Segment[] directory;

    private volatile long writesToGrow;
    private volatile boolean isRoomy;
    private volatile @Nullable Object annex;

    // Guarded by resizing.
    private int segments;
    private long lent;
    private long writesAtLastUse;
    private long writesSinceGeneration;
    private boolean isAtItsLimit;

    public Transpositions(MemoryBudget budget) {
        this.budget = budget;
        this.directory = firstDirectory(false);
        noteSize(1);
    }

    /** Returns the table's one packer, which the first position to ask for it decides. This may call the game's code. */
    public synchronized <S> KeyPacker packer(Game<S, ?> game, S state) {
        if (packer == null) {
            packer = new KeyPacker(game, state);
        }
        return packer;
    }

    /** Returns a new, small table for a side search, whose entries must not mix with these. */
    public Transpositions newSideTable() {
        return new Transpositions(budget.side());
    }

    /**
     * Says that even the cheapest entries are worth keeping, as they are where every move makes objects. The table then
     * stays half empty while it can, and looks further for a free slot.
     */
    public void keepRoomy() {
        isRoomy = true;
    }

    /**
     * Returns the one object in which searches keep what else they learn of the game, and makes it if there is none. It is
     * the first thing that an idle table gives up when another needs its memory.
     */
    public synchronized <T> T annex(Class<T> type, Supplier<T> maker) {
        Object known = annex == null ? maker.get() : annex;
        annex = known;
        return type.cast(known);
    }

    /** Gives the annex more of the budget, if need be at the cost of entries, and returns whether it could. */
    public boolean lend(long loan) {
        resizing.lock();
        try {
            boolean mayLend = lent + loan <= budget.limit / ANNEX_SHARE;
            while (mayLend && !budget.grant(this, loan)) {
                mayLend = shrinkEntries();
            }
            lent += mayLend ? loan : 0;
            return mayLend;
        } finally {
            resizing.unlock();
        }
    }

    /** Says that a job has begun to use this table, and returns what says that it has ended. */
    public Runnable use() {
        users.incrementAndGet();
        if (resizing.tryLock()) {
            long recent = writes.get() - writesAtLastUse;
            writesAtLastUse = writes.addAndGet(recent / PAST_WRITES_PER_PRESENT - recent);
            // Once a table that cannot grow has been written over, what earlier solves left counts for less.
            writesSinceGeneration += isAtItsLimit ? recent : 0;
            if (writesSinceGeneration > 2 * slots()) {
                writesSinceGeneration = 0;
                generation.incrementAndGet();
            }
            resizing.unlock();
        }
        return users::decrementAndGet;
    }

    /** Fills in what is known of an entry's position, and returns whether anything is. */
    public boolean read(Entry entry) {
        long hash = entry.hash();
        return segmentOf(hash).read(entry, hash, isRoomy);
    }

    /** Adds an entry's bounds to those known. */
    public void write(Entry entry) {
        long hash = entry.hash();
        if (entry.keyObject != null && !segmentOf(hash).keepsObjects()) {
            resize(this::restartWithObjects);
        }
        entry.generation = generation.get();
        Segment segment = segmentOf(hash);
        segment.write(entry, hash, isRoomy);
        int weight = segment.buckets < FEWEST_BUCKETS_SAMPLED ? 1 : WRITES_PER_SAMPLE;
        if ((hash >>> SAMPLE_SHIFT & (weight - 1)) == 0 && writes.addAndGet(weight) >= writesToGrow) {
            resize(this::grow);
        }
    }

    /** Shows a visitor every entry, in an object that it must not keep. */
    void forEach(Consumer<Entry> visitor) {
        Arrays.stream(directory)
                .distinct()
                .forEach(segment -> segment.removeIf(entry -> {
                    visitor.accept(entry);
                    return false;
                }));
    }

    long bytes() {
        return bytes.get();
    }

    /** Counts memory that the budget has granted, and that is about to be allocated. */
    void reserve(long granted) {
        bytes.addAndGet(granted);
    }

    boolean isInUse() {
        return users.get() > 0;
    }

    /** Gives some memory back, unless there is none to give or the table is just growing, and returns whether it did. */
    boolean shrink() {
        long before = bytes();
        resize(() -> {
            if (lent > 0 && !isInUse()) {
                annex = null;
                lent = 0;
                noteSize(segments);
            }
        });
        return bytes() < before || shrinkEntries();
    }

    /** Undoes the last step of growth. */
    private boolean shrinkEntries() {
        long before = bytes();
        resize(() -> {
            if (segments > 1) {
                int dropped = segments - 1;
                int half = directory.length / 2;
                Segment[] smaller = Arrays.copyOf(directory, dropped == half ? half : 2 * half);
                smaller[dropped % smaller.length] = directory[dropped - half];
                directory = smaller;
                noteSize(dropped);
            } else if (directory[0].buckets > FIRST_BUCKETS) {
                rehash(directory[0].buckets / 2);
            }
        });
        return bytes() < before;
    }

    private Segment segmentOf(long hash) {
        Segment[] present = directory;
        return present[(int) hash & (present.length - 1)];
    }

    private void resize(Runnable change) {
        if (resizing.tryLock()) {
            try {
                change.run();
            } catch (OutOfMemoryError full) {
                // The table stays as large as it is.
                noteSize(segments);
                writesToGrow = Long.MAX_VALUE;
            } finally {
                resizing.unlock();
            }
        }
    }

    private void grow() {
        Segment first = directory[0];
        long step = Segment.bytes(first.buckets, first.keepsObjects());
        boolean doubles = segments == 1 && first.buckets < MAX_BUCKETS && 2 * step <= budget.limit / STEPS_PER_BUDGET;
        isAtItsLimit = !budget.grant(this, step);
        if (isAtItsLimit) {
            writesToGrow = writes.get() + slots();
        } else if (doubles) {
            rehash(2 * first.buckets + 1);
        } else {
            split();
        }
    }

    private void rehash(int buckets) {
        Segment resized = new Segment(buckets, directory[0].keepsObjects());
        forEach(entry -> resized.write(entry, entry.hash(), isRoomy));
        directory = new Segment[] {resized};
        noteSize(1);
    }

    private void split() {
        int half = Integer.highestOneBit(segments);
        Segment old = directory[segments - half];
        Segment sibling = new Segment(old.buckets, old.keepsObjects());
        Segment[] larger = Arrays.copyOf(directory, 2 * half);
        if (segments == half) {
            System.arraycopy(directory, 0, larger, half, half);
        }
        larger[segments] = sibling;
        directory = larger;
        // Until an entry has moved, a search for it misses.
        old.removeIf(entry -> {
            long hash = entry.hash();
            boolean moves = (hash & half) != 0;
            if (moves) {
                sibling.write(entry, hash, isRoomy);
            }
            return moves;
        });
        noteSize(segments + 1);
    }

    private void restartWithObjects() {
        if (!directory[0].keepsObjects()) {
            directory = firstDirectory(true);
            noteSize(1);
        }
    }

    private Segment[] firstDirectory(boolean keepsObjects) {
        long affordable = budget.limit / Segment.bytes(0, keepsObjects) - 1;
        return new Segment[] {new Segment((int) Math.max(1, Math.min(FIRST_BUCKETS, affordable)), keepsObjects)};
    }

    private void noteSize(int segmentCount) {
        Segment first = directory[0];
        segments = segmentCount;
        bytes.set(lent + segmentCount * Segment.bytes(first.buckets, first.keepsObjects()));
        long wanted =
                isRoomy || slots() < 2 * FEWEST_LARGE_BUCKETS ? slots() / 2 : WRITES_PER_SLOT_WHEN_LARGE * slots();
        // A table that has fallen behind catches up in steps, between which its workers look at the clock.
        writesToGrow = Math.max(wanted, writes.get() + first.buckets / 8);
    }

    private long slots() {
        return 2L * segments * directory[0].buckets;
    }
}
