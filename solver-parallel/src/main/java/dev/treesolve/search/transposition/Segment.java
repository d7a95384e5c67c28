package dev.treesolve.search.transposition;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A fixed array of remembered positions. A key has a bucket of two slots, and a new one takes the slot that is worth
 * less: an entry is worth the work that it saves, and loses worth as it ages.
 *
 * <pre>
 * word 0     | version: 31 | locked: 1 | generation: 6 | form: 2 | mover: 2 | log of work: 6 | move: 16 |
 * words 1-2  the whole key
 * word 3     | upper: 32 | lower: 32 |, or, as the form says, one bound that needs all 64 bits
 * </pre>
 *
 * <p>Threading: thread-safe, and never blocks. Word 0 is a sequence lock. A writer that finds it taken gives up, and a
 * reader that sees it change reports a miss, so a race can lose an entry but never tear one.
 */
final class Segment {
    private static final int BUCKET_BYTES = 64;

    /** With a guess at the key objects that a bucket keeps alive. */
    private static final int OBJECT_BUCKET_BYTES = 320;

    /**
     * An array's header takes 16 bytes, so with this padding a bucket is one cache line wherever the array starts on
     * one. G1 places large arrays so; other collectors promise nothing.
     */
    private static final int PADDING_WORDS = 6;

    /** An entry that is a generation older must have saved four times the work to be worth as much. */
    private static final int WORTH_LOST_PER_GENERATION = 2;

    /** In a roomy table, a key whose bucket is full tries the next ones, up to so many in all. */
    private static final int BUCKETS_TRIED = 3;

    /** Key objects with one hash code go further, so that they need not evict each other. */
    private static final int BUCKETS_TRIED_FOR_ONE_HASH = 16;

    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int SLOT_WORDS = 4;
    private static final long MOVE = 0xFFFF;
    private static final int WORK_SHIFT = 16;
    private static final long WORK = 0x3FL << WORK_SHIFT;
    private static final int MOVER_SHIFT = 22;

    /** 0 in an empty slot, and otherwise 1 less an entry's side. */
    private static final long MOVER = 3L << MOVER_SHIFT;

    private static final long ONLY_LOWER = 1L << 24;
    private static final long ONLY_UPPER = 1L << 25;
    private static final int GENERATION_SHIFT = 26;
    private static final int GENERATION = 0x3F;
    private static final long LOCKED = 1L << 32;

    final int buckets;
    private final long[] words;
    private final @Nullable Object @Nullable [] keyObjects;

    Segment(int buckets, boolean keepsObjects) {
        this.buckets = buckets;
        this.words = new long[PADDING_WORDS + 2 * SLOT_WORDS * buckets];
        this.keyObjects = keepsObjects ? new Object[words.length / SLOT_WORDS] : null;
    }

    static long bytes(int buckets, boolean keepsObjects) {
        return (buckets + 1L) * (keepsObjects ? OBJECT_BUCKET_BYTES : BUCKET_BYTES);
    }

    boolean keepsObjects() {
        return keyObjects != null;
    }

    /** Fills in what is known of an entry's position, and returns whether anything is. */
    boolean read(Entry entry, long hash, boolean spills) {
        int bucket = bucketOf(hash);
        if (spills) {
            return readSpilt(entry, bucket);
        }
        if (mayHold(bucket, entry)) {
            return readSlot(bucket, entry);
        }
        return mayHold(bucket + SLOT_WORDS, entry) && readSlot(bucket + SLOT_WORDS, entry);
    }

    /** Adds an entry's bounds to those known. */
    void write(Entry entry, long hash, boolean spills) {
        if (entry.keyObject != null && keyObjects == null) {
            return;
        }
        int slot = spills ? spiltSlotFor(entry, hash) : slotFor(entry, hash);
        long header = words[slot];
        if ((header & LOCKED) != 0 || !WORDS.compareAndSet(words, slot, header, header | LOCKED)) {
            return;
        }
        // Without this fence, a weakly ordered processor may show a reader the new key before it shows the lock.
        VarHandle.storeStoreFence();
        long lower = entry.lower;
        long upper = entry.upper;
        long work = (long) (Long.SIZE - Long.numberOfLeadingZeros(entry.work)) << WORK_SHIFT;
        if (holds(slot, header, entry)) {
            lower = Math.max(lower, lower(header, words[slot + 3]));
            upper = Math.min(upper, upper(header, words[slot + 3]));
            work = Math.max(work, header & WORK);
        }
        words[slot + 1] = entry.key[0];
        words[slot + 2] = entry.key[1];
        if (keyObjects != null) {
            keyObjects[slot / SLOT_WORDS] = entry.keyObject;
        }
        long form = 0;
        if (fitsHalfAWord(lower) && fitsHalfAWord(upper)) {
            words[slot + 3] = saturated(upper) << Integer.SIZE | (saturated(lower) & 0xFFFFFFFFL);
        } else {
            form = entry.lower == Long.MIN_VALUE ? ONLY_UPPER : ONLY_LOWER;
            words[slot + 3] = form == ONLY_UPPER ? upper : lower;
        }
        long version = (header & -LOCKED) + 2 * LOCKED;
        long generation = (long) (entry.generation & GENERATION) << GENERATION_SHIFT;
        WORDS.setRelease(words, slot, version | generation | form | moverOf(entry) | work | (entry.move & MOVE));
    }

    /** Shows a visitor every entry that is not just being written, and forgets those for which it returns true. */
    void removeIf(Predicate<Entry> visitor) {
        Entry entry = new Entry();
        for (int slot = PADDING_WORDS; slot < words.length; slot += SLOT_WORDS) {
            long header = words[slot];
            entry.key[0] = words[slot + 1];
            entry.key[1] = words[slot + 2];
            entry.keyObject = keyObjects == null ? null : keyObjects[slot / SLOT_WORDS];
            entry.side = 1 - ((header & MOVER) >>> MOVER_SHIFT);
            entry.generation = (int) (header >>> GENERATION_SHIFT);
            if ((header & MOVER) != 0 && (header & LOCKED) == 0 && readSlot(slot, entry) && visitor.test(entry)) {
                WORDS.compareAndSet(words, slot, header, (header & -LOCKED) + 2 * LOCKED);
            }
        }
    }

    private int bucketOf(long hash) {
        return PADDING_WORDS + (int) (((hash >>> Integer.SIZE) * buckets) >>> Integer.SIZE) * 2 * SLOT_WORDS;
    }

    private int slotFor(Entry entry, long hash) {
        int first = bucketOf(hash);
        int second = first + SLOT_WORDS;
        if (mayHold(first, entry)) {
            return first;
        }
        return mayHold(second, entry) || worth(second, entry) < worth(first, entry) ? second : first;
    }

    private boolean readSpilt(Entry entry, int home) {
        for (int bucket = home, tried = 1; ; bucket = after(bucket), tried++) {
            int second = bucket + SLOT_WORDS;
            if ((mayHold(bucket, entry) && readSlot(bucket, entry))
                    || (mayHold(second, entry) && readSlot(second, entry))) {
                return true;
            }
            if (!spillsOver(bucket, tried, entry)) {
                return false;
            }
        }
    }

    private int spiltSlotFor(Entry entry, long hash) {
        int cheapest = bucketOf(hash);
        for (int bucket = cheapest, tried = 1; ; bucket = after(bucket), tried++) {
            for (int slot = bucket; slot < bucket + 2 * SLOT_WORDS; slot += SLOT_WORDS) {
                if (holds(slot, words[slot], entry)) {
                    return slot;
                }
                cheapest = worth(slot, entry) < worth(cheapest, entry) ? slot : cheapest;
            }
            if (!spillsOver(bucket, tried, entry)) {
                return cheapest;
            }
        }
    }

    private boolean spillsOver(int bucket, int tried, Entry entry) {
        int second = bucket + SLOT_WORDS;
        if (tried < BUCKETS_TRIED) {
            return (words[bucket] & MOVER) != 0 && (words[second] & MOVER) != 0;
        }
        return tried < BUCKETS_TRIED_FOR_ONE_HASH && (mayHold(bucket, entry) || mayHold(second, entry));
    }

    private int after(int bucket) {
        return bucket + 2 * SLOT_WORDS < words.length ? bucket + 2 * SLOT_WORDS : PADDING_WORDS;
    }

    private int worth(int slot, Entry newcomer) {
        long header = words[slot];
        int age = (newcomer.generation - (int) (header >>> GENERATION_SHIFT)) & GENERATION;
        int work = (int) ((header & WORK) >>> WORK_SHIFT);
        return (header & MOVER) == 0 ? Integer.MIN_VALUE : work - WORTH_LOST_PER_GENERATION * age;
    }

    /** A first look, outside the lock. */
    private boolean mayHold(int slot, Entry entry) {
        return ((words[slot + 1] ^ entry.key[0]) | (words[slot + 2] ^ entry.key[1])) == 0;
    }

    private boolean readSlot(int slot, Entry entry) {
        long header = (long) WORDS.getAcquire(words, slot);
        boolean sameWords = mayHold(slot, entry) && (header & (MOVER | LOCKED)) == moverOf(entry);
        long bounds = words[slot + 3];
        Object keyObject = keyObjects == null ? null : keyObjects[slot / SLOT_WORDS];
        VarHandle.acquireFence();
        if (!sameWords
                || header != (long) WORDS.getOpaque(words, slot)
                || !Objects.equals(entry.keyObject, keyObject)) {
            return false;
        }
        entry.lower = lower(header, bounds);
        entry.upper = upper(header, bounds);
        entry.move = (int) (header & MOVE);
        entry.work = 1L << ((header & WORK) >>> WORK_SHIFT) >>> 1;
        return true;
    }

    private boolean holds(int slot, long header, Entry entry) {
        return mayHold(slot, entry)
                && (header & MOVER) == moverOf(entry)
                && (keyObjects == null || Objects.equals(entry.keyObject, keyObjects[slot / SLOT_WORDS]));
    }

    private static long moverOf(Entry entry) {
        return (1 - entry.side) << MOVER_SHIFT;
    }

    /** The ends of an int's range stand for those of a long's. */
    private static boolean fitsHalfAWord(long bound) {
        return (bound > Integer.MIN_VALUE && bound < Integer.MAX_VALUE)
                || bound == Long.MIN_VALUE
                || bound == Long.MAX_VALUE;
    }

    private static long saturated(long bound) {
        return bound == (int) bound ? bound : bound >> 63 ^ Integer.MAX_VALUE;
    }

    private static long lower(long header, long bounds) {
        if ((header & (ONLY_LOWER | ONLY_UPPER)) != 0) {
            return (header & ONLY_LOWER) != 0 ? bounds : Long.MIN_VALUE;
        }
        return widened((int) bounds);
    }

    private static long upper(long header, long bounds) {
        if ((header & (ONLY_LOWER | ONLY_UPPER)) != 0) {
            return (header & ONLY_UPPER) != 0 ? bounds : Long.MAX_VALUE;
        }
        return widened((int) (bounds >> Integer.SIZE));
    }

    private static long widened(int bound) {
        return bound == Integer.MIN_VALUE ? Long.MIN_VALUE : bound == Integer.MAX_VALUE ? Long.MAX_VALUE : bound;
    }
}
