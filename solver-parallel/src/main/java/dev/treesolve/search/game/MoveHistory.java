package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;

/**
 * The history heuristic: how often each move has won a node, among the times that it was tried in nodes that were won.
 * Nodes that were lost say nothing, since there every move fails.
 *
 * <p>A move is known only by its <em>code</em>, a hash of it and its mover. Moves that collide share a rate.
 *
 * <p>Threading: any threads may use it at once, without locks. A race can lose an update, which costs no more than time.
 */
final class MoveHistory {
    private static final int MOVE_BITS = 12;
    private static final float TRIES_REMEMBERED = 1e6f;

    /** By move: the share of wins, less one half. A move that was never tried thus ranks in the middle. */
    private final float[] rates;

    private final float[] tries;

    MoveHistory() {
        this(new float[1 << MOVE_BITS], new float[1 << MOVE_BITS]);
    }

    private MoveHistory(float[] rates, float[] tries) {
        this.rates = rates;
        this.tries = tries;
    }

    /** Returns the code of a move that has a {@link MoveDigest}. */
    static int code(long digest, long side) {
        return (int) (SplitMix.draw(side, digest) >>> Integer.SIZE);
    }

    MoveHistory copy() {
        return new MoveHistory(rates.clone(), tries.clone());
    }

    /** Returns a number between -1 and 1, which is higher for a move that is likelier to win. */
    float promise(int move) {
        return rates[slotOf(move)];
    }

    /** Notes a move that was tried in a node that was won, by this move or a later one. */
    void learn(int move, boolean won) {
        int slot = slotOf(move);
        float surprise = (won ? 0.5f : -0.5f) - rates[slot];
        // This keeps the rate at (wins + 1) / (tries + 2).
        rates[slot] += surprise / (tries[slot] + 3);
        tries[slot] = Math.min(tries[slot] + 1, TRIES_REMEMBERED);
    }

    private static int slotOf(int move) {
        return move >>> -MOVE_BITS;
    }
}
