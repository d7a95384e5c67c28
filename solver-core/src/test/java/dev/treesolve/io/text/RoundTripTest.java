package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.minimax;
import static dev.treesolve.io.text.Texts.nodeCount;
import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.warnings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoundTripTest {
    private static final int DEEP = 1_000_000;
    private static final List<String> GAMBIT_LABELS = List.of(
            "a", "min", "MAX", "or", "chance", "win", "board", "1", "value", "3", "x y", "it's \"#\"", "\\n\\\"", "]");
    private static final List<String> OTHER_LABELS = List.of("", "\\", " é😀 ", "“a”", "\0\r\n\t", "\uD800", "\uFEFF");

    private enum Leaves {
        BITS,
        INTEGERS,
        FRACTIONS,
        WORDS,
        INFINITIES
    }

    @ParameterizedTest
    @EnumSource
    void randomTreesReadBackTheSame(Dialect dialect) throws IOException {
        List<String> labels = new ArrayList<>(GAMBIT_LABELS);
        List<Leaves> kinds = new ArrayList<>(List.of(Leaves.BITS, Leaves.INTEGERS, Leaves.FRACTIONS));
        if (dialect != Dialect.EFG) {
            labels.addAll(OTHER_LABELS);
            kinds.addAll(List.of(Leaves.WORDS, Leaves.INFINITIES));
        }
        for (int seed = 0; seed < 1000; seed++) {
            Random random = new Random(seed);
            PackingBuilder builder = new PackingBuilder();
            grow(builder, random, seed % 6, pick(kinds, random), random.nextBoolean() ? labels : List.of());
            Tree tree = builder.build();

            String text = dialect.write(tree);

            assertThat(outline(read(text))).as("seed %d: %s", seed, text).isEqualTo(outline(tree));
            assertThat(warnings(text.getBytes(UTF_8)))
                    .as("seed %d", seed)
                    .allMatch(line -> line.contains("--branching"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDeepChainReadsBackTheSame(Dialect dialect) throws IOException {
        PackingBuilder builder = new PackingBuilder();
        for (int depth = 0; depth < DEEP; depth++) {
            builder.open().mover(moverAt(depth));
        }
        builder.leaf(7);
        for (int depth = 0; depth < DEEP; depth++) {
            builder.close();
        }

        Tree tree = read(dialect.write(builder.build()));

        long node = tree.root();
        int depth = 0;
        for (; tree.childCount(node) == 1 && tree.mover(node) == moverAt(depth); depth++) {
            node = tree.child(node, 0);
        }
        assertThat(depth).isEqualTo(DEEP);
        assertThat(minimax(tree, node)).isEqualTo(Value.of(7));
    }

    @Test
    void readsDeepChainsThatNameNoMovers() throws IOException {
        assertThat(nodeCount(read("[".repeat(DEEP) + "7" + "]".repeat(DEEP)))).isEqualTo(DEEP + 1);
        assertThat(nodeCount(read("{\"a\":".repeat(DEEP) + "7" + "}".repeat(DEEP))))
                .isEqualTo(DEEP + 1);
    }

    private static Player moverAt(int depth) {
        return depth % 3 == 0 ? Player.SECOND : Player.FIRST;
    }

    private static void grow(PackingBuilder builder, Random random, int height, Leaves leaves, List<String> labels) {
        if (height == 0 || random.nextInt(5) == 0) {
            addLeaf(builder, random, leaves);
        } else {
            builder.open();
            if (random.nextInt(3) == 0) {
                builder.mover(pick(List.of(Player.values()), random));
            }
            for (int children = 1 + random.nextInt(4); children > 0; children--) {
                grow(builder, random, height - 1, leaves, labels);
            }
            builder.close();
        }
        if (!labels.isEmpty() && random.nextBoolean()) {
            builder.label(pick(labels, random));
        }
    }

    private static void addLeaf(PackingBuilder builder, Random random, Leaves leaves) {
        long integer = random.nextInt(20) == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
        switch (leaves) {
            case BITS -> builder.leaf(integer & 1);
            case INTEGERS -> builder.leaf(integer);
            case FRACTIONS ->
                builder.leaf(Value.of(BigInteger.valueOf(integer).pow(3), BigInteger.valueOf(1 + random.nextInt(9))));
            case WORDS -> builder.leaf(pick(List.of(Outcome.values()), random));
            case INFINITIES ->
                builder.leaf(pick(List.of(Value.NEGATIVE_INFINITY, Value.of(1), Value.POSITIVE_INFINITY), random));
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
