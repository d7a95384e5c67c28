package dev.treesolve.search;

import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.task.Image;
import dev.treesolve.task.SearchSpace;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A tree or a game's position that is to be valued: how to search it, and what its ranks and moves mean.
 *
 * <p>Threading: as for a {@link SearchSpace}.
 */
public interface Problem extends SearchSpace {
    /** Lets a problem cut into the passes that value it. */
    interface Passes {
        /**
         * Gives up the pass under way for a new one, and returns true, unless it has just ended. Only a worker of these
         * passes may call this.
         *
         * @param lower with {@code upper}, bounds on the value that were proven in some other way
         * @param move reaches the mover's bound, if that says anything
         */
        boolean startAnew(long lower, long upper, int move);
    }

    /** Returns the worst rank that is told from others. */
    long lowest();

    long highest();

    /** Returns a rank that the value is known to reach without any search. */
    default long lowerBound() {
        return lowest();
    }

    default long upperBound() {
        return highest();
    }

    /**
     * Returns the rank that the next pass should ask the value to be above, or nothing if one pass should take the whole
     * window. Passes with null windows pay only if each can use what the last has learnt.
     *
     * @param rises with {@code falls}, how many passes have raised the lower bound, and lowered the upper one
     */
    default OptionalLong guess(long lower, long upper, int rises, int falls) {
        return OptionalLong.empty();
    }

    /** Returns a {@link #guess} at a score: a first one, then strides outwards until one has overshot, and then bisection. */
    static long nextGuess(long first, long lower, long upper, int rises, int falls) {
        long middle = (lower & upper) + ((lower ^ upper) >> 1);
        if ((rises > 0) == (falls > 0)) {
            return rises > 0 ? middle : first;
        }
        long step = (1L << Math.min(rises + falls - 1, 60)) - 1;
        if (rises > 0) {
            return Long.compareUnsigned(step, middle - lower) < 0 ? lower + step : middle;
        }
        return Long.compareUnsigned(step, upper - 1 - middle) < 0 ? upper - 1 - step : middle;
    }

    /** Hears that the value is about to be sought between two bounds. */
    default void watch(long lower, long upper, Passes passes) {}

    /** Hears that the last pass, if any, has ended, and that another begins unless this is null. */
    default void turnTo(@Nullable Image pass) {}

    /** Returns the root's moves that the next pass should try first, after the best one so far. */
    default List<Integer> firstMoves() {
        return List.of();
    }

    /** Returns whether the share of finished moves says how much of the work is done. */
    boolean hasEvenBranches();

    Value value(long rank);

    /** Returns the value of a proven lower bound. Where any long may be a score, the least says that nothing is proven. */
    default Value asLowerBound(long rank) {
        return rank == Long.MIN_VALUE && value(rank).equals(Value.of(rank)) ? Value.NEGATIVE_INFINITY : value(rank);
    }

    default Value asUpperBound(long rank) {
        return rank == Long.MAX_VALUE && value(rank).equals(Value.of(rank)) ? Value.POSITIVE_INFINITY : value(rank);
    }

    /** Returns the plies to the win that a rank stands for, if it tells. */
    default OptionalInt remoteness(long rank) {
        return OptionalInt.empty();
    }

    /** Returns the place of one of the root's moves among those that a user sees, which hooks do not reorder. */
    int userIndex(int move);

    @Nullable
    String label(int move);

    /** Returns what messages call it. */
    String noun();

    /** Returns a hash of a few samples, by which executors, and checkpoints before version 3, know this problem. */
    long fingerprint();

    /** Returns the user's own objects that this problem is made from, by name. A built-in problem has none. */
    Map<String, Object> roots();

    /**
     * Returns hashes of random lines of play, which are the same in any process.
     *
     * @param poll throws if the job has been stopped
     */
    long[] samples(Runnable poll);

    /** Adds to a checkpoint whatever searches have learnt that is not in the frontier. */
    default void saveMemory(BodyWriter out) throws IOException {}

    /** Starts to keep what {@link #saveMemory} needs, from what it wrote in an earlier run if there was one. */
    default void keepMemory(@Nullable BodyReader saved) {}
}
