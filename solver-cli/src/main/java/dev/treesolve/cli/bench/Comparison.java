package dev.treesolve.cli.bench;

import dev.treesolve.solver.Algorithm;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Judges a row against its partner in a baseline. */
final class Comparison {
    /** How many times its spread, over the root of its runs, a median may be off by chance: about two standard errors. */
    private static final double SPREADS_OF_NOISE = 3;

    /** A busy machine hardly changes the processor time of the same work, however far it spreads the times on the clock. */
    private static final double MOST_CPU_NOISE = 0.1;

    /** The greatest slowing beyond the tolerance that noise may be hiding in a row that passes. */
    private static final double MOST_DOUBT = 0.4;

    enum Verdict {
        OK(""),
        SLOWER("is slower than in the baseline"),
        MORE_LEAVES("reads more leaves than in the baseline"),
        TIMED_OUT("finished in the baseline"),
        ANOTHER_VALUE("has another value than in the baseline"),
        NO_PARTNER("has no partner in the baseline, so it cannot be judged"),
        ANOTHER_MACHINE("its baseline comes from another machine, so its time cannot be judged; give --judge leaves"),
        TOO_NOISY(
                "its baseline is too noisy to rule out a slowing; take a new one on a quiet machine, or with more --runs"),
        OTHER_WORK(
                "its leaves cannot be judged: they repeat only in finished runs on one thread, with the baseline's seed, runs and trees");

        final String complaint;

        Verdict(String complaint) {
            this.complaint = complaint;
        }

        boolean isRegression() {
            return this == SLOWER || this == MORE_LEAVES || this == TIMED_OUT || this == ANOTHER_VALUE;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    private Comparison() {}

    /**
     * @param tolerance the share by which the row may be slower, or null to judge only its leaves
     * @param shareOfACore what the machine can spare now: near 1, unless it is busy
     */
    static Verdict judge(Row now, Row before, @Nullable Double tolerance, double shareOfACore) {
        boolean isHere = now.text("cpu").equals(before.text("cpu"));
        if (now.has("timedOut")) {
            return tolerance == null ? Verdict.OTHER_WORK : isHere ? Verdict.TIMED_OUT : Verdict.ANOTHER_MACHINE;
        }
        if (now.has("trees") != before.has("trees")) {
            return Verdict.OTHER_WORK;
        }
        Algorithm algorithm = Algorithm.named(now.text("algorithm"));
        boolean hasSameTrees = now.whole("trees") == before.whole("trees");
        boolean hasSameOrder = (algorithm != Algorithm.AUTO && algorithm != Algorithm.RANDOMIZED)
                || (now.whole("seed") == before.whole("seed") && now.whole("runs") == before.whole("runs"));
        boolean isColouring = now.has("nodes");
        boolean isSameWork = hasSameTrees && (isColouring || (now.isRepeatable() && hasSameOrder));
        if (hasSameTrees && hasAnotherValue(now, before)) {
            return Verdict.ANOTHER_VALUE;
        }
        if (isSameWork && now.number("meanLeavesRead") > before.number("meanLeavesRead")) {
            return Verdict.MORE_LEAVES;
        }
        if (tolerance == null) {
            return isSameWork ? Verdict.OK : Verdict.OTHER_WORK;
        }
        return isHere ? judgeTime(now, before, isSameWork, 1 + tolerance, shareOfACore) : Verdict.ANOTHER_MACHINE;
    }

    /** Concurrent runs add up their trees' values in any order, so two means may differ by rounding. */
    private static boolean hasAnotherValue(Row now, Row before) {
        double mean = before.number("meanValue");
        return Math.abs(now.number("meanValue") - mean) > 1e-12 * (1 + Math.abs(mean))
                || (now.has("value")
                        && before.has("value")
                        && !now.text("value").equals(before.text("value")));
    }

    private static Verdict judgeTime(Row now, Row before, boolean isSameWork, double limit, double shareOfACore) {
        // Unlike a deviation, the fastest run's lead on the median is not inflated by one long pause.
        double lead = Math.max(0, 1 - before.number("minSeconds") / before.number("medianSeconds"));
        double spread = isSameWork && before.has("jitter") ? Math.min(before.number("jitter"), lead) : lead;
        double noise = SPREADS_OF_NOISE * spread / Math.sqrt(Math.min(now.number("runs"), before.number("runs")));
        double clockRatio = now.ratio("medianSeconds", before);
        boolean usedProcessor = before.number("cpuSeconds") > before.number("minSeconds") / 10;
        if (now.isRepeatable() && usedProcessor) {
            boolean waitsLonger = clockRatio * shareOfACore > limit + noise;
            return waitsLonger
                    ? Verdict.SLOWER
                    : judgeRatio(work(now) / work(before), isSameWork ? Math.min(noise, MOST_CPU_NOISE) : noise, limit);
        }
        Verdict byTheClock = judgeRatio(clockRatio, noise, limit);
        // An evenly busy machine leaves no spread in a baseline. It shows as far less processor time than today's.
        boolean wasBusy = usedProcessor && now.ratio("cpuSeconds", before) > limit + MOST_DOUBT;
        return byTheClock == Verdict.OK && wasBusy ? Verdict.TOO_NOISY : byTheClock;
    }

    /** Other programs add to the clock's time, and the JIT and the collector to the processor's. The lesser is nearer to one thread's work. */
    private static double work(Row row) {
        return Math.min(row.number("cpuSeconds"), row.number(row.has("meanSeconds") ? "meanSeconds" : "medianSeconds"));
    }

    private static Verdict judgeRatio(double ratio, double noise, double limit) {
        if (ratio > limit + noise) {
            return Verdict.SLOWER;
        }
        return ratio * (1 + noise) > limit + MOST_DOUBT ? Verdict.TOO_NOISY : Verdict.OK;
    }
}
