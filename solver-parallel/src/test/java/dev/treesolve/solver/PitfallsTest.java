package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small inputs on which other solvers have gone wrong. */
class PitfallsTest {
    private static final Options ALPHA_BETA = Options.DEFAULTS.withAlgorithm(Algorithm.ALPHA_BETA);

    @AutoClose
    private final Solver sequential = Solver.builder().threads(1).build();

    @AutoClose
    private final Solver parallel = Solver.builder().threads(8).grainNanos(0).build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    [[5],[5,0]]                                | 5           | 0 | 2
                    [[3,12,8],[2,4,6],[14,5,2]]                | 3           | 0 | 7
                    [[1,9],[4,5]]                              | 4           | 1 | 4
                    [[-2147483648,1],[-9223372036854775808]]   | -2147483648 | 0 | 3
                    [[-1e30],[1/3,0.3333333333333333333]]      | 3333333333333333333/10000000000000000000 | 1 | 3
                    [[-inf],[inf],5]                           | inf         | 1 | 2
                    """)
    void theOnlyBestMoveIsNamed(String text, String value, int move, long leaves) {
        Tree tree = Trees.parse(text);
        assertThat(sequential.solve(tree, ALPHA_BETA).effort().leavesRead()).isEqualTo(leaves);
        for (Algorithm algorithm : Algorithm.values()) {
            for (int seed = 0; seed < 50; seed++) {
                Solution solution = parallel.solve(
                        tree, Options.DEFAULTS.withAlgorithm(algorithm).withSeed(seed));
                assertThat(solution.value()).hasToString(value);
                assertThat(solution.bestMove()).hasValue(move);
            }
        }
    }

    @Test
    void theSecondPlayerMayMoveAtTheRoot() throws IOException {
        byte[] text = "[[1,9],[4,5]]".getBytes(StandardCharsets.UTF_8);
        Solution solution = sequential.solve(
                Trees.reader().withRootMover(Player.SECOND).read(new ByteArrayInputStream(text), "text"), ALPHA_BETA);
        assertThat(solution.value()).isEqualTo(Value.of(5));
        assertThat(solution.bestMove()).hasValue(1);
    }

    @Test
    void aLostPositionStillNamesAMove() {
        Solution solution = sequential.solve(Trees.parse("[loss,[[[loss]]]]"), ALPHA_BETA);
        assertThat(solution.value()).isEqualTo(Value.of(-1));
        assertThat(solution.bestMove()).hasValue(0);
    }

    @Test
    void aMillionLevelsOverflowNoStack() {
        int depth = 1_000_000;
        for (String opening : new String[] {"[", "[7,"}) {
            Tree tree = Trees.parse(opening.repeat(depth) + "7" + "]".repeat(depth));
            for (Algorithm algorithm : Algorithm.values()) {
                assertThat(sequential
                                .solve(tree, Options.DEFAULTS.withAlgorithm(algorithm))
                                .value())
                        .isEqualTo(Value.of(7));
            }
            assertThat(sequential.colour(tree, Options.DEFAULTS).root().value()).isEqualTo(Value.of(7));
        }
        Tree generated = Trees.generate("hard:branching=1,depth=" + depth / 10);
        assertThat(parallel.solve(generated).value()).isEqualTo(Value.of(1));
        assertThat(parallel.colour(generated, Options.DEFAULTS).counts())
                .isEqualTo(new ColourCounts(depth / 10 + 1, 0, 0));
    }
}
