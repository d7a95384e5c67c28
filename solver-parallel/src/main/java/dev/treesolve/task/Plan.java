package dev.treesolve.task;

import dev.treesolve.solver.Algorithm;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import java.io.Serializable;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;

/**
 * An algorithm as the questions that a search asks of it, here or on a cluster.
 *
 * @param seed picks the random order of moves, on which an {@link Image} depends
 */
public record Plan(Algorithm algorithm, long seed) implements Serializable {
    /** Fresh seeds stay below this, so that they survive being read from JSON as a double. */
    private static final long SEED_LIMIT = 1L << 53;

    /** Returns the plan for an algorithm, with a fresh seed if none is given. */
    public static Plan of(Algorithm algorithm, OptionalLong seed) {
        return new Plan(
                algorithm, seed.orElseGet(() -> ThreadLocalRandom.current().nextLong(SEED_LIMIT)));
    }

    /** Returns whether only the loop that searches a tree can follow an algorithm. */
    public static boolean isOnlyForTrees(Algorithm algorithm) {
        return algorithm == Algorithm.NEGASCOUT || algorithm == Algorithm.MTDF;
    }

    /** Returns this plan, or refuses it if a game cannot follow it. */
    public Plan forAGame() {
        if (isOnlyForTrees(algorithm)) {
            throw new InvalidInputException(
                    algorithm + " is for trees: use auto or alpha-beta, or unfold the game first, as generate does");
        }
        return this;
    }

    /** Returns whether every move but a node's first is scouted. */
    public boolean alwaysScouts() {
        return algorithm == Algorithm.NEGASCOUT;
    }

    /** Returns whether every pass has a null window. */
    public boolean takesOnlyNullWindows() {
        return algorithm == Algorithm.MTDF;
    }

    /** Returns whether to skip what cannot change the answer. If not, every node is coloured and counted. */
    public boolean prunes() {
        return algorithm != Algorithm.RETROGRADE;
    }

    /** Returns whether a search may colour whole blocks of leaves, or use a game's hooks. */
    public boolean takesShortCuts() {
        return algorithm == Algorithm.AUTO;
    }

    /** Scored trees and games tend to list good moves first. Without scores, only chance is safe from a bad order. */
    public boolean shuffles(Scale scale) {
        return algorithm == Algorithm.RANDOMIZED || (algorithm == Algorithm.AUTO && scale.kind() != Scale.Kind.SCORE);
    }

    /** Returns a node's {@link MoveOrder}. */
    public long order(Scale scale, long node, int count) {
        return shuffles(scale) ? MoveOrder.shuffled(MoveOrder.key(seed), node, count) : MoveOrder.LEFT_TO_RIGHT;
    }
}
