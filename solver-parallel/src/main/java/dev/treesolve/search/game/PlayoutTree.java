package dev.treesolve.search.game;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of Monte Carlo search, in a hash table of bounded size, so that transpositions share one. A key has two slots,
 * and a new node takes that of the one with fewer visits.
 *
 * <p>Threading: any threads may use it at once, without locks. A race can lose a node.
 */
final class PlayoutTree {
    private static final int BYTES_PER_SLOT = 512;

    private final @Nullable PlayoutNode[] slots;
    private final AtomicLong bytesLeft;

    /** @param smaller has the nodes to start with */
    PlayoutTree(long bytes, @Nullable PlayoutTree smaller) {
        this.slots = new PlayoutNode[Integer.highestOneBit((int) (bytes / BYTES_PER_SLOT))];
        this.bytesLeft = new AtomicLong(bytes - (long) Long.BYTES * slots.length);
        if (smaller != null) {
            Arrays.stream(smaller.slots).filter(Objects::nonNull).forEach(this::add);
        }
    }

    @Nullable
    PlayoutNode find(long key, int count) {
        int slot = (int) key & (slots.length - 1);
        PlayoutNode node = slots[slot];
        node = node != null && node.key == key ? node : slots[slot ^ 1];
        return node != null && node.key == key && node.count() == count ? node : null;
    }

    /** Keeps a node, if there is room for it. */
    void add(PlayoutNode node) {
        int slot = (int) node.key & (slots.length - 1);
        slot ^= visits(slots[slot ^ 1]) < visits(slots[slot]) ? 1 : 0;
        PlayoutNode old = slots[slot];
        long cost = node.bytes() - (old == null ? 0 : old.bytes());
        if (cost <= bytesLeft.get()) {
            bytesLeft.addAndGet(-cost);
            slots[slot] = node;
        }
    }

    private static int visits(@Nullable PlayoutNode node) {
        return node == null ? -1 : node.visits;
    }
}
