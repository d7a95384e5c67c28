package dev.treesolve.general;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneralGameTest {
    private static final String HEADER = "EFG 2 R \"\" { \"A\" \"B\" }\n";

    @TempDir
    Path folder;

    @Test
    void randomGamesReadBackAndAgreeWithRecursion() throws IOException {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            // Rare departures from a plain tree make the reader change course in mid-file.
            GeneralGame game = grow(random, seed % 4 == 0 ? 1 + random.nextInt(4) : 2, 1 + random.nextInt(12), 5);
            Trees.write(game.asTree(), folder.resolve("game.efg"));
            GeneralGame back = Games.readGeneral(folder.resolve("game.efg"));
            assertThat(describe(back)).isEqualTo(describe(game));
            assertThat(back.solve().payoffs()).isEqualTo(plain(game));
        }
    }

    @Test
    void zeroSumGamesReadBackFromBracketsAndJson() throws IOException {
        for (int seed = 0; seed < 300; seed++) {
            GeneralGame game = zeroSum(grow(new Random(seed * 0x9E3779B97F4A7C15L), 2, 1, 4));
            for (String name : List.of("game.txt", "game.json")) {
                Trees.write(game.asTree(), folder.resolve(name));
                assertThat(describe(Games.readGeneral(folder.resolve(name)))).isEqualTo(describe(game));
            }
        }
    }

    @Test
    void aTieGoesToTheFirstMove() {
        GeneralGame.Solution solution = GeneralGame.decision("", 2, List.of(end(0, 0), end(1, 5), end(9, 5)))
                .solve();
        assertThat(solution.bestMove()).hasValue(1);
        assertThat(solution.outcome()).isEmpty();
    }

    @Test
    void aDeepGameOverflowsNoStack() throws IOException {
        GeneralGame game = GeneralGame.decision("", 1, List.of(end(1, 1), end(7, 2)));
        for (int level = 0; level < 100_000; level++) {
            game = GeneralGame.decision("", 2, List.of(game));
        }
        Trees.write(game.asTree(), folder.resolve("deep.efg"));
        assertThat(Games.readGeneral(folder.resolve("deep.efg")).solve().payoffs())
                .containsExactly(Value.of(7), Value.of(2));
    }

    @Test
    void endlesslyNestedChanceIsRefused() {
        GeneralGame game = end(1, 0);
        for (int level = 0; level < 30_000; level++) {
            game = GeneralGame.chance(
                    "", List.of(fraction(1, 1 << 30), fraction((1 << 30) - 1, 1 << 30)), List.of(game, end(0, 0)));
        }
        assertThatThrownBy(game::solve)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("digits");
    }

    @Test
    void asATreeItHasNoScaleAndSaysWhy() {
        Tree tree = Trees.parse(HEADER + "c \"\" 1 \"\" { \"a\" 1/3 \"b\" 2/3 } 0 t \"\" 1 \"\" { 6 -6 } t \"\" 0");
        assertThatThrownBy(tree::scale)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("text:2:1: found a chance node");
        GeneralGame.Solution solution = ((GeneralTree) tree).game().solve();
        assertThat(solution.payoffs()).containsExactly(Value.of(2), Value.of(-2));
        assertThat(solution.outcome()).hasValue(Outcome.FIRST);
    }

    @Test
    void aSharedNodeIsValuedOnce() {
        GeneralGame game = end(8, -8);
        for (int level = 0; level < 200; level++) {
            game = GeneralGame.chance("", List.of(fraction(1, 3), fraction(2, 3)), List.of(game, game));
        }
        assertThat(game.solve().payoffs()).containsExactly(Value.of(8), Value.of(-8));
    }

    @Test
    void pathsThroughSharedNodesAreCountedAndNotFollowed(@TempDir Path folder) {
        List<GeneralGame> byDepth = Stream.iterate(end(8, -8), game -> GeneralGame.decision("", 1, List.of(game, game)))
                .limit(64)
                .toList();
        assertThat(byDepth.get(62).measure()).isEqualTo(new TreeInfo(Long.MAX_VALUE, 1L << 62, 62, 2, 2, 0));
        assertThatThrownBy(byDepth.get(63)::measure).isInstanceOf(TooLargeException.class);
        for (String name : List.of("game.txt", "game.json", "game.efg")) {
            assertThatThrownBy(() -> Trees.write(byDepth.get(60).asTree(), folder.resolve(name)))
                    .isInstanceOf(TooLargeException.class);
        }
        assertThat(folder).isEmptyDirectory();
    }

    private static GeneralGame grow(Random random, int players, int oneOddIn, int height) {
        String label = random.nextBoolean() ? "" : "m \"" + random.nextInt(5);
        if (height == 0 || random.nextInt(6) == 0) {
            List<Value> payoffs = new ArrayList<>(random.ints(players, -5, 6)
                    .mapToObj(half -> fraction(half, 2))
                    .toList());
            if (players == 2 && random.nextInt(4 * oneOddIn) > 0) {
                payoffs.set(1, Value.of(3).plus(payoffs.get(0).negate()));
            }
            return GeneralGame.end(label, payoffs);
        }
        List<GeneralGame> moves = Stream.generate(() -> grow(random, players, oneOddIn, height - 1))
                .limit(1 + random.nextInt(3))
                .toList();
        if (random.nextInt(2 * oneOddIn) > 0) {
            return GeneralGame.decision(label, 1 + random.nextInt(players), moves);
        }
        int[] weights = random.ints(moves.size(), 0, 4).toArray();
        weights[0]++;
        return GeneralGame.chance(
                label,
                Arrays.stream(weights)
                        .mapToObj(weight ->
                                fraction(weight, Arrays.stream(weights).sum()))
                        .toList(),
                moves);
    }

    private static GeneralGame zeroSum(GeneralGame game) {
        List<GeneralGame> moves =
                game.moves().stream().map(GeneralGameTest::zeroSum).toList();
        if (moves.isEmpty()) {
            return GeneralGame.end(
                    game.label(),
                    List.of(game.payoffs().get(0), game.payoffs().get(0).negate()));
        }
        return game.player().isPresent()
                ? GeneralGame.decision(game.label(), game.player().getAsInt(), moves)
                : GeneralGame.chance(game.label(), game.probabilities(), moves);
    }

    private static List<Value> plain(GeneralGame game) {
        List<List<Value>> after =
                game.moves().stream().map(GeneralGameTest::plain).toList();
        if (game.player().isPresent()) {
            return Collections.max(
                    after,
                    Comparator.comparing(payoffs -> payoffs.get(game.player().getAsInt() - 1)));
        }
        return after.isEmpty()
                ? game.payoffs()
                : IntStream.range(0, game.players())
                        .mapToObj(player -> IntStream.range(0, after.size())
                                .mapToObj(move -> times(
                                        game.probabilities().get(move),
                                        after.get(move).get(player)))
                                .reduce(Value.of(0), Value::plus))
                        .toList();
    }

    private static String describe(GeneralGame game) {
        return game.label()
                + game.player()
                + game.probabilities()
                + game.payoffs()
                + game.moves().stream().map(GeneralGameTest::describe).toList();
    }

    private static Value times(Value one, Value other) {
        return Value.of(
                one.numerator().multiply(other.numerator()), one.denominator().multiply(other.denominator()));
    }

    private static Value fraction(int numerator, int denominator) {
        return Value.of(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    private static GeneralGame end(int first, int second) {
        return GeneralGame.end("", List.of(Value.of(first), Value.of(second)));
    }
}
