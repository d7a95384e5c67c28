package dev.treesolve.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource({
        // Threads; today's time, processor time and share of a core;
        // then the baseline's fastest run, jitter and processor time. Its median is 100.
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
        Row now = row(threads, seconds, seconds - 2, 0, cpuSeconds);
        Row before = row(threads, 100, fastestBefore, jitterBefore, cpuBefore);

        assertThat(Comparison.judge(now, before, 0.1, shareOfACore)).isEqualTo(verdict);
    }

    private static Row row(int threads, double seconds, double fastest, double jitter, double cpuSeconds) {
        return new Row(Map.of(
                "algorithm",
                "auto",
                "threads",
                threads,
                "runs",
                5,
                "meanSeconds",
                seconds,
                "medianSeconds",
                seconds,
                "minSeconds",
                fastest,
                "jitter",
                jitter,
                "cpuSeconds",
                cpuSeconds,
                "meanLeavesRead",
                1000));
    }
}
