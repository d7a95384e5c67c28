package dev.treesolve.search.transposition;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The memory that some transposition tables share. When it is used up, a table that wants to grow takes from tables that
 * no job is using, and then from any that has over twice its own size. So the first solve to come cannot starve the rest.
 *
 * <p>Threading: thread-safe.
 */
public final class MemoryBudget {
    private static final int SIDE_SHARE = 32;

    final long limit;

    /** The tables that have grown. One that nothing else refers to gives its memory back by itself. */
    private final Set<Transpositions> tables = Collections.newSetFromMap(new WeakHashMap<>());

    private @Nullable MemoryBudget side;
    private long lent;

    public MemoryBudget(long limit) {
        this.limit = limit;
    }

    /** Returns the limit that suits this JVM: a quarter of its heap, and at most 2 GiB. */
    public static long defaultBytes() {
        return Math.min(1L << 31, Runtime.getRuntime().maxMemory() / 4);
    }

    /** Returns a further budget, a 32nd the size of this, for the tables of side searches. */
    synchronized MemoryBudget side() {
        if (side == null) {
            side = new MemoryBudget(limit / SIDE_SHARE);
        }
        return side;
    }

    /** Reserves more memory for a table, if there is any to be had, and returns whether there was. */
    synchronized boolean grant(Transpositions asker, long bytes) {
        tables.add(asker);
        boolean isFree = makeRoom(asker, asker.bytes(), bytes);
        asker.reserve(isFree ? bytes : 0);
        return isFree;
    }

    private boolean makeRoom(@Nullable Transpositions asker, long held, long bytes) {
        while (used() + bytes > limit) {
            Optional<Transpositions> donor = tables.stream()
                    .filter(table -> table != asker && (!table.isInUse() || table.bytes() > 2 * (held + bytes)))
                    .max(Comparator.comparing((Transpositions table) -> !table.isInUse())
                            .thenComparingLong(Transpositions::bytes));
            if (donor.isEmpty()) {
                return false;
            }
            if (!donor.get().shrink()) {
                if (donor.get().isInUse()) {
                    return false;
                }
                // An idle table that is as small as it can be joins again if it ever grows.
                tables.remove(donor.get());
            }
        }
        return true;
    }

    /** Does the same as {@link #grant} for something other than a table, which must give the memory back. */
    public synchronized boolean lend(long bytes) {
        boolean isFree = makeRoom(null, lent, bytes);
        lent += isFree ? bytes : 0;
        return isFree;
    }

    public synchronized void takeBack(long bytes) {
        lent -= bytes;
    }

    synchronized long used() {
        return lent + tables.stream().mapToLong(Transpositions::bytes).sum();
    }
}
