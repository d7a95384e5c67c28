package dev.treesolve.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.solver.Solver;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StressTest {
    @Test
    void mixedSolvesWithMishapsGiveNoWrongValueAndDoNoLateWork(@TempDir Path folder) throws Exception {
        try (Solver solver = Solver.builder().threads(4).build()) {
            assertThat(new Stress(solver, folder).run(0, 400))
                    .containsKeys("solved", "timed out", "cancelled", "interrupted", "leaf threw");
        }
    }
}
