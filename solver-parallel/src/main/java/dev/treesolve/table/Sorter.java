package dev.treesolve.table;

/**
 * One task's pigeonholes, which pass codes on to their shards in batches, so that a shard is locked seldom.
 *
 * <p>Threading: for one thread.
 */
final class Sorter {
    private static final int BATCH = 256;

    /** Takes some codes of one shard. It is called from many threads. */
    interface Receiver {
        void receive(int shard, long[] codes, int from, int to);
    }

    final Expander expander;

    private final Receiver receiver;
    private long[] waiting = {};
    private int[] counts = {};

    Sorter(Expander expander, Receiver receiver) {
        this.expander = expander;
        this.receiver = receiver;
    }

    /** The number of shards may change only after a {@link #flush}. */
    void add(long[] codes, int count, int shards) {
        if (counts.length < shards) {
            waiting = new long[shards * BATCH];
            counts = new int[shards];
        }
        for (int index = 0; index < count; index++) {
            int shard = Shard.of(codes[index], shards);
            int held = counts[shard]++;
            waiting[shard * BATCH + held] = codes[index];
            if (held == BATCH - 1) {
                flush(shard);
            }
        }
    }

    void addSuccessors(int shards) {
        add(expander.successors.codes, expander.successors.size, shards);
    }

    void flush() {
        for (int shard = 0; shard < counts.length; shard++) {
            if (counts[shard] > 0) {
                flush(shard);
            }
        }
    }

    private void flush(int shard) {
        receiver.receive(shard, waiting, shard * BATCH, shard * BATCH + counts[shard]);
        counts[shard] = 0;
    }
}
