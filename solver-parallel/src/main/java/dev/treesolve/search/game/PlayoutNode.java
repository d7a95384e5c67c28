package dev.treesolve.search.game;

/**
 * What playouts have found out about one position and one null window. A result runs from -1 to 1, for the mover.
 *
 * <p>Threading: any threads may use it at once, without locks. Nothing here is more than advice, so a race does no harm.
 */
final class PlayoutNode {
    /** The weight of a playout that plays a move later on, against one that starts with it (RAVE). It fades as they add up. */
    private static final float LATER_WEIGHT = 0.3f;

    private static final float LATER_FADING = 0.01f;
    private static final float EXPLORATION = 0.5f;

    /** The share of the prior that is spread evenly, so that a move that the policy dislikes is still tried. */
    private static final float EVEN_PRIOR = 0.25f;

    /** The weight of the policy's own score in the order of the exact search. */
    private static final float POLICY_WEIGHT = 0.5f;

    final long key;

    // By move: the playouts that started with it, and those that played it at any time (all moves as first).
    private final float[] tries;
    private final float[] results;
    private final float[] laterTries;
    private final float[] laterResults;
    private final float[] priors;

    /** By move: whether it is known to fail. */
    private final boolean[] fails;

    /** By move: the steps that the exact search has spent on it, and the count at which to think again. */
    final long[] spent;

    final long[] allowed;

    int visits;

    /** The steps of all playouts from here, and the count that they should reach. */
    long steps;

    long stepsWanted;

    /** A move that is known to win, or -1. */
    private int winner = -1;

    /** Once the position is known to be won or lost, its result, and until then 0. */
    float outcome;

    PlayoutNode(long key, int count) {
        this.key = key;
        this.tries = new float[count];
        this.results = new float[count];
        this.laterTries = new float[count];
        this.laterResults = new float[count];
        this.priors = new float[count];
        this.fails = new boolean[count];
        this.spent = new long[count];
        this.allowed = new long[count];
    }

    int count() {
        return tries.length;
    }

    long bytes() {
        return 200 + 37L * count();
    }

    void takePriors(Choice choice) {
        float[] chances = choice.chances(0.5f);
        for (int move = 0; move < priors.length; move++) {
            priors[move] = (1 - EVEN_PRIOR) * chances[move] + EVEN_PRIOR / priors.length;
        }
    }

    /** Returns the move for the next playout, by the PUCT rule, or -1 if all are known to fail. */
    int select() {
        float exploration = EXPLORATION * (float) Math.sqrt(visits + 1.0);
        float highest = Float.NEGATIVE_INFINITY;
        int best = -1;
        for (int move = 0; move < tries.length; move++) {
            float merit = mean(move) + exploration * priors[move] / (1 + tries[move]);
            if (merit > highest && !fails[move]) {
                highest = merit;
                best = move;
            }
        }
        return best;
    }

    void record(int move, float result, int length) {
        visits++;
        steps += length;
        tries[move]++;
        results[move] += result;
    }

    void recordLater(int move, float result) {
        laterTries[move]++;
        laterResults[move] += result;
    }

    /** Notes a move whose result is known for sure, and returns whether the position's now is. */
    boolean settle(int move, float result) {
        fails[move] = result < 0;
        winner = result > 0 ? move : winner;
        if (result > 0 || select() < 0) {
            outcome = result;
        }
        return outcome != 0;
    }

    /** Returns the outcome where no move is left to select. Workers that settled the last ones at once may have missed that. */
    float finalOutcome() {
        outcome = outcome == 0 ? -1 : outcome;
        return outcome;
    }

    /** Returns how promising a move is for the exact search, given the policy's score for it. */
    float promise(int move, float score) {
        float known = move == winner ? 100 : fails[move] ? -100 : 0;
        return known + Policy.roughLog((long) tries[move] + 1) + mean(move) + POLICY_WEIGHT * score;
    }

    private float mean(int move) {
        float later = LATER_WEIGHT * laterTries[move] / (1 + LATER_FADING * laterTries[move]);
        return (results[move] + later * laterResults[move] / (laterTries[move] + 1)) / (tries[move] + later + 1);
    }
}
