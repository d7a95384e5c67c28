package dev.treesolve.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource({
        // Threads; today's time, processor time and share of a core; then the baseline's fastest run, jitter and
        // processor
        // time. Its median is 100.
        "1, 109, 109, 1, 100, 0, 100, OK",
        "1, 61, 61, 1, 100, 0, 100, OK",
        "1, 111, 111, 1, 100, 0, 100, SLOWER",
        // The baseline's machine was busy, unevenly or evenly, and today's is not.
        "1, 96, 96, 1, 40, 0.6, 30, SLOWER",
        "1, 96, 96, 1, 100, 0, 30, SLOWER",
        "1, 31, 31, 1, 40, 0.6, 30, OK",
        // The baseline's processor time includes the JIT's.
        "1, 150, 150, 1, 100, 0, 180, SLOWER",
        // Today's machine is busy, or else the work now waits.
        "1, 300, 100, 0.33, 100, 0, 100, OK",
        "1, 300, 100, 1, 100, 0, 100, SLOWER",
        // Work that mostly waits is judged by the clock.
        "1, 100, 3, 1, 100, 0, 1, OK",
        "1, 150, 1, 0.5, 100, 0, 1, SLOWER",
        "2, 115, 230, 1, 90, 0.1, 200, OK",
        "2, 130, 260, 1, 90, 0.1, 200, SLOWER",
        "2, 150, 200, 1, 50, 0.02, 200, TOO_NOISY",
        "2, 50, 100, 1, 50, 0.02, 200, OK",
        "2, 96, 192, 1, 100, 0, 60, TOO_NOISY"
    })
    void aTimeIsJudgedByTheSteadierEvidence(
            int threads,
            double seconds,
            double cpuSeconds,
            double shareOfACore,
            double fastestBefore,
            double jitterBefore,
            double cpuBefore,
            Comparison.Verdict verdict) {
        Series now = new Series(new RowKey("tree", null, "auto", threads, null), 1);
        for (int offset = -2; offset <= 2; offset++) {
            now.add(seconds + offset, 1000);
        }
        now.cpuSeconds = 5 * cpuSeconds;
        now.shareOfACore = shareOfACore;
        Baseline.Row before =
                new Baseline.Row(1, 5, 100, 100, fastestBefore, jitterBefore, cpuBefore, 1000, Machine.cpu(), null);

        assertThat(Comparison.of(now, null, before, 0.1).verdict()).isEqualTo(verdict);
    }
}
