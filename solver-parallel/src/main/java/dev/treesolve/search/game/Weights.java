package dev.treesolve.search.game;

import java.util.Arrays;

/**
 * A hashed table of weights, one for each pair of a context and a move's code, which learns by Adagrad. The weights of one
 * context lie side by side, and pairs that collide share one.
 *
 * <p>Threading: any threads may use it at once, without locks. A race can lose an update, which costs no more than time.
 */
final class Weights {
    /** Each weight keeps the sum of its squared gradients, up to this, so that it never quite stops learning. */
    private static final float MOST_EVIDENCE = 100;

    static final float LEAST_EVIDENCE = 0.3f;

    private final float[] weights;
    private final float[] evidence;

    /** @param size a power of two */
    Weights(int size) {
        this(new float[size], new float[size]);
    }

    private Weights(float[] weights, float[] evidence) {
        this.weights = weights;
        this.evidence = evidence;
    }

    int size() {
        return weights.length;
    }

    long bytes() {
        return 2L * Float.BYTES * size();
    }

    /** Returns a table of twice the size. Both halves start as copies of this one, so every pair keeps its weight. */
    Weights doubled() {
        return new Weights(twice(weights), twice(evidence));
    }

    /** Returns the sum of a move's weights in some contexts. */
    float sum(int[] contexts, int from, int to, int code) {
        float[] table = weights;
        float sum = 0;
        for (int context = from; context < to; context++) {
            sum += table[(contexts[context] + code) & (table.length - 1)];
        }
        return sum;
    }

    /** Takes a step for one move in some contexts, which is shorter for a weight that has taken many. */
    void learn(int[] contexts, int from, int to, int code, float gradient, float rate) {
        for (int context = from; context < to; context++) {
            int slot = (contexts[context] + code) & (weights.length - 1);
            float squares = evidence[slot] + gradient * gradient;
            if (squares < MOST_EVIDENCE) {
                evidence[slot] = squares;
            }
            weights[slot] += rate * gradient / (float) Math.sqrt(squares + LEAST_EVIDENCE);
        }
    }

    /** Moves a sum by so much, in even shares. */
    void correct(int[] contexts, int from, int to, int code, float change) {
        float share = change / (to - from);
        for (int context = from; context < to; context++) {
            weights[(contexts[context] + code) & (weights.length - 1)] += share;
        }
    }

    private static float[] twice(float[] half) {
        float[] whole = Arrays.copyOf(half, 2 * half.length);
        System.arraycopy(half, 0, whole, half.length, half.length);
        return whole;
    }
}
