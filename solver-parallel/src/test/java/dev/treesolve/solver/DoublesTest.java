package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.draw.Picture;
import dev.treesolve.proof.Proofs;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoublesTest {
    private static final Value VALUE = Value.of(new BigDecimal("0.5418"));

    @AutoClose
    private final Solver solver = Solver.builder().threads(2).build();

    @Test
    void ranksAndValuesKeepTheOrderAndLoseNothing() {
        double[] scores = DoubleStream.concat(
                        DoubleStream.of(0, 1e22, Double.MIN_VALUE, Double.MAX_VALUE, 1, Math.nextUp(1.0)),
                        new Random(1).longs(300).mapToDouble(Double::longBitsToDouble))
                .filter(Double::isFinite)
                .flatMap(score -> DoubleStream.of(score, 0 - score))
                .sorted()
                .distinct()
                .toArray();
        List<Long> ranks = DoubleStream.of(scores).mapToObj(Scale::rankOf).toList();
        List<Value> values = ranks.stream().map(Scale.DOUBLES::value).toList();

        assertThat(ranks).isSorted().doesNotHaveDuplicates();
        assertThat(values).isSorted().doesNotHaveDuplicates();
        assertThat(values.stream().mapToDouble(Value::toDouble).toArray()).isEqualTo(scores);
        assertThat(Scale.rankOf(-0.0)).isZero();
        assertThat(Scale.DOUBLES.value(Scale.rankOf(Double.NEGATIVE_INFINITY))).isEqualTo(Value.NEGATIVE_INFINITY);
    }

    @Test
    void everyJobGivesTheDecimal(@TempDir Path folder) throws Exception {
        Tree tree = treeOf(-0.25, 7e300, 0.5418, Double.POSITIVE_INFINITY);
        for (Algorithm algorithm : Algorithm.values()) {
            Solution solution = solver.solve(tree, Options.DEFAULTS.withAlgorithm(algorithm));
            assertThat(solution.value()).isEqualTo(VALUE);
            assertThat(solution.outcome()).isEqualTo(Outcome.FIRST);
        }
        assertThat(solver.isAtLeast(tree, VALUE, Options.DEFAULTS).holds()).isTrue();
        assertThat(solver.isAtLeast(tree, Value.of(new BigDecimal("0.54181")), Options.DEFAULTS)
                        .holds())
                .isFalse();
        assertThat(solver.colour(tree, Options.DEFAULTS).root().value()).isEqualTo(VALUE);

        solver.prove(tree, folder.resolve("proof"), Options.DEFAULTS);
        assertThat(Proofs.verify(tree, folder.resolve("proof")).value()).isEqualTo(VALUE);
        for (String name : List.of("a.gtree", "a.json", "a.txt")) {
            Trees.write(tree, folder.resolve(name));
            assertThat(solver.solve(Trees.read(folder.resolve(name))).value()).isEqualTo(VALUE);
        }
        Picture.draw(solver, tree, folder.resolve("a.dot"));
        assertThat(folder.resolve("a.dot")).content().contains("0.5418");
    }

    @Test
    void nanIsRefused() {
        assertThatThrownBy(() -> solver.solve(treeOf(5, Double.NaN, 2, 3)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("leaf 1", "NaN");
    }

    private static Tree treeOf(double... leaves) {
        return Trees.uniform(2, 2, Scale.DOUBLES, leaf -> Scale.rankOf(leaves[(int) leaf]));
    }
}
