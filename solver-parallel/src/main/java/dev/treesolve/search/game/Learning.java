package dev.treesolve.search.game;

import dev.treesolve.search.transposition.Transpositions;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the searches that share a transposition table learn together about the order of moves, and how much of that they
 * have earned. They start in the game's own order, which costs nothing. Each time their steps have tripled, a {@link Trial}
 * decides whether to follow the policy until the next. Memory comes from the table's budget, as the steps grow.
 *
 * <p>Only counts of steps decide anything here, so that one thread always does the same work.
 *
 * <p>Threading: thread-safe.
 */
final class Learning {
    /**
     * What the workers are to do for now.
     *
     * @param isDetailed whether the policy uses all of its contexts, which doubles the time of a step
     */
    record Stage(boolean isOnTrial, boolean followsPolicy, boolean isDetailed) {
        boolean needsPolicy() {
            return isOnTrial || followsPolicy;
        }
    }

    private static final long FIRST_TRIAL = 1 << 10;
    private static final long FIRST_TRIAL_OF_A_GOOD_ORDER = 1 << 18;
    private static final long FIRST_DETAILED_TRIAL = 1 << 14;
    private static final int GROWTH_BETWEEN_TRIALS = 3;

    // A trial lasts so many steps, or this share of all so far if that is more.
    // It ends sooner if the policy leads clearly.
    private static final long TRIAL_STEPS = 1 << 12;
    private static final long EXTRA_TRIAL_STEPS = 1 << 14;
    private static final int TRIAL_SHARE = 32;
    private static final double CLEAR_LEAD = 2;

    // A crowded policy learns far more slowly, so it soon has so many weights. After that it grows with the steps.
    private static final long EARLY_WEIGHTS = 1 << 21;
    private static final int EARLY_WEIGHTS_PER_STEP = 128;
    private static final int LATER_STEPS_PER_WEIGHT = 4;
    private static final long MOST_WEIGHTS = 1 << 24;

    /** The tree of playouts grows with the policy. */
    private static final long TREE_BYTES_PER_WEIGHT = 24;

    final Trial trial = new Trial();

    private final Transpositions table;
    private final boolean mayGoIntoDetail;
    private volatile Stage stage = new Stage(false, false, false);
    private volatile @Nullable Policy policy;
    private volatile @Nullable PlayoutTree tree;

    // Guarded by this.
    private long steps;
    private long detailedSteps;
    private long stageEnd = FIRST_TRIAL;
    private boolean mayGrow = true;

    Learning(Transpositions table, boolean mayGoIntoDetail) {
        this.table = table;
        this.mayGoIntoDetail = mayGoIntoDetail;
    }

    Stage stage() {
        return stage;
    }

    /** Returns the policy, once some stage has needed it. */
    Policy policy() {
        return Objects.requireNonNull(policy);
    }

    /** Returns the tree of playouts, or null until the budget has given memory for one. */
    @Nullable
    PlayoutTree tree() {
        return tree;
    }

    /** Counts a worker's steps. */
    synchronized void advance(long moreSteps) {
        steps += moreSteps;
        if (stage.isOnTrial && isTrialOver()) {
            // The order in use keeps the benefit of the doubt.
            boolean follows = trial.lead() > (stage.followsPolicy ? -1 : 1);
            stage = new Stage(false, follows, follows && mayGoIntoDetail);
            stageEnd = GROWTH_BETWEEN_TRIALS * steps;
            trial.fade();
        } else if (!stage.isOnTrial && steps >= stageEnd && isWorthATrial()) {
            policy = policy == null ? new Policy() : policy;
            boolean isDetailed = stage.isDetailed || (mayGoIntoDetail && steps >= FIRST_DETAILED_TRIAL);
            stage = new Stage(true, stage.followsPolicy, isDetailed);
            stageEnd = steps + Math.max(TRIAL_STEPS, steps / TRIAL_SHARE);
        }
        if (stage.isDetailed) {
            detailedSteps += moreSteps;
            long early = Math.min(EARLY_WEIGHTS, EARLY_WEIGHTS_PER_STEP * detailedSteps);
            growTo(Math.min(MOST_WEIGHTS, Math.max(early, detailedSteps / LATER_STEPS_PER_WEIGHT)));
        }
    }

    private boolean isWorthATrial() {
        return stage.followsPolicy || steps >= FIRST_TRIAL_OF_A_GOOD_ORDER || !trial.isGamesOrderGood();
    }

    /** Where the game's order is poor, a trial that is still in doubt gets more time, in which the policy learns more. */
    private boolean isTrialOver() {
        double lead = trial.lead();
        boolean mayGoOn = trial.isGamesOrderPoor() && Math.abs(lead) < 1 && steps < stageEnd + EXTRA_TRIAL_STEPS;
        return lead > CLEAR_LEAD || (steps >= stageEnd && !mayGoOn);
    }

    private void growTo(long weights) {
        Policy growing = policy();
        while (mayGrow && growing.size() < weights) {
            mayGrow = table.lend(growing.bytes() + TREE_BYTES_PER_WEIGHT * growing.size());
            if (mayGrow) {
                growing.grow();
                tree = new PlayoutTree(TREE_BYTES_PER_WEIGHT * growing.size(), tree);
            }
        }
    }
}
