package dev.treesolve.cli.bench;

import java.util.Arrays;

/**
 * The timed runs of one algorithm at one thread count: a row of {@code bench}. Run r has the seed {@code seed} + r.
 *
 * <p>Threading: any thread may add a run. The figures are read afterwards.
 */
final class Series {
    final RowKey key;
    final long seed;

    /** The nodes that a run colours, or 0 for a search. */
    long nodes;

    long peakBytes;

    /** The time on the clock of runs that overlap. */
    double wallSeconds;

    double cpuSeconds;

    /** How much of a core the machine could spare just after the runs. It is measured only if they seem slow. */
    double shareOfACore = 1;

    /** Whether a solve ran out of time, after which no figure means anything. */
    boolean timedOut;

    private double[] seconds = new double[8];
    private double[] secondsPerLeaf = new double[8];
    private int runs;
    private double leavesRead;

    Series(RowKey key, long seed) {
        this.key = key;
        this.seed = seed;
    }

    synchronized void add(double runSeconds, long runLeaves) {
        if (runs == seconds.length) {
            seconds = Arrays.copyOf(seconds, 2 * runs);
            secondsPerLeaf = Arrays.copyOf(secondsPerLeaf, 2 * runs);
        }
        secondsPerLeaf[runs] = runSeconds / (double) Math.max(1, runLeaves);
        seconds[runs++] = runSeconds;
        leavesRead += (double) runLeaves;
    }

    int runs() {
        return runs;
    }

    double meanSeconds() {
        return Arrays.stream(seconds, 0, runs).sum() / runs;
    }

    double meanCpuSeconds() {
        return cpuSeconds / runs;
    }

    double percentileSeconds(double percent) {
        return percentile(seconds, percent);
    }

    double stddevSeconds() {
        double mean = meanSeconds();
        double squares = Arrays.stream(seconds, 0, runs)
                .map(time -> (time - mean) * (time - mean))
                .sum();
        return runs < 2 ? 0 : Math.sqrt(squares / (runs - 1));
    }

    /** Returns how far the fastest run lies below the median, as a share of it, leaving out what the seeds' work explains. */
    double jitter() {
        return 1
                - Math.max(
                        percentileSeconds(0) / percentileSeconds(50),
                        percentile(secondsPerLeaf, 0) / percentile(secondsPerLeaf, 50));
    }

    double meanLeavesRead() {
        return leavesRead / runs;
    }

    double solvesPerSecond() {
        return key.concurrent() == null ? 1 / meanSeconds() : runs / wallSeconds;
    }

    /** Interpolates between the two nearest runs. */
    private double percentile(double[] figures, double percent) {
        Arrays.sort(figures, 0, runs);
        double place = percent / 100 * (runs - 1);
        double below = figures[(int) place];
        return below + (place - Math.floor(place)) * (figures[(int) Math.ceil(place)] - below);
    }
}
