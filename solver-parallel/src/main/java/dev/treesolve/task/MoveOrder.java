package dev.treesolve.task;

import dev.treesolve.array.bits.SplitMix;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The order in which a node's moves are tried, as one word. Up to 16 moves, the word lists them, four bits each. For
 * more, it keys a shuffle that an instance of this class deals one move at a time, so that a node that is cut early
 * never pays for its width. Both are uniform. Past 65,536 moves only the starting point is random, to bound memory.
 *
 * <p>Threading: an instance is for one thread at a time. It only caches: an order and a position decide the move.
 */
public final class MoveOrder {
    public static final long LEFT_TO_RIGHT = 0xFEDCBA9876543210L;

    private static final long RIGHT_TO_LEFT = 0x0123456789ABCDEFL;
    private static final int MAX_LISTED = 16;
    private static final int MAX_DEALT = 1 << 16;

    /** Steps past a collision. The places dealt so far form one long run, which a stride of 1 would walk through. */
    private static final int STRIDE = 40_503;

    private static final long[] NO_DECK = {};

    /**
     * The places of a shuffle whose moves have changed, as a hash table, so that memory follows the moves dealt and
     * not the node's width: {@code | number of the deal: 32 | place: 16 | move: 16 |}.
     */
    private long[] deck = NO_DECK;

    private long deckOrder;
    private int deckCount;
    private int deal;
    private int dealt;

    /** Returns the key for a search seed. Generators use draw 0, and the two must be independent for equal seeds. */
    public static long key(long seed) {
        return SplitMix.draw(seed, 1);
    }

    public static long shuffled(long key, long node, int count) {
        long random = SplitMix.draw(key, node);
        if (count == 2) {
            return 0x10 ^ (random >> 63 & 0x11);
        }
        return isListed(count) ? listed(random, count) : random;
    }

    /** Returns all ones if {@link #shuffled} swaps a node's two moves, and otherwise 0. */
    public static long swapsTwo(long key, long node) {
        return SplitMix.draw(key, node) >> 63;
    }

    /** Returns the moves from left to right, or from right to left if {@code backwards} is all ones. */
    public static long eitherWay(long backwards, int count) {
        return LEFT_TO_RIGHT ^ (backwards & (LEFT_TO_RIGHT ^ RIGHT_TO_LEFT >>> -(Math.min(count, MAX_LISTED) << 2)));
    }

    /** Returns the moves of a listed node from left to right, but with one brought to the front. */
    public static long startingWith(int move) {
        long before = (1L << (move << 2)) - 1;
        return (LEFT_TO_RIGHT & ~(before << 4 | 0xF)) | (LEFT_TO_RIGHT & before) << 4 | move;
    }

    public static List<Integer> asList(long order, int count) {
        MoveOrder dealer = new MoveOrder();
        return IntStream.range(0, count)
                .mapToObj(position -> dealer.move(order, count, position))
                .toList();
    }

    /** Returns an instance for each height up to {@code maxHeight}. */
    public static MoveOrder[] byHeight(int maxHeight) {
        MoveOrder[] orders = new MoveOrder[maxHeight + 1];
        Arrays.setAll(orders, height -> new MoveOrder());
        return orders;
    }

    /** Returns whether so few moves need no instance. */
    public static boolean isListed(int count) {
        return count <= MAX_LISTED;
    }

    public static int listedMove(long order, int position) {
        return (int) (order >>> (position << 2)) & 0xF;
    }

    public int move(long order, int count, int position) {
        if (isListed(count)) {
            return listedMove(order, position);
        }
        if (order == LEFT_TO_RIGHT || order == RIGHT_TO_LEFT) {
            return order == LEFT_TO_RIGHT ? position : count - 1 - position;
        }
        return count <= MAX_DEALT ? deal(order, count, position) : (int) (((order >>> 2) + position) % count);
    }

    /** Fisher and Yates' shuffle, with the digits of one draw. */
    private static long listed(long random, int count) {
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

    /** The same shuffle, carried only as far as is asked for. */
    private int deal(long order, int count, int position) {
        if (order != deckOrder || count != deckCount) {
            deckOrder = order;
            deckCount = count;
            dealt = 0;
            deck = ++deal == 0 ? NO_DECK : deck;
            deal = deal == 0 ? 1 : deal;
        }
        for (; dealt <= position; dealt++) {
            // Each move dealt takes two entries. With an entry for every place, none can collide.
            if (deck.length < Math.min(count, 4 * (dealt + 1))) {
                growDeck();
            }
            int picked = dealt + SplitMix.below(SplitMix.draw(order, dealt), count - dealt);
            int displaced = moveAt(dealt);
            put(dealt, moveAt(picked));
            put(picked, displaced);
        }
        return moveAt(position);
    }

    private int moveAt(int place) {
        long entry = deck[slotOf(place)];
        return isOfThisDeal(entry) ? (char) entry : place;
    }

    private void put(int place, int move) {
        deck[slotOf(place)] = (long) deal << 32 | (long) place << 16 | move;
    }

    private int slotOf(int place) {
        int slot = place & (deck.length - 1);
        while (isOfThisDeal(deck[slot]) && (char) (deck[slot] >>> 16) != place) {
            slot = (slot + STRIDE) & (deck.length - 1);
        }
        return slot;
    }

    private boolean isOfThisDeal(long entry) {
        return (int) (entry >>> 32) == deal;
    }

    private void growDeck() {
        long[] old = deck;
        deck = new long[Math.max(2 * MAX_LISTED, 2 * old.length)];
        for (long entry : old) {
            if (isOfThisDeal(entry)) {
                put((char) (entry >>> 16), (char) entry);
            }
        }
    }
}
