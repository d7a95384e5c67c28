package dev.treesolve.search;

import dev.treesolve.bits.SplitMix;

/**
 * The order in which a node's moves are tried, packed in one word. Up to 16 moves, the word lists them, four bits
 * each, and a shuffle is uniform. For more, it keys a pseudo-random permutation that is read one place at a time, so a
 * node that is cut early never pays for its width.
 */
final class MoveOrder {
    static final long LEFT_TO_RIGHT = 0xFEDCBA9876543210L;

    private static final int LISTED = 16;
    private static final int FEISTEL_ROUNDS = 4;

    private MoveOrder() {}

    /** Returns the key for a search seed. Generators use draw 0, and the two must be independent for equal seeds. */
    static long key(long seed) {
        return SplitMix.draw(seed, 1);
    }

    static long shuffled(long key, long node, int count) {
        long random = SplitMix.draw(key, node);
        if (count == 2) {
            return 0x10 ^ (random >> 63 & 0x11);
        }
        return count <= LISTED ? fisherYates(random, count) : random;
    }

    static int move(long order, int count, int position) {
        if (count <= LISTED) {
            return (int) (order >>> (position << 2)) & 0xF;
        }
        return order == LEFT_TO_RIGHT ? position : permuted(order, count, position);
    }

    private static long fisherYates(long random, int count) {
        long order = LEFT_TO_RIGHT;
        long digits = random;
        for (int choices = count; choices > 1; choices--) {
            int picked = SplitMix.below(digits, choices) << 2;
            int last = (choices - 1) << 2;
            long difference = (order >>> picked ^ order >>> last) & 0xF;
            order ^= difference << picked | difference << last;
            digits *= choices;
        }
        return order;
    }

    /** A Feistel network, repeated until it lands in range, and then a rotation that makes each place exactly fair. */
    private static int permuted(long key, int count, int position) {
        int half = (Integer.SIZE - Integer.numberOfLeadingZeros(count - 1) + 1) / 2;
        long mask = (1L << half) - 1;
        long place = position;
        do {
            for (int round = 0; round < FEISTEL_ROUNDS; round++) {
                long low = place & mask;
                place = low << half | ((place >>> half ^ SplitMix.draw(key, low * FEISTEL_ROUNDS + round)) & mask);
            }
        } while (place >= count);
        place += SplitMix.below(key, count);
        return (int) (place >= count ? place - count : place);
    }
}
