package dev.treesolve.cli.bench;

import dev.treesolve.solver.Algorithm;
import dev.treesolve.tree.Value;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A row against its partner in a baseline. Each ratio is today's figure over the baseline's.
 *
 * @param timeRatio of the medians on the clock
 * @param cpuRatio of the processor's time
 */
record Comparison(
        Verdict verdict,
        @Nullable Double timeRatio,
        @Nullable Double cpuRatio,
        @Nullable Double leavesRatio) {
    /** How many times its spread, over the root of its runs, a median may be off by chance: about two standard errors. */
    private static final double SPREADS_OF_NOISE = 3;

    /** A busy machine hardly changes the processor time of the same work, however far it spreads the times on the clock. */
    private static final double MOST_CPU_NOISE = 0.1;

    /** The greatest slowing beyond the tolerance that noise may be hiding in a row that passes. */
    private static final double MOST_DOUBT = 0.4;

    enum Verdict {
        OK,
        SLOWER,
        MORE_LEAVES,
        TIMED_OUT,
        ANOTHER_VALUE,
        NO_PARTNER,
        ANOTHER_MACHINE,
        TOO_NOISY,
        OTHER_WORK;

        boolean isRegression() {
            return this == SLOWER || this == MORE_LEAVES || this == TIMED_OUT || this == ANOTHER_VALUE;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    Comparison(Verdict verdict) {
        this(verdict, null, null, null);
    }

    /** @param tolerance the share by which the row may be slower, or null to judge only its leaves */
    static Comparison of(Series now, @Nullable Value value, Baseline.Row before, @Nullable Double tolerance) {
        boolean isHere = before.cpu().equals(Machine.cpu());
        if (now.timedOut) {
            return new Comparison(
                    tolerance == null ? Verdict.OTHER_WORK : isHere ? Verdict.TIMED_OUT : Verdict.ANOTHER_MACHINE);
        }
        Algorithm algorithm = Algorithm.named(now.key.algorithm());
        boolean hasSameSeeds = now.seed == before.seed() && now.runs() == before.runs();
        boolean isSameWork = algorithm == Algorithm.RETROGRADE
                || (now.key.isRepeatable() && (hasSameSeeds || algorithm == Algorithm.ALPHA_BETA));
        Verdict verdict;
        if (value != null && before.value() != null && !value.toString().equals(before.value())) {
            verdict = Verdict.ANOTHER_VALUE;
        } else if (isSameWork && now.meanLeavesRead() > before.meanLeavesRead()) {
            verdict = Verdict.MORE_LEAVES;
        } else if (tolerance == null) {
            verdict = isSameWork ? Verdict.OK : Verdict.OTHER_WORK;
        } else {
            verdict = isHere ? judgeTime(now, before, isSameWork, 1 + tolerance) : Verdict.ANOTHER_MACHINE;
        }
        return new Comparison(
                verdict,
                now.percentileSeconds(50) / before.medianSeconds(),
                before.cpuSeconds() > 0 ? Double.valueOf(now.meanCpuSeconds() / before.cpuSeconds()) : null,
                Math.max(1, now.meanLeavesRead()) / Math.max(1, before.meanLeavesRead()));
    }

    private static Verdict judgeTime(Series now, Baseline.Row before, boolean isSameWork, double limit) {
        double spread = isSameWork ? Math.min(before.jitter(), before.spread()) : before.spread();
        double noise = SPREADS_OF_NOISE * spread / Math.sqrt(Math.min(now.runs(), before.runs()));
        double clockRatio = now.percentileSeconds(50) / before.medianSeconds();
        if (now.key.isRepeatable() && !before.mostlyWaited()) {
            // Other programs add to the clock's time, and the JIT and the collector to the processor's. The lesser is
            // nearer
            // to one thread's work.
            double workRatio = Math.min(now.meanCpuSeconds(), now.meanSeconds())
                    / Math.min(before.cpuSeconds(), before.meanSeconds());
            boolean waitsLonger = clockRatio * now.shareOfACore > limit + noise;
            return waitsLonger
                    ? Verdict.SLOWER
                    : judgeRatio(workRatio, isSameWork ? Math.min(noise, MOST_CPU_NOISE) : noise, limit);
        }
        Verdict byTheClock = judgeRatio(clockRatio, noise, limit);
        // A machine that was evenly busy leaves no spread in a baseline. It shows as far less processor time than
        // today's.
        boolean wasBusy = !before.mostlyWaited() && now.meanCpuSeconds() / before.cpuSeconds() > limit + MOST_DOUBT;
        return byTheClock == Verdict.OK && wasBusy ? Verdict.TOO_NOISY : byTheClock;
    }

    private static Verdict judgeRatio(double ratio, double noise, double limit) {
        if (ratio > limit + noise) {
            return Verdict.SLOWER;
        }
        return ratio * (1 + noise) > limit + MOST_DOUBT ? Verdict.TOO_NOISY : Verdict.OK;
    }

    /** Returns why the row did not pass, if it did not. */
    Optional<String> remark() {
        return Optional.ofNullable(
                switch (verdict) {
                    case OK -> null;
                    case ANOTHER_VALUE -> "has another value than in the baseline";
                    case SLOWER ->
                        String.format(Locale.ROOT, "takes %.2f times as long as in the baseline", timeRatio)
                                + (cpuRatio == null
                                        ? ""
                                        : String.format(Locale.ROOT, ", and %.2f times the processor time", cpuRatio));
                    case MORE_LEAVES ->
                        String.format(Locale.ROOT, "reads more leaves than in the baseline (%.4f times)", leavesRatio);
                    case TIMED_OUT -> "finished in the baseline";
                    case NO_PARTNER -> "has no partner in the baseline, so it cannot be judged";
                    case ANOTHER_MACHINE ->
                        "its baseline comes from another machine, so its time cannot be judged; give --judge leaves";
                    case TOO_NOISY ->
                        "its baseline is too noisy to rule out a slowing; take a new one on a quiet machine, or with more --runs";
                    case OTHER_WORK ->
                        "its leaves cannot be judged: they repeat only in finished runs on one thread, with the baseline's seed and runs";
                });
    }
}
