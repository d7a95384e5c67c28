package dev.treesolve.task;

import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the cost of a choice from growing with the depth. The open tree is cut every {@link #LEVELS} levels into subtrees,
 * called <em>bands</em>. The {@link SplitPolicy} weighs each band as if its top were the root, so a change outdates a path
 * of at most that length. Most trees are a single band.
 *
 * <p>This is the queue of the bands that may have work: first the outdated ones, and then the rest by their best offers.
 *
 * <p>Threading: guarded by the {@link Frontier}.
 */
final class Bands {
    static final int LEVELS = 64;

    private static final float OUTDATED = Float.POSITIVE_INFINITY;

    /** A band's place in the queue. Of equal chances the shallower comes first, since its moves tend to be larger. */
    record Ticket(OpenNode top, float chance, long number) implements Comparable<Ticket> {
        @Override
        public int compareTo(Ticket other) {
            int order = Float.compare(other.chance, chance);
            order = order != 0 ? order : Integer.compare(top.depth, other.top.depth);
            return order != 0 ? order : Long.compare(number, other.number);
        }
    }

    private final OpenNode root;
    private final NavigableSet<Ticket> queue = new TreeSet<>();
    private long tickets;

    Bands(OpenNode root) {
        this.root = root;
    }

    boolean isTop(OpenNode node) {
        return node == root || node.depth % LEVELS == 0;
    }

    /** Forgets all but the root, for a new pass. */
    void reset() {
        queue.clear();
        root.offers.isCurrent = true;
        outdate(root);
    }

    /** Notes that the best offers below a node, and below its ancestors in the band, must be worked out again. */
    void outdate(OpenNode changed) {
        for (OpenNode node = changed; node.offers.isCurrent; node = Objects.requireNonNull(node.parent)) {
            node.offers.isCurrent = false;
            if (isTop(node)) {
                enqueue(node, OUTDATED);
                return;
            }
        }
    }

    /** Gives a band its place in the queue, by the chance that its best offer is needed. */
    void enqueue(OpenNode top, float chance) {
        dequeue(top);
        top.offers.ticket = new Ticket(top, chance, tickets++);
        queue.add(top.offers.ticket);
    }

    /** Takes a node's band out of the queue, if the node is the top of one that is there. */
    void dequeue(OpenNode node) {
        if (node.offers.ticket != null) {
            queue.remove(node.offers.ticket);
            node.offers.ticket = null;
        }
    }

    @Nullable
    Ticket first() {
        return queue.isEmpty() ? null : queue.first();
    }

    int size() {
        return queue.size();
    }

    /** Returns whether some band is known to have an offer, without weighing any. */
    boolean haveAKnownOffer() {
        return !queue.isEmpty() && queue.last().chance < OUTDATED;
    }
}
