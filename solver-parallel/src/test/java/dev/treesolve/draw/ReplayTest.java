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
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReplayTest {
    private static final Budget PATIENT = Budget.PAGE.withTime(Duration.ofMinutes(1), () -> 0);

    @AutoClose
    private final Solver solver = Solver.builder().threads(1).build();

    @Test
    void alphaBetaSkipsTheTextbookLeaves() {
        Sketch sketch = Sketch.of(solver, Trees.parse("[[3,12,8],[2,4,6],[14,5,2]]"), PATIENT);
        new Replay(solver, sketch, Algorithm.ALPHA_BETA, 0);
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
        Sketch sketch = Sketch.of(solver, Trees.parse(tree), PATIENT);
        new Replay(solver, sketch, algorithm, 0);
        assertThat(sketch.nodes())
                .filteredOn(node -> node.position.childCount() > 0)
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
                Sketch sketch = Sketch.of(solver, tree, PATIENT);
                new Replay(solver, sketch, algorithm, seed);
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
        Sketch whole = Sketch.of(solver, new TakeOneOrTwo(), PATIENT);
        Sketch part = Sketch.of(solver, new TakeOneOrTwo(), Budget.STILL.withTime(PATIENT.time(), PATIENT.clock()));
        assertThat(new Replay(solver, part, algorithm, 3).leavesRead)
                .isPresent()
                .isEqualTo(new Replay(solver, whole, algorithm, 3).leavesRead);
        assertThat(part.isWhole()).isFalse();
        assertFadedAlike(part.root, whole.root);
    }

    @Test
    void anUnfinishedSearchDoesNotFadeWhatItHasYetToReach() {
        Budget hasty = Budget.STILL.withTime(Duration.ofMillis(50), System::nanoTime);
        Sketch sketch = Sketch.of(solver, Trees.generate("adversary:depth=56"), hasty);
        Replay replay = new Replay(solver, sketch, Algorithm.ALPHA_BETA, 0);
        assertThat(sketch.branches()).noneMatch(branch -> branch.skipped);
        assertThat(Captions.heading(sketch, replay)).last().asString().contains("did not finish in time");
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
        return !node.skipped && node.position.childCount() == 0;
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
