package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Every algorithm, encoding and fast path against plain minimax. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
class AgreementTest {
    private final Solver fine;
    private final Solver coarse;

    AgreementTest(int threads) {
        fine = Solver.builder().threads(threads).grainNanos(0).build();
        coarse = Solver.builder().threads(threads).build();
    }

    @AfterEach
    void close() {
        fine.close();
        coarse.close();
    }

    @Test
    void randomTreesOfEveryShapeAndLeafKind() {
        for (int seed = 0; seed < 250; seed++) {
            ObjectTree objects = new ObjectTree(seed);
            Expected expected = new Expected(objects, "seed " + seed);
            for (Tree tree : List.of(
                    objects, objects.packed(), fine.storage(Options.DEFAULTS).store(objects))) {
                expected.checkSolves(fine, tree, seed);
                checkEveryNode(fine.colour(tree, Options.DEFAULTS).root(), objects, objects.root());
                assertThat(fine.colour(tree, Options.DEFAULTS).counts()).isEqualTo(expected.colours);
            }
        }
    }

    @Test
    void tinyTreesReallyForkAndCancel() {
        long cancelled = 0;
        for (int seed = 0; seed < 100; seed++) {
            // A pause at some leaves gives the other threads time to join in.
            Tree tree = new WatchedTree(new ObjectTree(seed), leaf -> LockSupport.parkNanos(leaf % 8 == 1 ? 1 : 0));
            cancelled += new Expected(new ObjectTree(seed), "seed " + seed).checkSolves(fine, tree, seed);
        }
        assertThat(cancelled > 0).isEqualTo(fine.threads() > 1);
    }

    @Test
    void generatedTreesAroundWordBoundaries() {
        List<String> specs = new ArrayList<>();
        for (int branching : new int[] {1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 17, 31, 32, 48, 63, 64, 65, 128, 130}) {
            for (int depth = 0; depth <= 12 && Math.pow(branching, depth) <= 20_000; depth++) {
                String shape = "branching=" + branching + ",depth=" + depth;
                String seeded = shape + ",seed=" + specs.size();
                specs.add("random:" + seeded + ",leaves="
                        + List.of("winloss", "wdl", "score").get((depth + branching) % 3));
                specs.add("hard:" + seeded + ",winner=" + (branching % 2 == 0 ? "first" : "second"));
                specs.add((depth % 2 == 0 ? "ordered:" : "adversary:") + shape);
            }
        }
        for (String spec : specs) {
            checkGenerated(fine, spec);
        }
    }

    @Test
    void usersFunctionsOfEveryWidth() {
        Scale thirds = Scale.of(List.of(Value.of(-7), Value.of(0), Value.of(2)));
        int seed = 0;
        for (int branching : new int[] {2, 3, 7, 8, 33, 90}) {
            int depth = (int) (Math.log(9000) / Math.log(branching));
            for (int width = 1; width <= Long.SIZE; width *= 2) {
                long key = ++seed;
                check(
                        coarse,
                        Trees.uniformOfWords(branching, depth, width, word -> SplitMix.draw(key, word)),
                        "words " + key);
            }
            long key = ++seed;
            Scale scale = List.of(Scale.WIN_LOSS, Scale.WIN_DRAW_LOSS, Scale.INTEGERS, thirds)
                    .get(branching % 4);
            LongUnaryOperator ranks = leaf -> switch (branching % 4) {
                case 0 -> SplitMix.draw(key, leaf) >> 63 | 1;
                case 1 -> SplitMix.below(SplitMix.draw(key, leaf), 3) - 1;
                case 2 -> SplitMix.draw(key, leaf);
                default -> SplitMix.below(SplitMix.draw(key, leaf), 5);
            };
            check(fine, Trees.uniform(branching, depth, scale, ranks), "leaves " + key);
        }
    }

    @Test
    void generatedTreesAcrossPagesAndTiles() {
        for (String spec : List.of(
                "random:depth=18",
                "random:branching=3,depth=12",
                "random:branching=6,depth=7,leaves=wdl",
                "random:branching=70,depth=3,p=0.97",
                "random:branching=400,depth=2,leaves=wdl",
                "random:branching=5,depth=7,leaves=score",
                "random:branching=6,depth=6,leaves=score,range=2",
                "random:branching=7,depth=5,leaves=score,range=11",
                "random:branching=3,depth=9,leaves=score,range=2147483647",
                "incremental:branching=5,depth=6,range=10923",
                "hard:branching=3,depth=12",
                "hard:branching=67,depth=3",
                "ordered:branching=7,depth=6",
                "incremental:branching=6,depth=7",
                "prefix:branching=7,depth=6,value=-3",
                "hard:depth=15,winner=second",
                "ragged:depth=11",
                "ragged:depth=10,leaves=score",
                "ragged:branching=3,depth=26,stop=0.25,leaves=winloss",
                "ragged:branching=40,depth=4,stop=0,leaves=winloss,p=0.88",
                "ragged:branching=2000,depth=2,stop=0,leaves=winloss,p=0.996",
                "ragged:branching=300,depth=2,leaves=winloss,p=0.99")) {
            checkGenerated(coarse, spec);
        }
    }

    @Test
    void wovenPagesOfALargeBinaryTree() {
        Tree tree = coarse.storage(Options.DEFAULTS).store(Trees.generate("random:depth=24,seed=" + coarse.threads()));
        ColourCounts expected = Plain.colours(tree);
        Colouring colouring = coarse.colour(tree, Options.DEFAULTS);
        coarse.storage(Options.DEFAULTS).recolour(colouring);
        assertThat(colouring.counts()).isEqualTo(expected);
        Random random = new Random(1);
        for (int path = 0; path < 200; path++) {
            Colouring.Node node = colouring.root();
            long handle = tree.root();
            for (int depth = 0; depth < 16; depth++) {
                int move = random.nextInt(2);
                node = node.child(move);
                handle = tree.child(handle, move);
            }
            checkEveryNode(node, tree, handle);
        }
    }

    @Test
    void wovenTilesCountAsStoredColoursDo() {
        Tree tree = Trees.generate("random:depth=29,leaves=wdl");
        Solution solution = coarse.solve(tree, Options.DEFAULTS.withAlgorithm(Algorithm.RETROGRADE));
        assertThat(solution.colours())
                .contains(coarse.colour(tree, Options.DEFAULTS).counts());
        assertThat(solution.value()).isEqualTo(coarse.solve(tree).value());
    }

    private static void checkGenerated(Solver solver, String spec) {
        check(solver, Trees.generate(spec), spec);
    }

    private static void check(Solver solver, Tree generated, String spec) {
        Expected expected = new Expected(generated, spec);
        List<Colouring> colourings = new ArrayList<>();
        for (Tree tree : List.of(generated, solver.storage(Options.DEFAULTS).store(generated))) {
            expected.checkSolves(solver, tree, spec.hashCode());
            Colouring colouring = solver.colour(tree, Options.DEFAULTS);
            assertThat(colouring.counts()).as(spec).isEqualTo(expected.colours);
            colourings.add(colouring);
        }
        colourings.parallelStream().forEach(colouring -> checkEveryNode(colouring.root(), generated, generated.root()));
    }

    /** A colouring is right if its leaves are, and each inner node has the best of its children's values. */
    private static Value checkEveryNode(Colouring.Node node, Tree tree, long handle) {
        int count = tree.childCount(handle);
        Value best = count == 0 ? tree.scale().value(tree.rank(handle)) : null;
        for (int move = 0; move < count; move++) {
            Value value = checkEveryNode(node.child(move), tree, tree.child(handle, move));
            int sign = tree.mover(handle) == Player.FIRST ? 1 : -1;
            best = best == null || sign * value.compareTo(best) > 0 ? value : best;
        }
        if (node.childCount() != count || !node.value().equals(best)) {
            throw new AssertionError("node " + handle + " is coloured " + node.value() + ", not " + best);
        }
        return best;
    }

    private static final class Expected {
        final String name;
        final Value value;
        final List<Integer> bestMoves;
        final ColourCounts colours;

        Expected(Tree tree, String name) {
            this.name = name;
            this.value = tree.scale().value(Plain.minimax(tree, tree.root()));
            this.bestMoves = Plain.bestMoves(tree);
            this.colours = Plain.colours(tree);
        }

        /** Returns the tasks cancelled. */
        long checkSolves(Solver solver, Tree tree, long seed) {
            long cancelled = 0;
            for (Algorithm algorithm : Algorithm.values()) {
                Solution solution = solver.solve(
                        tree, Options.DEFAULTS.withAlgorithm(algorithm).withSeed(seed));
                String what = name + ", " + algorithm + ", " + tree.getClass().getSimpleName();
                assertThat(solution.value()).as(what).isEqualTo(value);
                if (bestMoves.isEmpty()) {
                    assertThat(solution.bestMove()).as(what).isEmpty();
                } else if (algorithm == Algorithm.RETROGRADE || algorithm == Algorithm.ALPHA_BETA) {
                    assertThat(solution.bestMove()).as(what).hasValue(bestMoves.get(0));
                } else {
                    assertThat(bestMoves).as(what).contains(solution.bestMove().orElseThrow());
                }
                if (algorithm == Algorithm.RETROGRADE) {
                    assertThat(solution.colours()).as(what).contains(colours);
                }
                if (algorithm == Algorithm.ALPHA_BETA && solver.threads() == 1) {
                    assertThat(solution.effort().leavesRead()).as(what).isEqualTo(Plain.alphaBetaLeaves(tree));
                }
                if ((algorithm == Algorithm.NEGASCOUT || algorithm == Algorithm.MTDF) && solver.threads() == 1) {
                    assertThat(Textbook.leaves(tree, algorithm).size())
                            .as(what)
                            .isEqualTo(solution.effort().leavesRead());
                }
                cancelled += solution.effort().tasksCancelled();
            }
            return cancelled;
        }
    }
}
