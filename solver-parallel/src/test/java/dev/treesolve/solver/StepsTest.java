package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Traces, and the textbook searches that they show. */
class StepsTest {
    private static final Tree TEXTBOOK = Trees.parse("[[3,12,8],[2,4,6]]");

    @AutoClose
    private final Solver sequential = Solver.builder().threads(1).build();

    /** Shares every node at once, and has threads that a trace must not use. */
    @AutoClose
    private final Solver fine = Solver.builder().threads(8).grainNanos(0).build();

    @Test
    void alphaBetaTakesTheStepsOfTheBlackboard() {
        assertThat(steps(sequential, TEXTBOOK, Options.DEFAULTS.withAlgorithm(Algorithm.ALPHA_BETA)))
                .map(Step::toString)
                .containsExactly(
                        "enter root, window [-inf, inf]",
                        "enter 1, window [-inf, inf]",
                        "leaf 1.1 = 3, window [-inf, inf]",
                        "leaf 1.2 = 12, window [-inf, 3]",
                        "leaf 1.3 = 8, window [-inf, 3]",
                        "return 1 = 3, window [-inf, inf]",
                        "enter 2, window [3, inf]",
                        "leaf 2.1 = 2, window [3, inf]",
                        "cut 2 <= 2, window [3, 2]",
                        "return 2 <= 2, window [3, inf]",
                        "return root = 3, window [-inf, inf]");
    }

    @ParameterizedTest
    @EnumSource(names = {"NEGASCOUT", "MTDF"})
    void readsTheLeavesOfThePlainRecursionInItsOrder(Algorithm algorithm) {
        for (int seed = 0; seed < 60; seed++) {
            for (Tree tree : trees(seed)) {
                assertThat(steps(sequential, tree, Options.DEFAULTS.withAlgorithm(algorithm)))
                        .filteredOn(step -> step.kind() == Step.Kind.LEAF)
                        .map(Step::path)
                        .as("%s of seed %s", tree, seed)
                        .isEqualTo(Textbook.leaves(tree, algorithm));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void stepsNestAreTrueAndReadWhatAnUntracedSearchDoes(Algorithm algorithm) {
        for (int seed = 0; seed < 20; seed++) {
            for (Tree tree : trees(seed)) {
                Options options = Options.DEFAULTS.withAlgorithm(algorithm).withSeed(seed);
                List<Step> steps = steps(sequential, tree, options);
                assertThat(steps(fine, tree, options)).isEqualTo(steps);
                Deque<List<Integer>> entered = new ArrayDeque<>();
                for (Step step : steps) {
                    switch (step.kind()) {
                        case ENTER -> entered.push(step.path());
                        case RETURN -> assertThat(step.path()).isEqualTo(entered.pop());
                        case CUT -> assertThat(step.alpha()).isGreaterThanOrEqualTo(step.beta());
                        case LEAF -> assertThat(step.path()).hasSize(entered.size());
                    }
                    checkBound(step, tree);
                }
                assertThat(entered).isEmpty();
                if (algorithm != Algorithm.AUTO) {
                    assertThat(steps.stream()
                                    .filter(step -> step.kind() == Step.Kind.LEAF)
                                    .count())
                            .isEqualTo(sequential.solve(tree, options).effort().leavesRead());
                }
            }
        }
    }

    @Test
    void aDepthLeavesOutTheDeeperSteps() {
        Options options = Options.DEFAULTS.withAlgorithm(Algorithm.NEGASCOUT);
        List<Step> shallow = new ArrayList<>();
        sequential.solve(TEXTBOOK, options.withTrace(1, shallow::add));
        assertThat(steps(sequential, TEXTBOOK, options))
                .filteredOn(step -> step.path().size() <= 1)
                .isEqualTo(shallow);
    }

    @Test
    void mtdfEndsEvenIfItsTableHasNoRoom() {
        Tree tree = Trees.uniform(4, 7, Scale.INTEGERS, leaf -> leaf * 0x9E3779B97F4A7C15L);
        Options options = Options.DEFAULTS.withAlgorithm(Algorithm.MTDF);
        try (Solver cramped = Solver.builder().threads(1).tableBytes(1).build()) {
            Solution roomy = sequential.solve(tree, options);
            Solution solution = cramped.solve(tree, options);
            assertThat(solution.value()).isEqualTo(roomy.value());
            assertThat(solution.effort().leavesRead())
                    .isGreaterThan(roomy.effort().leavesRead());
        }
    }

    @Test
    void aGameIsRefusedTheSearchesOfTrees() {
        for (Algorithm asked : List.of(Algorithm.NEGASCOUT, Algorithm.MTDF)) {
            assertThatThrownBy(() -> sequential.solve(Games.named("tictactoe"), Options.DEFAULTS.withAlgorithm(asked)))
                    .hasMessageContaining(asked + " is for trees");
        }
    }

    @Test
    void aGameOrACheckpointIsRefused(@TempDir Path folder) {
        Options traced = Options.DEFAULTS.withTrace(step -> {});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sequential.solve(Games.named("tictactoe"), traced))
                .withMessageContaining("unfold");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sequential.solve(TEXTBOOK, traced.withCheckpoint(folder.resolve("solve"))))
                .withMessageContaining("checkpoint");
    }

    private static void checkBound(Step step, Tree tree) {
        if (step.kind() != Step.Kind.ENTER) {
            long node = tree.root();
            for (int move : step.path()) {
                node = tree.child(node, move);
            }
            Value truth = tree.scale().value(Plain.minimax(tree, node));
            switch (step.bound()) {
                case EXACT -> assertThat(truth).isEqualTo(step.value());
                case LOWER -> assertThat(step.value()).isBetween(step.beta(), truth);
                case UPPER -> assertThat(step.value()).isBetween(truth, step.alpha());
            }
        }
    }

    private static List<Tree> trees(int seed) {
        return List.of(
                new ObjectTree(seed),
                Trees.parse("4"),
                Trees.generate("random:branching=3,depth=5,leaves=score,seed=" + seed),
                Trees.generate("random:branching=20,depth=2,leaves=wdl,seed=" + seed),
                Trees.generate("incremental:branching=4,depth=4,seed=" + seed),
                Trees.generate("ragged:branching=3,depth=7,leaves=score,seed=" + seed));
    }

    private static List<Step> steps(Solver solver, Tree tree, Options options) {
        List<Step> steps = new ArrayList<>();
        solver.solve(tree, options.withTrace(steps::add));
        return steps;
    }
}
