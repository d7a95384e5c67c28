package dev.treesolve.task;

import dev.treesolve.tree.Scale;
import java.io.Serializable;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What an algorithm means for a search. This is the only place that knows, here or on a cluster.
 *
 * @param seed picks the random order of moves, on which an {@link Image} depends
 */
public record Plan(Method method, long seed) implements Serializable {
    /** Fresh seeds stay below this, so that they survive being read from JSON as a double. */
    private static final long SEED_LIMIT = 1L << 53;

    /** The algorithms, under their exported names. */
    public enum Method {
        AUTO,
        RETROGRADE,
        RANDOMIZED,
        ALPHA_BETA
    }

    /** Returns the plan for one of the exported algorithms, with a fresh seed if none is given. */
    public static Plan of(Enum<?> algorithm, OptionalLong seed) {
        return new Plan(
                Method.valueOf(algorithm.name()),
                seed.orElseGet(() -> ThreadLocalRandom.current().nextLong(SEED_LIMIT)));
    }

    /** Returns whether to skip what cannot change the answer. If not, every node is coloured and counted. */
    public boolean prunes() {
        return method != Method.RETROGRADE;
    }

    /** Returns whether a search may colour whole blocks of leaves, or use a game's hooks. */
    public boolean takesShortCuts() {
        return method == Method.AUTO;
    }

    /** Scored trees and games tend to list good moves first. Without scores, only chance is safe from a bad order. */
    public boolean shuffles(Scale scale) {
        return method == Method.RANDOMIZED || (method == Method.AUTO && scale.kind() != Scale.Kind.SCORE);
    }

    /** Returns a node's {@link MoveOrder}. */
    public long order(Scale scale, long node, int count) {
        return shuffles(scale) ? MoveOrder.shuffled(MoveOrder.key(seed), node, count) : MoveOrder.LEFT_TO_RIGHT;
    }
}
