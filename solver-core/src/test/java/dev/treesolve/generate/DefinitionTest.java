package dev.treesolve.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.treesolve.SameTree;
import dev.treesolve.Trees;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.Packer;
import dev.treesolve.array.Walk;
import dev.treesolve.array.Workers;
import dev.treesolve.tree.Tree;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Follows the words of docs/generated-trees.md, slowly, so that neither the page nor a generator can drift. */
class DefinitionTest {
    private static final long KEY = draw(7, 0);

    @ParameterizedTest
    @CsvSource({"2,10,0.618", "3,5,0.25", "70,2,0.9", "2,3,1", "2,4,0", "1,5,0.5", "1,6,0.5"})
    void randomWinsAndLosses(int branching, int depth, double chance) {
        assertLeaves("random:seed=7,p=" + chance, branching, depth, leaf -> {
            long number = 0;
            for (int round = 0; round < 32; round++) {
                number = 2 * number + bit(leaf, round);
            }
            return (number < Math.round(chance * 0x1p32)) == (depth % 2 == 0) ? 1 : -1;
        });
    }

    @Test
    void randomDraws() {
        assertLeaves("random:seed=7,leaves=wdl", 3, 7, leaf -> {
            int round = 0;
            while (bit(leaf, round) + bit(leaf, round + 1) == 0) {
                round += 2;
            }
            return 2 * bit(leaf, round) + bit(leaf, round + 1) - 2;
        });
    }

    @Test
    void randomScores() {
        assertLeaves(
                "random:seed=7,leaves=score",
                5,
                4,
                leaf -> (draw(KEY, leaf / 4) >>> (16 * (leaf % 4)) & 0xFFFF) - 32768);
    }

    @ParameterizedTest
    @CsvSource({"2,3", "2,6", "2,13", "3,2", "3,7", "4,6", "5,5", "8,4", "9,3", "64,2", "100,2", "1,3"})
    void hardAndAdversary(int branching, int depth) {
        assertLeaves("hard:seed=7", branching, depth, leaf -> oneWinningMove(branching, depth, leaf, true, false));
        assertLeaves(
                "adversary:winner=second",
                branching,
                depth,
                leaf -> oneWinningMove(branching, depth, leaf, false, true));
    }

    @ParameterizedTest
    @CsvSource({"8,4", "3,5", "2,1", "1,4"})
    void ordered(int branching, int depth) {
        assertLeaves("ordered:", branching, depth, leaf -> {
            long score = 0;
            for (int level = 0; level < depth; level++) {
                score += (level % 2 == 0 ? -1 : 1) * (leaf / power(branching, depth - level - 1) % branching);
            }
            return score;
        });
    }

    @ParameterizedTest
    @CsvSource({"8,5", "2,9", "3,0", "300,1"})
    void incrementalAndPrefix(int branching, int depth) {
        assertLeaves("incremental:seed=7", branching, depth, leaf -> points(branching, depth, leaf, 128));
        assertLeaves("incremental:seed=7,range=1000", branching, depth, leaf -> points(branching, depth, leaf, 1000));
        assertLeaves(
                "prefix:seed=7,value=-5,first=0.4", branching, depth, leaf -> points(branching, depth, leaf, 0) - 5);
    }

    @ParameterizedTest
    @CsvSource({"2", "3", "17", "1000", "2147483647"})
    void randomScoresOfARange(int range) {
        assertLeaves(
                "random:seed=7,leaves=score,range=" + range,
                3,
                7,
                leaf -> new BigInteger(Long.toUnsignedString(draw(KEY, leaf)))
                                .multiply(BigInteger.valueOf(range))
                                .shiftRight(64)
                                .longValue()
                        - range / 2);
    }

    @ParameterizedTest
    @CsvSource({"wdl", "score", "winloss"})
    void ragged(String leaves) {
        List<String> expected = new ArrayList<>();
        describeRagged(KEY, 0, leaves, expected);
        Tree tree = Trees.generate("ragged:seed=7,depth=8,branching=5,stop=0.3,leaves=" + leaves);
        assertThat(SameTree.describe(tree)).isEqualTo(expected).hasSizeGreaterThan(200);
        SameTree.assertSame(Packer.store(tree, Workers.CALLER), tree);
    }

    @ParameterizedTest
    @CsvSource({"2,18,0.6180", "3,12,0.6823", "5,8,0.7549"})
    void theDefaultChanceIsTheCriticalOne(int branching, int depth, double chance) {
        List<Long> leaves = leaves(Trees.generate("random:branching=" + branching + ",depth=" + depth));
        assertThat((double) Collections.frequency(leaves, 1L) / leaves.size()).isCloseTo(chance, within(0.003));
    }

    @Test
    void theCriticalChanceIsHonouredTo32Bits() {
        assertThat(Fingerprinted.of(Trees.generate("random")))
                .isEqualTo(Fingerprinted.of(Trees.generate("random:p=0.6180339887498949")))
                .isNotEqualTo(Fingerprinted.of(Trees.generate("random:p=0.618033989")));
    }

    private static long oneWinningMove(int branching, int depth, int leaf, boolean firstWins, boolean alwaysLast) {
        boolean moverWins = firstWins;
        for (int height = depth; height > 0; height--) {
            int pick = alwaysLast || branching == 1
                    ? branching - 1
                    : pick(branching, depth, height, leaf / power(branching, height));
            moverWins = !(moverWins && leaf / power(branching, height - 1) % branching == pick);
        }
        return moverWins == (depth % 2 == 0) ? 1 : -1;
    }

    /** A range of 0 stands for {@code prefix}. */
    private static long points(int branching, int depth, int leaf, int range) {
        long points = 0;
        long drawn = KEY;
        for (int level = 0; level < depth; level++) {
            long state = drawn >>> 24 << 24 | (points + 32768) << 8 | level;
            long move = leaf / power(branching, depth - level - 1) % branching;
            drawn = draw(state, move);
            long pick = draw(state, branching);
            long free = pick >>> 32 < Math.round(0.4 * 0x1p32)
                    ? 0
                    : 1 + (pick & 0xFFFFFFFFL) * (branching - 1) / (1L << 32);
            long loss = move == free ? 0 : 1 + (drawn & 0xFFFFFF) * 127 / (1 << 24);
            points += (level % 2 == 0 ? 1 : -1) * (range == 0 ? -loss : (drawn & 0xFFFFFF) % range);
        }
        return points;
    }

    private static int pick(int branching, int depth, int height, long index) {
        if (branching == 2) {
            long number = (2 * index + 1) * power(2, height - 1);
            return (int) (draw(KEY, number / 64) >>> (number % 64)) & 1;
        }
        int levels = branching <= 4 ? 3 : branching <= 8 ? 2 : 1;
        int headHeight = Math.min(depth, (height + levels - 1) / levels * levels);
        long inLevel = power(branching, headHeight - height);
        int place = (int) ((inLevel - 1) / (branching - 1) + index % inLevel);
        long fraction = draw(KEY, 64 * (index / inLevel) + headHeight) * power(branching, place);
        return new BigInteger(Long.toUnsignedString(fraction))
                .multiply(BigInteger.valueOf(branching))
                .shiftRight(64)
                .intValue();
    }

    private static void describeRagged(long drawn, int depth, String leaves, List<String> lines) {
        long state = drawn >>> 16 << 16 | depth;
        if (depth == 8 || (depth >= 4 && state >>> 40 < Math.round(0.3 * 0x1p24))) {
            long number = draw(state, 0) >>> 32;
            lines.add(Long.toString(
                    switch (leaves) {
                        case "wdl" -> 3 * number / (1L << 32) - 1;
                        case "score" -> number / 65536 - 32768;
                        default -> (number < 1L << 31) == (depth % 2 == 0) ? 1 : -1;
                    }));
            return;
        }
        long children = 1 + (state >>> 16 & 0xFFFFFF) * 5 / (1 << 24);
        lines.add((depth % 2 == 0 ? "FIRST/" : "SECOND/") + children);
        for (int move = 0; move < children; move++) {
            describeRagged(draw(state, move), depth + 1, leaves, lines);
        }
    }

    /** Checks the leaves as read one by one, and as stored a page at a time. */
    private static void assertLeaves(String start, int branching, int depth, IntToLongFunction definition) {
        Tree tree =
                Trees.generate(start + (start.endsWith(":") ? "" : ",") + "branching=" + branching + ",depth=" + depth);
        assertThat(leaves(tree))
                .isEqualTo(IntStream.range(0, (int) power(branching, depth))
                        .mapToLong(definition)
                        .boxed()
                        .toList());
        SameTree.assertSame(Packer.store(tree, Workers.CALLER), tree);
    }

    private static List<Long> leaves(Tree tree) {
        List<Long> leaves = new ArrayList<>();
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            if (walk.childCount() == 0) {
                leaves.add(tree.rank(walk.node()));
            }
        }
        return leaves;
    }

    private static long bit(int leaf, int round) {
        return draw(KEY, 32L * (leaf / 64) + round) >>> (leaf % 64) & 1;
    }

    private static long power(int base, int exponent) {
        return BigInteger.valueOf(base).pow(exponent).longValue();
    }

    /** The JDK's own SplitMix64, moved on by so many steps. */
    private static long draw(long key, long index) {
        return new SplittableRandom(key + index * 0x9E3779B97F4A7C15L).nextLong();
    }
}
