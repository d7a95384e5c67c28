package dev.treesolve.search.game;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Which moves tend to win, as learnt during a solve. A move's score is a sum of {@link Weights}, one for each context of
 * its position. Each position whose mover wins teaches one step of softmax regression, toward the winning move.
 *
 * <p>Any winning move would do, but one with a small proof saves work. So the policy also predicts the work that a win
 * takes, and steps further toward a move that took less than that.
 *
 * <p>Threading: as for {@link Weights}.
 */
final class Policy {
    private static final int CODE_BITS = 13;
    private static final int FIRST_WEIGHTS = 1 << 12;
    private static final int MOST_BROAD_WEIGHTS = 1 << 18;

    // Where more contexts share the step, each takes a shorter one.
    private static final float PLAIN_RATE = 0.3f;
    private static final float DETAILED_RATE = 0.1f;

    /** Most positions teach less than this, and skipping them saves the writes. */
    private static final float LEAST_GRADIENT = 0.02f;

    private static final float PREDICTION_RATE = 0.1f;

    /** By a move's hash: its code, or 0. Codes count up from 1 as moves are met, so a context's weights fill few cache lines. */
    private final short[] codes = new short[1 << CODE_BITS];

    private final AtomicInteger lastCode = new AtomicInteger();

    /** Predicts the logarithm of a win's work, from the broad contexts and the mover. */
    private final Weights work = new Weights(FIRST_WEIGHTS);

    private Weights broad = new Weights(FIRST_WEIGHTS);
    private RoughWeights narrow = new RoughWeights(FIRST_WEIGHTS);

    /** Returns the small number by which a move is known in every position. */
    int code(int hash, int mover, int repeats) {
        int slot = ((hash + (2 * repeats + mover) * 0x2545F491) * 0x9E3779B9) >>> -CODE_BITS;
        if (codes[slot] == 0) {
            codes[slot] = (short) lastCode.incrementAndGet();
        }
        return codes[slot];
    }

    int size() {
        return narrow.size();
    }

    long bytes() {
        return broad.bytes() + narrow.size();
    }

    /** Doubles the {@link #size}. Only one thread at a time may do so. */
    void grow() {
        narrow = narrow.doubled();
        broad = broad.size() < MOST_BROAD_WEIGHTS ? broad.doubled() : broad;
    }

    void score(Choice choice) {
        Weights general = broad;
        RoughWeights particular = narrow;
        for (int move = 0; move < choice.count; move++) {
            int code = choice.codes[move];
            choice.scores[move] = general.sum(choice.contexts, 0, choice.broadContexts, code)
                    + particular.sum(choice.contexts, choice.broadContexts, choice.allContexts, code);
        }
    }

    /** Learns that a move has won a position, whose search took so many steps. Without detail, only a miss teaches. */
    void learn(Choice choice, int winner, long steps) {
        boolean wasFavourite = winner == choice.favourite();
        if (choice.isDetailed) {
            float excess = roughLog(steps) - work.sum(choice.contexts, 0, choice.broadContexts, choice.mover);
            work.correct(choice.contexts, 0, choice.broadContexts, choice.mover, PREDICTION_RATE * excess);
            // A favourite whose win took long loses a little. A winner that was not the favourite always gains.
            float stride = Math.max(wasFavourite ? -0.2f : 1, (1 - Math.max(-2, excess)) / 2);
            stepToward(choice, winner, stride, DETAILED_RATE);
        } else if (!wasFavourite) {
            stepToward(choice, winner, 1, PLAIN_RATE);
        }
    }

    private void stepToward(Choice choice, int winner, float stride, float rate) {
        float[] chances = choice.chances(1);
        for (int move = 0; move < choice.count; move++) {
            float gradient = stride * ((move == winner ? 1 : 0) - chances[move]);
            if (Math.abs(gradient) > LEAST_GRADIENT) {
                int code = choice.codes[move];
                broad.learn(choice.contexts, 0, choice.broadContexts, code, gradient, rate);
                narrow.learn(choice.contexts, choice.broadContexts, choice.allContexts, code, gradient);
            }
        }
    }

    /** Returns the natural logarithm to within 0.06, from the bits of a float. */
    static float roughLog(long count) {
        return (Float.floatToRawIntBits((float) count) - Float.floatToRawIntBits(1)) * (0.6931f / (1 << 23));
    }
}
