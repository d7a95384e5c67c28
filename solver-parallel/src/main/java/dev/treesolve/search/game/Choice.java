package dev.treesolve.search.game;

/**
 * A position as the {@link Policy} sees it: the codes of its moves, and the contexts in which they are judged. A {@link
 * Line} fills it in, and uses it again for the next position at the same ply.
 *
 * <p>Threading: for one thread at a time.
 */
final class Choice {
    /** 0 if the first player moves, and 1 if the second does. */
    int mover;

    /** The number of moves, or 0 if there are too many to rank. */
    int count;

    // By move.
    int[] hashes = {};
    int[] codes = {};
    float[] scores = {};
    private float[] chances = {};

    /** Hashes of the contexts: first the broad ones, which many positions share, and then the narrow ones. */
    final int[] contexts = new int[2 * Line.PLIES_IN_CONTEXT];

    int broadContexts;
    int allContexts;

    /** If not, there are only four contexts, all of them broad. */
    boolean isDetailed;

    // Hashes of sets: the legal moves, and by player the moves that led here, in whatever order.
    int legal;
    final int[] played = new int[2];

    /** The hash of the move that led here if it can be played again at once, and otherwise -1. */
    int repeatable = -1;

    /** Whether the moves are tried in the policy's order, and not the game's. */
    boolean followsPolicy;

    /** The ply of the {@link Trial}'s sample that this position lies in, or -1. */
    int sampledAt;

    void resize(int moves) {
        count = moves;
        if (codes.length < moves) {
            hashes = new int[moves];
            codes = new int[moves];
            scores = new float[moves];
            chances = new float[moves];
        }
    }

    /** Returns the softmax of the scores, which a lower {@code sharpness} makes more even. The array is used again. */
    float[] chances(float sharpness) {
        float highest = scores[favourite()];
        float total = 0;
        for (int move = 0; move < count; move++) {
            chances[move] = roughExp((scores[move] - highest) * sharpness);
            total += chances[move];
        }
        float scale = 1 / total;
        for (int move = 0; move < count; move++) {
            chances[move] *= scale;
        }
        return chances;
    }

    int favourite() {
        int best = 0;
        for (int move = 1; move < count; move++) {
            best = scores[move] > scores[best] ? move : best;
        }
        return best;
    }

    /** Returns (1 + x / 32) to the 32nd power, for an x of at most 0. That is near enough, and far faster than Math.exp. */
    static float roughExp(float x) {
        float power = 1 + (x < -24 ? -24 : x) / 32;
        for (int squarings = 0; squarings < 5; squarings++) {
            power *= power;
        }
        return power;
    }
}
