package dev.treesolve.rules;

import dev.treesolve.game.Evaluation;
import dev.treesolve.game.Game;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * The scores that a game with margins has given so far. They tell whether an estimate can be compared with a score. It
 * cannot if every win is worth the same, or if the evaluation counts in far smaller units.
 *
 * <p>Threading: thread-safe.
 */
public final class SeenScores {
    private static final int GAMES_SAMPLED = 16;

    /** Ends the sampling of a game that is very long, or loops. */
    private static final int PLIES_PER_SAMPLING = 4096;

    /** One ply before the end, no guess at the score is so many times the largest. */
    private static final int OFF_SCALE = 16;

    private final AtomicLong smallestWin = new AtomicLong(Long.MAX_VALUE);
    private final AtomicLong largestWin = new AtomicLong();
    private final AtomicLong largestLastEstimate = new AtomicLong();
    private final AtomicInteger gamesSampled = new AtomicInteger();

    /** Returns whether an estimate seems to be a guess at the margin. */
    public boolean areOnTheScaleOfEstimates() {
        return smallestWin.get() < largestWin.get() && largestLastEstimate.get() / OFF_SCALE <= largestWin.get();
    }

    /** Plays a few random games to their ends, unless that has been done. A search sees only the ends that are near. */
    public <S, M> void sample(Game<S, M> game, S start, Evaluation<? super S> evaluation, BooleanSupplier hasTime) {
        SplittableRandom random = new SplittableRandom(gamesSampled.get());
        S before = start;
        S state = start;
        try {
            for (int ply = 0;
                    ply < PLIES_PER_SAMPLING && gamesSampled.get() < GAMES_SAMPLED && hasTime.getAsBoolean();
                    ply++) {
                List<M> moves = game.moves(state);
                if (moves.isEmpty()) {
                    add(game.score(state));
                    largestLastEstimate.accumulateAndGet(size(evaluation.estimate(before)), Math::max);
                    gamesSampled.incrementAndGet();
                    state = start;
                } else {
                    before = state;
                    state = game.play(state, moves.get(random.nextInt(moves.size())));
                }
            }
        } catch (RuntimeException beyondTheHorizon) {
            // A search that gets so far will report this fault, with the moves that lead to it.
        }
    }

    /** Notes a finished game's score. It writes only a new extreme, or threads would fight over a cache line. */
    void add(long score) {
        long size = size(score);
        if (size != 0 && (size < smallestWin.get() || size > largestWin.get())) {
            smallestWin.accumulateAndGet(size, Math::min);
            largestWin.accumulateAndGet(size, Math::max);
        }
    }

    private static long size(long score) {
        return Math.abs(Math.max(score, -Long.MAX_VALUE));
    }
}
