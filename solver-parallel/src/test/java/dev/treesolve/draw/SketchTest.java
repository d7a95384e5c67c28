package dev.treesolve.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.array.Subtree;
import dev.treesolve.draw.Branch.Node;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SketchTest {
    private static final Budget PATIENT = Budget.STILL.withTime(Duration.ofMinutes(1), () -> 0);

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
        Sketch sketch = Sketch.of(solver, tree, PATIENT);

        assertThat(sketch.branches()).hasSizeLessThanOrEqualTo(sketch.budget.nodes());
        assertThat(sketch.root.onBestLine).isTrue();
        for (Node node : sketch.nodes()) {
            assertThat(node.verdict.value()).isEqualTo(valueOf(node.position));
            List<Integer> marked = node.children.stream()
                    .filter(child -> child.onBestLine)
                    .map(child -> child.firstMove)
                    .toList();
            assertThat(marked).isIn(List.of(), node.onBestLine ? firstBestMove(node.position) : List.of());
        }
    }

    @Test
    void aGamesBestLineIsItsSoonestWin() {
        assertThat(Sketch.of(solver, treeOf(Games.named("mnk:width=4,height=4,k=3")), PATIENT.forAGame())
                        .nodes())
                .filteredOn(node -> node.onBestLine)
                .hasSize(6)
                .last()
                .matches(end -> end.position.childCount() == 0);
    }

    private static <S, M> Tree treeOf(Game<S, M> game) {
        return new GameTree<>(game, game.start());
    }

    @Test
    void nodesDrawnAndCutAddUpToTheTree() {
        Sketch sketch = Sketch.of(solver, Trees.generate("tictactoe"), PATIENT);
        assertThat(sketch.nodes().stream().mapToLong(node -> 1 + node.nodesCut).sum())
                .isEqualTo(549_946);
        assertThat(sketch.nodes()).filteredOn(node -> node.onBestLine).hasSize(10);
    }

    @Test
    void aTreeIsWholeUpToTheBudgetAndNoFurther() {
        assertThat(Sketch.of(solver, Trees.generate("random:branching=299,depth=1"), PATIENT)
                        .isWhole())
                .isTrue();
        assertThat(Sketch.of(solver, Trees.generate("random:branching=300,depth=1"), PATIENT)
                        .isWhole())
                .isFalse();
    }

    @Test
    void aDeepChainIsCut() {
        Tree chain = Trees.parse("[".repeat(1_000_000) + "7" + "]".repeat(1_000_000));
        List<Node> nodes = Sketch.of(solver, chain, PATIENT).nodes();
        assertThat(nodes).hasSize(13).allMatch(node -> node.verdict.value().equals(Value.of(7)));
        assertThat(Captions.cut(nodes.get(12), PATIENT)).isEqualTo("100k+");
    }

    @Test
    void aWideNodeKeepsItsBestMoveBetweenGaps() {
        Tree wide = Trees.parse("[" + "0,".repeat(700_000) + "5," + "5,".repeat(299_999) + "]");
        List<Branch> children = Sketch.of(solver, wide, PATIENT).root.children;
        assertThat(children.stream().mapToInt(child -> child.moves).sum()).isEqualTo(1_000_000);
        assertThat(children.subList(9, children.size()))
                .extracting(child -> Captions.description(child, PATIENT))
                .containsExactly(
                        "moves 10 to 700,000, not drawn",
                        "move 700,001, value 5, first player ahead, leaf, on the best line",
                        "moves 700,002 to 1,000,000, not drawn");
    }

    @Test
    void aHopelessTreeIsUnknownAndHasNoBestLine() {
        Sketch sketch = Sketch.of(
                solver,
                Trees.generate("hard:depth=56"),
                Budget.STILL.withTime(Duration.ofMillis(50), System::nanoTime));
        assertThat(sketch.nodes()).isNotEmpty().allMatch(node -> node.verdict == null && !node.onBestLine);
        assertThat(Captions.heading(sketch, null))
                .contains("The value is unknown.", "77 nodes were not solved in time.");
    }

    @Test
    void withNoTimeValuesStillFollowFromDrawnLeaves() {
        Sketch sketch = Sketch.of(solver, Trees.parse("[[2,4],[3,12]]"), Budget.STILL.withTime(Duration.ZERO, () -> 0));
        assertThat(sketch.root.verdict.value()).isEqualTo(Value.of(3));
        assertThat(sketch.nodes())
                .filteredOn(node -> node.onBestLine)
                .extracting(node -> node.firstMove)
                .containsExactly(0, 1, 0);
    }

    private Value valueOf(Position position) {
        return solver.solve(new Subtree(position.tree(), position.handle())).value();
    }

    private List<Integer> firstBestMove(Position position) {
        Value value = valueOf(position);
        for (int move = 0; move < position.childCount(); move++) {
            if (valueOf(position.child(move)).equals(value)) {
                return List.of(move);
            }
        }
        return List.of();
    }
}
