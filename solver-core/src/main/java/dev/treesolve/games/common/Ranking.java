package dev.treesolve.games.common;

/** Keeps a few moves in order of promise. Each is an int: its promise, above the 8 bits of its square. */
public final class Ranking {
    private static final int SQUARE_BITS = 8;

    private Ranking() {}

    /** Adds a move to the {@code count} that start at {@code first}. */
    public static void insert(int[] moves, int first, int count, int promise, int square) {
        int move = promise << SQUARE_BITS | square;
        // Without a branch on the comparison, which could not be predicted.
        for (int place = first; place < first + count; place++) {
            int rival = moves[place];
            moves[place] = Math.max(move, rival);
            move = Math.min(move, rival);
        }
        moves[first + count] = move;
    }

    public static int square(int move) {
        return move & ((1 << SQUARE_BITS) - 1);
    }

    public static int promise(int move) {
        return move >> SQUARE_BITS;
    }
}
