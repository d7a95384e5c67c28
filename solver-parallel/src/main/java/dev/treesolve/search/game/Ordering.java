package dev.treesolve.search.game;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The order in which one position's moves are tried: the transposition table's move, and then the others, either as the
 * game lists them or <em>ranked</em> by the {@link Guide} or by merit.
 *
 * <p>Threading: for one thread at a time.
 */
final class Ordering {
    static final int NO_HINT = -1;

    private static final int INDEX_BITS = 10;

    /** Ranking takes time that is quadratic in the moves tried. */
    static final int MAX_RANKED = 1 << INDEX_BITS;

    // A promise is kept in the bits of an int that an index leaves.
    private static final float PROMISE_SCALE = 1 << 12;
    private static final int MOST_PROMISE = 1 << (Integer.SIZE - INDEX_BITS - 2);

    private int hint;

    /** The number of moves if they are ranked, and otherwise 0. */
    private int ranked;

    /** Each move's promise, above its complemented index. Only the first {@link #sorted} are in order yet. */
    private int[] queue = {};

    private int sorted;

    /** By index. */
    private long[] merits = {};

    /** Takes the game's own order, after a hinted move. */
    void reset(int hintedMove) {
        hint = hintedMove;
        ranked = 0;
    }

    /** Moves of equal promise stay in the game's order. */
    void rank(int count, float[] promises) {
        makeRoom(count);
        for (int move = 0; move < count; move++) {
            int promise = Math.max(-MOST_PROMISE, Math.min(MOST_PROMISE, (int) (promises[move] * PROMISE_SCALE)));
            queue[move] = promise << INDEX_BITS | indexBits(move);
        }
        if (hint != NO_HINT) {
            queue[hint] = (Integer.MAX_VALUE & -MAX_RANKED) | indexBits(hint);
        }
        ranked = count;
        sorted = 0;
    }

    /** Returns room for the merits of so many moves, which the caller fills in before it calls {@link #sortByMerit}. */
    long[] merits(int count) {
        if (merits.length < count) {
            merits = new long[count];
        }
        return merits;
    }

    /** A hinted move stays first, and moves of equal merit stay in their present order. */
    void sortByMerit(int count) {
        makeRoom(count);
        int first = hint == NO_HINT ? 0 : 1;
        for (int place = 0; place < count; place++) {
            int move = moveAt(place);
            int gap = place;
            for (; gap > first && merits[indexBits(queue[gap - 1])] < merits[move]; gap--) {
                queue[gap] = queue[gap - 1];
            }
            queue[gap] = indexBits(move);
        }
        ranked = count;
        sorted = count;
    }

    int moveAt(int place) {
        if (ranked == 0) {
            return hint <= 0 || place > hint ? place : place == 0 ? hint : place - 1;
        }
        // Most nodes need only a move or two, so this is a selection sort that goes no further than it must.
        for (; sorted <= place; sorted++) {
            int best = queue[sorted];
            for (int later = sorted + 1; later < ranked; later++) {
                int rival = queue[later];
                queue[later] = Math.min(best, rival);
                best = Math.max(best, rival);
            }
            queue[sorted] = best;
        }
        return indexBits(queue[place]);
    }

    /** Returns the moves that come before the rest of the game's own order. */
    List<Integer> front() {
        if (ranked == 0) {
            return hint <= 0 ? List.of() : List.of(hint);
        }
        return IntStream.range(0, ranked).mapToObj(this::moveAt).toList();
    }

    /** Puts the moves from some place on in the order of a list of all moves. */
    void reorder(int firstPlace, List<Integer> moves) {
        List<Integer> before =
                IntStream.range(0, firstPlace).mapToObj(this::moveAt).toList();
        queue = Stream.concat(before.stream(), moves.stream())
                .distinct()
                .mapToInt(Ordering::indexBits)
                .toArray();
        ranked = queue.length;
        sorted = ranked;
    }

    private void makeRoom(int count) {
        if (queue.length < count) {
            queue = new int[count];
        }
    }

    /** Turns an index into the low bits of its place in the queue, and back. */
    private static int indexBits(int number) {
        return ~number & (MAX_RANKED - 1);
    }
}
