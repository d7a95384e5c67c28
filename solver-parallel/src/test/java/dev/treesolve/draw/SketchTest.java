package dev.treesolve.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.array.Subtree;
import dev.treesolve.draw.Branch.Node;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SketchTest {
    private static final Duration PATIENT = Duration.ofDays(1);

    @AutoClose
    private final Solver solver = Solver.builder().threads(2).build();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tictactoe",
                "ragged:depth=5,branching=3",
                "random:branching=40,depth=3,leaves=score",
                "hard:depth=26",
                "ordered:branching=12,depth=7",
                "ragged:depth=16"
            })
    void valuesAreExactAndTheLineTakesFirstBestMoves(String spec) {
        Tree tree = Trees.generate(spec);
        Sketch sketch = sketch(tree, PATIENT);

        assertThat(sketch.branches()).hasSizeLessThanOrEqualTo(sketch.budget.nodes());
        assertThat(sketch.root.onBestLine).isTrue();
        for (Node node : sketch.nodes()) {
            assertThat(node.verdict.value()).isEqualTo(valueOf(tree, node.handle));
            List<Integer> marked = node.children.stream()
                    .filter(child -> child.onBestLine)
                    .map(child -> child.firstMove)
                    .toList();
            assertThat(marked).isIn(List.of(), node.onBestLine ? firstBestMove(tree, node.handle) : List.of());
        }
    }

    @Test
    void aGamesBestLineIsItsSoonestWin() {
        assertThat(sketch(treeOf(Games.named("mnk:width=4,height=4,k=3")), PATIENT)
                        .nodes())
                .filteredOn(node -> node.onBestLine)
                .hasSize(6)
                .last()
                .matches(Node::isLeaf);
    }

    private static <S, M> Tree treeOf(Game<S, M> game) {
        return new GameTree<>(game, game.start());
    }

    @Test
    void nodesDrawnAndCutAddUpToTheTree() {
        Sketch sketch = sketch(Trees.generate("tictactoe"), PATIENT);
        assertThat(sketch.nodes().stream().mapToLong(node -> 1 + node.nodesCut).sum())
                .isEqualTo(549_946);
        assertThat(sketch.nodes()).filteredOn(node -> node.onBestLine).hasSize(10);
    }

    @Test
    void aTreeIsWholeUpToTheBudgetAndNoFurther() {
        assertThat(sketch(Trees.generate("random:branching=299,depth=1"), PATIENT)
                        .isWhole())
                .isTrue();
        assertThat(sketch(Trees.generate("random:branching=300,depth=1"), PATIENT)
                        .isWhole())
                .isFalse();
    }

    @Test
    void aDeepChainIsCut() {
        Tree chain = Trees.parse("[".repeat(1_000_000) + "7" + "]".repeat(1_000_000));
        List<Node> nodes = sketch(chain, PATIENT).nodes();
        assertThat(nodes).hasSize(13).allMatch(node -> node.verdict.value().equals(Value.of(7)));
        assertThat(Captions.cut(nodes.get(12), Budget.STILL)).isEqualTo("100k+");
    }

    @Test
    void aWideNodeKeepsItsBestMoveBetweenGaps() {
        Tree wide = Trees.parse("[" + "0,".repeat(700_000) + "5," + "5,".repeat(299_999) + "]");
        List<Branch> children = sketch(wide, PATIENT).root.children;
        assertThat(children.stream().mapToInt(child -> child.moves).sum()).isEqualTo(1_000_000);
        assertThat(children.subList(9, children.size()))
                .extracting(child -> Captions.description(child, Budget.STILL))
                .containsExactly(
                        "moves 10 to 700,000, not drawn",
                        "move 700,001, value 5, first player ahead, leaf, on the best line",
                        "moves 700,002 to 1,000,000, not drawn");
    }

    /** Searches of its nodes would skip some leaves, and read others again. */
    @Test
    void aSmallTreeIsColouredInOneReading() {
        Tree tree = Trees.generate("adversary:depth=16");
        LongAdder leavesRead = new LongAdder();
        Tree counted = new Tree() {
            @Override
            public long root() {
                return tree.root();
            }

            @Override
            public int childCount(long node) {
                return tree.childCount(node);
            }

            @Override
            public long child(long node, int move) {
                return tree.child(node, move);
            }

            @Override
            public Player mover(long node) {
                return tree.mover(node);
            }

            @Override
            public long rank(long leaf) {
                leavesRead.increment();
                return tree.rank(leaf);
            }

            @Override
            public Scale scale() {
                return tree.scale();
            }
        };

        assertThat(sketch(counted, PATIENT).unsolvedNodes()).isZero();
        assertThat(leavesRead.sum()).isEqualTo(1 << 16);
    }

    @Test
    void aHopelessTreeIsUnknownAndHasNoBestLine() {
        Sketch sketch = sketch(Trees.generate("hard:depth=56"), Duration.ofMillis(50));
        assertThat(sketch.nodes()).isNotEmpty().allMatch(node -> node.verdict == null && !node.onBestLine);
        assertThat(Captions.heading(sketch)).contains("The value is unknown.", "77 nodes were not solved in time.");
    }

    @Test
    void withNoTimeValuesStillFollowFromDrawnLeaves() {
        Sketch sketch = sketch(Trees.parse("[[2,4],[3,12]]"), Duration.ZERO);
        assertThat(sketch.root.verdict.value()).isEqualTo(Value.of(3));
        assertThat(sketch.nodes())
                .filteredOn(node -> node.onBestLine)
                .extracting(node -> node.firstMove)
                .containsExactly(0, 1, 0);
    }

    private Sketch sketch(Tree tree, Duration time) {
        return new Sketch(solver, tree, Budget.STILL, time);
    }

    private Value valueOf(Tree tree, long node) {
        return solver.solve(new Subtree(tree, node)).value();
    }

    private List<Integer> firstBestMove(Tree tree, long node) {
        Value value = valueOf(tree, node);
        for (int move = 0; move < tree.childCount(node); move++) {
            if (valueOf(tree, tree.child(node, move)).equals(value)) {
                return List.of(move);
            }
        }
        return List.of();
    }
}
