package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a search has found out about a game so far: how large its subtrees are, which moves tend to win, and whether it
 * pays to try those first.
 *
 * <p>It need not. The learnt order makes Domineering 50 times cheaper, but Kalah up to 20 times dearer, although it
 * finds the winning move first nearly as often as Kalah's own order does. Only the work tells. So each small subtree is
 * a <em>trial</em>, and now and then one is a <em>challenge</em>, which is searched in the order that is not in use. The
 * search starts with the game's order, and changes once challenges have taken clearly less work.
 *
 * <p>The constants were fitted to the moves played in a few games, and cannot change a result.
 *
 * <p>Threading: as for a {@link MoveHistory}. Workers that write to one at full speed would fight over its cache lines,
 * so each takes a {@link #copy} once it has seen enough to go on alone.
 */
final class Experience {
    /** Plies are folded into so many. */
    private static final int PLIES = 128;

    /** The usual size of a trial is at most so many nodes, or four for each move if that is more. */
    private static final int TRIAL_WORK = 32;

    private static final float RAREST_CHALLENGES = 0.008f;
    private static final float CHALLENGES_TO_THE_LEARNT_ORDER = 0.03f;

    /** Divided by the miss rate, this is how far one challenge must beat the game's order. More need to beat it by less. */
    private static final float EVIDENCE_NEEDED = 0.35f;

    private static final float LEAST_GAIN = 0.03f;

    // Older samples fade, since a game changes as it goes on.
    private static final int CHALLENGES_REMEMBERED = 1000;
    private static final int MISSES_REMEMBERED = 4096;

    /** By ply: a running mean of the nodes below a position, times 16. */
    private final long[] typicalWork = new long[PLIES];

    /** By ply, and by whether the mover won: a running mean of the logarithm of a trial's work, or 0 if there is none. */
    private final float[] usualLog = new float[2 * PLIES];

    private @Nullable MoveHistory history;
    private boolean usesLearnt;

    /** What the learnt order has added to the logarithm of a trial's work, on average. */
    private float effect;

    private int challenges;
    private long trials;
    private float missRate;
    private int missSamples;

    Experience copy() {
        Experience copy = new Experience();
        System.arraycopy(typicalWork, 0, copy.typicalWork, 0, typicalWork.length);
        System.arraycopy(usualLog, 0, copy.usualLog, 0, usualLog.length);
        copy.history = history == null ? null : history.copy();
        copy.usesLearnt = usesLearnt;
        copy.effect = effect;
        copy.challenges = challenges;
        copy.trials = trials;
        copy.missRate = missRate;
        copy.missSamples = missSamples;
        return copy;
    }

    boolean usesLearntOrder() {
        return usesLearnt;
    }

    /** Returns the share of won nodes in which the game's own first move was not the best. */
    float missRate() {
        return missRate;
    }

    /** Makes the history when it is first needed, which a small solve never reaches. */
    MoveHistory history() {
        MoveHistory known = history;
        if (known == null) {
            known = new MoveHistory();
            history = known;
        }
        return known;
    }

    long typicalWork(int ply) {
        return typicalWork[ply & (PLIES - 1)] >> 4;
    }

    void noteWork(int ply, long work) {
        typicalWork[ply & (PLIES - 1)] += work - typicalWork(ply);
    }

    /** Decides in which order a position's moves are to be tried. */
    void choose(Ordering ordering, Ordering parent, int ply, int count) {
        long small = Math.max(TRIAL_WORK, 4L * count);
        ordering.startsTrial = !parent.isInTrial && typicalWork(ply) <= small && typicalWork(ply - 1) > small;
        ordering.isInTrial = parent.isInTrial || ordering.startsTrial;
        ordering.isLearnt = parent.isInTrial ? parent.isLearnt : usesLearnt != (ordering.startsTrial && isChallenge());
    }

    /** Learns from a finished position, whose mover has {@code won} if they found a move that improved the window. */
    void learn(Ordering ordering, int ply, boolean won, int bestMove, long work) {
        if (won && ordering.isLearnt) {
            ordering.teach(history(), bestMove);
        } else if (won) {
            missSamples = Math.min(missSamples + 1, MISSES_REMEMBERED);
            missRate += ((bestMove == ordering.moveAt(0) ? 0 : 1) - missRate) / missSamples;
        }
        if (ordering.startsTrial) {
            judge(ordering.isLearnt, 2 * (ply & (PLIES - 1)) + (won ? 1 : 0), (float) Math.log(work + 1.0));
        }
    }

    /** The worse the game's order looks, the more often it is challenged. Once the answer is plain, that is cut down. */
    private boolean isChallenge() {
        float chance = usesLearnt
                ? CHALLENGES_TO_THE_LEARNT_ORDER
                : Math.max(RAREST_CHALLENGES, Math.min(0.5f, 2 * missRate * missRate));
        float plainness = Math.max(1, Math.min(8, effect * effect * challenges / 8));
        return (SplitMix.draw(0, trials++) >>> 40) * plainness < chance * (1 << 24);
    }

    private void judge(boolean wasLearnt, int kind, float log) {
        float usual = usualLog[kind];
        if (wasLearnt == usesLearnt) {
            usualLog[kind] = usual == 0 ? log : usual + (log - usual) / 8;
        } else if (usual != 0) {
            challenges = Math.min(challenges + 1, CHALLENGES_REMEMBERED);
            // Two samples of no effect are counted in, so that the first few cannot decide.
            effect += ((wasLearnt ? log - usual : usual - log) - effect) / (challenges + 2);
            double margin = usesLearnt ? 0 : LEAST_GAIN + EVIDENCE_NEEDED / (missRate * Math.sqrt(challenges));
            if (usesLearnt != (effect < -margin)) {
                usesLearnt = !usesLearnt;
                Arrays.fill(usualLog, 0);
            }
        }
    }
}
