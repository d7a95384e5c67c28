package dev.treesolve.search.game;

/**
 * Finds out whether the {@link Policy} orders moves better than the game does. It need not: it makes Domineering a hundred
 * times cheaper, but Kalah three times dearer. Only the work tells, so small subtrees are searched in one order or the
 * other, by the toss of a coin, and the mean logarithms of their work are compared.
 *
 * <p>Threading: thread-safe.
 */
final class Trial {
    // The policy must save so much of the logarithm to pay for its time. The saving compounds in larger subtrees.
    private static final double LEAST_SAVING = 0.15;
    private static final double LEAST_SAVING_ON_A_POOR_ORDER = 0.05;

    // Shares of won positions in which the game's own first move is not the best.
    private static final double GOOD_MISS_RATE = 0.12;
    private static final double POOR_MISS_RATE = 0.2;

    /** One freak subtree counts for no more than this. */
    private static final float MOST_EXCESS = 2;

    /** By ply, and by whether the mover won: a running mean of the logarithm in both orders, or 0 if there is none yet. */
    private final float[] usual = new float[2 * Line.MAX_PLIES];

    // For the game's order and then the policy's: the samples, and the sum of their excess over the usual logarithm.
    // Each starts with some samples of no excess, so that the first few cannot decide.
    private final double[] samples = {8, 8};
    private final double[] sums = new double[2];
    private double squares = 8;

    private long wins;
    private long misses;

    /** Hears of positions that were won in the game's order, and in how many of them its first move missed. */
    synchronized void addWins(int moreWins, int moreMisses) {
        wins += moreWins;
        misses += moreMisses;
    }

    synchronized void record(boolean followedPolicy, int ply, boolean won, long work) {
        int kind = 2 * ply + (won ? 1 : 0);
        float log = Policy.roughLog(work + 1);
        if (usual[kind] == 0) {
            usual[kind] = log;
            return;
        }
        float excess = Math.max(-MOST_EXCESS, Math.min(MOST_EXCESS, log - usual[kind]));
        usual[kind] += excess / 8;
        samples[followedPolicy ? 1 : 0]++;
        sums[followedPolicy ? 1 : 0] += excess;
        squares += excess * excess;
    }

    synchronized boolean isGamesOrderGood() {
        return misses <= GOOD_MISS_RATE * (double) wins;
    }

    synchronized boolean isGamesOrderPoor() {
        return misses > POOR_MISS_RATE * (double) wins;
    }

    /** Returns by how many standard errors the policy's saving is above the least that pays. */
    synchronized double lead() {
        double saving = sums[0] / samples[0] - sums[1] / samples[1];
        return (saving - (isGamesOrderPoor() ? LEAST_SAVING_ON_A_POOR_ORDER : LEAST_SAVING))
                / Math.sqrt(squares / (samples[0] * samples[1]));
    }

    /** Halves the weight of the samples so far, since the policy improves, and a game changes as it goes on. */
    synchronized void fade() {
        for (int order = 0; order < 2; order++) {
            samples[order] /= 2;
            sums[order] /= 2;
        }
        squares /= 2;
    }
}
