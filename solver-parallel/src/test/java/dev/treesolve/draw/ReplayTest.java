package dev.treesolve.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.draw.Branch.Node;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReplayTest {
    private static final Duration PATIENT = Duration.ofDays(1);

    @AutoClose
    private final Solver solver = Solver.builder().threads(1).build();

    @Test
    void alphaBetaSkipsTheTextbookLeaves() {
        Sketch sketch = new Sketch(solver, Trees.parse("[[3,12,8],[2,4,6],[14,5,2]]"), Budget.PAGE, PATIENT);
        Replay.run(solver, sketch, Algorithm.ALPHA_BETA, 0, PATIENT);
        assertThat(sketch.nodes())
                .filteredOn(node -> node.skipped)
                .extracting(Captions::value)
                .containsExactly("4", "6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ALPHA_BETA | [[3,12,8],[2,4,6]]     | [-∞,∞] 3, [-∞,∞] 3, [3,∞] ≤2
                    NEGASCOUT  | [[3,12,8],[2,4,6]]     | [-∞,∞] 3, [-∞,∞] 3, [3,4] ≤2
                    ALPHA_BETA | [[3,[9,1]]]            | [-∞,∞] 3, [-∞,∞] 3, [-∞,3] ≥9
                    MTDF       | [[[5,1],[5,9]],[0,0]]  | [5,9] 5, [5,9] 5, [5,9] ≤0, [5,9] 5, [-∞,0] ≥5
                    """)
    void aNodeShowsItsWindowAndWhatTheSearchKnew(Algorithm algorithm, String tree, String innerNodes) {
        Sketch sketch = new Sketch(solver, Trees.parse(tree), Budget.PAGE, PATIENT);
        Replay.run(solver, sketch, algorithm, 0, PATIENT);
        assertThat(sketch.nodes())
                .filteredOn(node -> !node.isLeaf())
                .map(node -> Captions.title(node) + " " + Captions.value(node))
                .containsExactly(innerNodes.split(", "));
    }

    @ParameterizedTest
    @EnumSource(names = {"ALPHA_BETA", "RANDOMIZED", "RETROGRADE"})
    void unfadedLeavesAreThoseThatASolveReads(Algorithm algorithm) {
        for (int seed = 0; seed < 8; seed++) {
            for (Tree tree : List.of(
                    Trees.generate("hard:depth=10,seed=" + seed),
                    Trees.generate("random:branching=3,depth=6,leaves=score,seed=" + seed),
                    Trees.generate("random:branching=20,depth=2,leaves=wdl,seed=" + seed),
                    Trees.generate("ragged:branching=4,depth=7,seed=" + seed),
                    Trees.parse("4"),
                    new TakeOneOrTwo())) {
                Sketch sketch = new Sketch(solver, tree, Budget.PAGE, PATIENT);
                Replay.run(solver, sketch, algorithm, seed, PATIENT);
                assertThat(sketch.isWhole()).isTrue();
                assertThat(sketch.nodes().stream()
                                .filter(ReplayTest::isUnfadedLeaf)
                                .count())
                        .as("%s with seed %s", tree, seed)
                        .isEqualTo(leavesRead(tree, algorithm, seed));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ALPHA_BETA", "RANDOMIZED", "NEGASCOUT", "MTDF"})
    void aSmallPictureFadesWhatALargerOneDoes(Algorithm algorithm) {
        Sketch whole = new Sketch(solver, new TakeOneOrTwo(), Budget.PAGE, PATIENT);
        Sketch part = new Sketch(solver, new TakeOneOrTwo(), Budget.STILL, PATIENT);
        assertThat(Replay.run(solver, part, algorithm, 3, PATIENT))
                .isPresent()
                .isEqualTo(Replay.run(solver, whole, algorithm, 3, PATIENT));
        assertThat(part.isWhole()).isFalse();
        assertFadedAlike(part.root, whole.root);
    }

    @Test
    void anUnfinishedSearchDoesNotFadeWhatItHasYetToReach() {
        Duration hasty = Duration.ofMillis(50);
        Sketch sketch = new Sketch(solver, Trees.generate("adversary:depth=56"), Budget.STILL, hasty);
        OptionalLong leavesRead = Replay.run(solver, sketch, Algorithm.ALPHA_BETA, 0, hasty);
        assertThat(sketch.branches()).noneMatch(branch -> branch.skipped);
        assertThat(Captions.search(Algorithm.ALPHA_BETA, 0, leavesRead)).contains("did not finish in time");
    }

    private static void assertFadedAlike(Branch part, Branch whole) {
        assertThat(part.skipped).isEqualTo(whole.skipped);
        part.children.forEach(child -> assertFadedAlike(child, whole.children.get(child.firstMove)));
    }

    private long leavesRead(Tree tree, Algorithm algorithm, long seed) {
        return solver.solve(tree, Options.DEFAULTS.withAlgorithm(algorithm).withSeed(seed))
                .effort()
                .leavesRead();
    }

    private static boolean isUnfadedLeaf(Node node) {
        return !node.skipped && node.isLeaf();
    }

    /** Whoever takes the last of 13 stones wins. A handle is the stones left and the mover, so most are shared. */
    private static final class TakeOneOrTwo implements Tree {
        @Override
        public long root() {
            return 13 << 1;
        }

        @Override
        public int childCount(long node) {
            return (int) Math.min(2, node >> 1);
        }

        @Override
        public long child(long node, int move) {
            return (node - 2 * (move + 1L)) ^ 1;
        }

        @Override
        public Player mover(long node) {
            return node % 2 == 0 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long rank(long leaf) {
            return mover(leaf) == Player.FIRST ? -1 : 1;
        }

        @Override
        public Scale scale() {
            return Scale.WIN_LOSS;
        }
    }
}
