package dev.treesolve.retrograde.table;

/**
 * Passes the codes that one task finds on to their shards. Neighbouring positions lead to neighbouring codes, so each
 * group of 64 first waits in a small cache to be joined by others. Groups then go in batches, so a shard is seldom locked.
 *
 * <p>Threading: for one thread.
 */
public final class ShardRouter {
    private static final int BATCH_WORDS = 128;
    private static final int CACHE_BITS = 9;

    /** Takes some groups of one shard, as pairs of a prefix and a mask. It is called from many threads. */
    public interface Receiver {
        void receive(int shard, long[] groups, int from, int to);
    }

    private final Expander expander;

    private final Receiver receiver;
    private final long[] cache = new long[2 << CACHE_BITS];
    private long[] waiting = {};
    private int[] counts = {};
    private int shards;

    public ShardRouter(Expander expander, Receiver receiver) {
        this.expander = expander;
        this.receiver = receiver;
    }

    /** Adds some codes. The number of shards may change only after a {@link #flush}. */
    void add(long[] codes, int from, int to, int shardCount) {
        shards = shardCount;
        if (counts.length < shards) {
            waiting = new long[shards * BATCH_WORDS];
            counts = new int[shards];
        }
        for (int index = from; index < to; index++) {
            long prefix = codes[index] >>> 6;
            int slot = 2 * CodeSet.hash(prefix, Long.SIZE - CACHE_BITS);
            if (cache[slot] != prefix) {
                evict(slot);
                cache[slot] = prefix;
            }
            cache[slot + 1] |= 1L << codes[index];
        }
    }

    /** Adds all that some positions lead to. */
    public void addSuccessors(SortedCodes codes, int shardCount) {
        for (int first = 0; first < codes.count(); first += SortedCodes.BLOCK) {
            addSuccessors(codes, first, shardCount);
        }
    }

    /** Does the same for the block that starts at a place. */
    void addSuccessors(SortedCodes codes, int first, int shardCount) {
        expander.expand(codes, first);
        add(expander.successors.codes, 0, expander.successors.size, shardCount);
    }

    public void flush() {
        for (int slot = 0; slot < cache.length; slot += 2) {
            evict(slot);
        }
        for (int shard = 0; shard < shards; shard++) {
            if (counts[shard] > 0) {
                flush(shard);
            }
        }
    }

    private void evict(int slot) {
        if (cache[slot + 1] == 0) {
            return;
        }
        int shard = Shard.of(cache[slot] << 6, shards);
        waiting[shard * BATCH_WORDS + counts[shard]] = cache[slot];
        waiting[shard * BATCH_WORDS + counts[shard] + 1] = cache[slot + 1];
        cache[slot + 1] = 0;
        counts[shard] += 2;
        if (counts[shard] == BATCH_WORDS) {
            flush(shard);
        }
    }

    private void flush(int shard) {
        receiver.receive(shard, waiting, shard * BATCH_WORDS, shard * BATCH_WORDS + counts[shard]);
        counts[shard] = 0;
    }
}
