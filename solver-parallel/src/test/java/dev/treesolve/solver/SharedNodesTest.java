package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.array.GraphTree;
import dev.treesolve.draw.Picture;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Adjacency lists whose trees are far too large to unfold, against minimax that remembers each node and turn. */
class SharedNodesTest {
    private static final int NODES = 3000;
    private static final int LEAVES = 40;
    private static final Value HALF = Value.of(BigInteger.ONE, BigInteger.TWO);

    @TempDir
    private Path folder;

    /** Node {@code n} leads to a few of the nodes just after it, and some nodes name their mover. */
    private static final class Graph {
        final List<int[]> children = new ArrayList<>();
        final int[] namedSigns = new int[NODES];
        final long[] scores = new long[NODES];
        final Map<Integer, Long> known = new HashMap<>();
        final StringBuilder text = new StringBuilder();

        Graph(int seed) {
            Random random = new Random(seed);
            for (int node = 0; node < NODES; node++) {
                int[] below = node >= NODES - LEAVES
                        ? new int[0]
                        : random.ints(2 + random.nextInt(3), node + 1, node + LEAVES)
                                .toArray();
                if (node == NODES - LEAVES - 1) {
                    below = IntStream.range(node + 1, NODES).toArray();
                } else if (below.length > 0) {
                    below[random.nextInt(below.length)] = node + 1;
                }
                children.add(below);
                namedSigns[node] = random.nextInt(10) == 0 ? 1 - 2 * random.nextInt(2) : 0;
                scores[node] = random.nextInt(1000);
                String list = IntStream.of(below)
                        .mapToObj(child -> "n" + child)
                        .toList()
                        .toString();
                String mover = List.of("min", "", "max").get(namedSigns[node] + 1);
                text.append("n" + node + ": " + (below.length == 0 ? scores[node] : mover + list) + "\n");
            }
            // From the leaves up, so that the recursion stays shallow.
            for (int node = NODES - 1; node >= 0; node--) {
                value(node, 1);
                value(node, -1);
            }
        }

        long value(int node, int turn) {
            int sign = namedSigns[node] == 0 ? turn : namedSigns[node];
            if (!known.containsKey(sign * (node + 1))) {
                LongStream values = IntStream.of(children.get(node)).mapToLong(child -> sign * value(child, -sign));
                known.put(sign * (node + 1), sign * values.max().orElse(sign * scores[node]));
            }
            return known.get(sign * (node + 1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void everyNodeHasItsValueWithoutUnfolding(int threads) {
        try (Solver solver = Solver.builder().threads(threads).grainNanos(0).build()) {
            for (int seed = 3 * threads; seed < 3 * threads + 3; seed++) {
                Graph graph = new Graph(seed);
                Tree tree = Trees.parse(graph.text.toString());
                Value value = Value.of(graph.value(0, 1));

                Solution solution = solver.solve(tree);

                assertThat(solution.value()).isEqualTo(value);
                assertThat(solution.effort().leavesRead()).isEqualTo(LEAVES);
                assertThat(solver.solve(tree, Options.DEFAULTS.withAlgorithm(Algorithm.RANDOMIZED))
                                .value())
                        .isEqualTo(value);
                checkLastMoves(graph, tree, solution.strategy());
            }
        }
    }

    /** Values even out towards the root, so it is near the leaves that a fault would show. */
    private static void checkLastMoves(Graph graph, Tree tree, Strategy strategy) {
        List<Integer> path = new ArrayList<>();
        int node = 0;
        for (long handle = tree.root(); tree.childCount(handle) > 0; handle = tree.child(handle, 0)) {
            int turn = tree.mover(handle) == Player.FIRST ? -1 : 1;
            if (node > NODES - 10 * LEAVES) {
                assertThat(strategy.moves(path.stream().mapToInt(move -> move).toArray()).stream()
                                .map(Move::value))
                        .isEqualTo(IntStream.of(graph.children.get(node))
                                .mapToObj(child -> Value.of(graph.value(child, turn)))
                                .toList());
            }
            path.add(0);
            node = graph.children.get(node)[0];
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void aGraphIsProvedAndDrawnWithoutUnfolding(int threads) throws Exception {
        Graph graph = new Graph(threads);
        Tree tree = Trees.parse(graph.text.toString());
        long value = graph.value(0, 1);
        Path file = folder.resolve("proof");
        try (Solver solver = Solver.builder().threads(threads).grainNanos(0).build()) {
            Proof proof = solver.prove(tree, file, Options.DEFAULTS);
            assertThat(proof.value()).isEqualTo(Value.of(value));
            assertThat(Proofs.verify(tree, file)).isEqualTo(proof);
            assertThat(Files.size(file)).isLessThan(2 * NODES);

            // No time is needed, since no node is searched.
            for (Picture picture : List.of(
                    Picture.draw(solver, tree, folder.resolve("all.html"), Options.DEFAULTS.withTimeout(Duration.ZERO)),
                    Picture.drawStrategy(solver, tree, file, folder.resolve("strategy.svg"), Duration.ZERO))) {
                assertThat(picture.value()).hasValue(Value.of(value));
                assertThat(picture.nodesUnsolved()).isZero();
            }

            for (long threshold : new long[] {value, value + 1}) {
                ThresholdProof shown = solver.proveAtLeast(tree, Value.of(threshold), file, Options.DEFAULTS);
                assertThat(shown.holds()).isEqualTo(threshold == value);
                assertThat(Proofs.verifyAny(tree, file)).isEqualTo(shown);
            }
        }
    }

    /** Each node leads to the next two, and the last two are leaves. */
    private static Tree ladder(int rungs, String firstLeaf) {
        return Trees.parse(IntStream.range(0, rungs)
                .mapToObj(node -> "n%d: [n%d, n%d]\n".formatted(node, node + 1, node + 2))
                .collect(Collectors.joining("", "", "n%d: %s\nn%d: 3/2\n".formatted(rungs, firstLeaf, rungs + 1))));
    }

    private Path fixture(String name) throws IOException {
        try (InputStream in = SharedNodesTest.class.getResourceAsStream(name)) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }

    @Test
    void proofsOfBothVersionsStillVerify() throws Exception {
        assertThat(Proofs.verify(ladder(30, "1/2"), fixture("ladder-1.proof")).value())
                .isEqualTo(HALF);
        assertThat(Proofs.verify(ladder(200, "1/2"), fixture("ladder-2.proof")).value())
                .isEqualTo(HALF);
        assertThat(Proofs.verifyAny(ladder(200, "1/2"), fixture("ladder-threshold-2.proof")))
                .isInstanceOfSatisfying(
                        ThresholdProof.class, shown -> assertThat(shown.holds()).isFalse());
    }

    @Test
    void aProofOfAnotherGraphIsRefused() throws IOException {
        Path file = fixture("ladder-2.proof");

        assertThatThrownBy(() -> Proofs.verify(ladder(200, "-1"), file))
                .isInstanceOf(WrongProofException.class)
                .hasMessageContaining("a leaf worth -1");
        assertThatThrownBy(() -> Proofs.verify(ladder(210, "1/2"), file)).isInstanceOf(WrongProofException.class);
    }

    @Test
    void aProofWithFewPathsIsTheSmallestAndFitsTheUnfoldedTree() throws Exception {
        Tree graph = ladder(30, "1/2");
        Path file = folder.resolve("proof");
        try (Solver solver = Solver.builder().threads(1).build()) {
            Tree unfolded = solver.storage(Options.DEFAULTS).store(graph);
            Proof proof = solver.prove(graph, file, Options.DEFAULTS);

            assertThat(graph).isInstanceOf(GraphTree.class);
            assertThat(Proofs.verify(unfolded, file))
                    .isEqualTo(proof)
                    .isEqualTo(solver.prove(unfolded, null, Options.DEFAULTS.withSmallestProof(true)));
        }
    }

    @Test
    void whatMustVisitEveryPathIsRefused() {
        Tree tree = Trees.parse(new Graph(1).text.toString());
        try (Solver solver = Solver.builder().threads(1).build()) {
            assertThatThrownBy(() -> solver.solve(tree, Options.DEFAULTS.withAlgorithm(Algorithm.RETROGRADE)))
                    .isInstanceOf(TooLargeException.class);
            assertThatThrownBy(() -> solver.storage(Options.DEFAULTS).measure(tree))
                    .isInstanceOf(TooLargeException.class);
        }
    }
}
