package dev.treesolve.search.game;

import java.util.Arrays;

/**
 * {@link Weights} for contexts that are very many, and each met only a few times. Their time goes on cache misses, so a
 * weight is a single byte, and learns at a fixed rate. That saves a quarter of a large solve's time.
 *
 * <p>Threading: as for {@link Weights}.
 */
final class RoughWeights {
    private static final float UNIT = 1f / 32;
    private static final float RATE = 0.4f;

    private final byte[] weights;

    /** @param size a power of two */
    RoughWeights(int size) {
        this(new byte[size]);
    }

    private RoughWeights(byte[] weights) {
        this.weights = weights;
    }

    int size() {
        return weights.length;
    }

    RoughWeights doubled() {
        byte[] twice = Arrays.copyOf(weights, 2 * size());
        System.arraycopy(weights, 0, twice, size(), size());
        return new RoughWeights(twice);
    }

    float sum(int[] contexts, int from, int to, int code) {
        byte[] table = weights;
        int sum = 0;
        for (int context = from; context < to; context++) {
            sum += table[(contexts[context] + code) & (table.length - 1)];
        }
        return sum * UNIT;
    }

    /** Takes what would be a weight's first step of Adagrad, in which small gradients count for more than their share. */
    void learn(int[] contexts, int from, int to, int code, float gradient) {
        int step = Math.round(RATE / UNIT * gradient / (float) Math.sqrt(gradient * gradient + Weights.LEAST_EVIDENCE));
        for (int context = from; context < to; context++) {
            int slot = (contexts[context] + code) & (weights.length - 1);
            weights[slot] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, weights[slot] + step));
        }
    }
}
