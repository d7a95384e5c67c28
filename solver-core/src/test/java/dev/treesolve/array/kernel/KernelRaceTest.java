package dev.treesolve.array.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

/** Races on a clock that the test moves: a scalar call takes a microsecond. */
class KernelRaceTest {
    private static final int CALLS = 20_000_000;
    private static final long SCALAR_NANOS = 1000;

    private long now;

    @Test
    void vectorsTakeOverOnceTheyAreCompiled() {
        assertThat(timeAgainstScalars("compiled", calls -> calls < 5000 ? 50_000 : 250))
                .isLessThan(0.35);
    }

    @Test
    void vectorsThatStaySlowCostLittle() {
        assertThat(timeAgainstScalars("boxed", calls -> 20_000)).isBetween(1.0, 1.08);
    }

    @Test
    void vectorsThatTurnSlowLoseTheLead() {
        assertThat(timeAgainstScalars("spoilt", calls -> calls < 1_000_000 ? 500 : 20_000))
                .isLessThan(1.3);
    }

    private double timeAgainstScalars(String work, LongUnaryOperator vectorNanos) {
        Class<?> vectors = KernelsTest.vectorKernels().getClass();
        KernelRace race = new KernelRace(KernelRaceTest.class, work, () -> now);
        long vectorCalls = 0;
        for (int call = 0; call < CALLS; call++) {
            boolean isVector = race.next().getClass() == vectors;
            now += isVector ? vectorNanos.applyAsLong(vectorCalls++) : SCALAR_NANOS;
        }
        return (double) now / CALLS / SCALAR_NANOS;
    }
}
