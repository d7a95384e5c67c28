package dev.treesolve.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checker against a plain recursive one. Strategies here are strings of 0 and 1, lowest bit first. */
class ProofsTest {
    @TempDir
    private Path folder;

    @Test
    void mutatedProofsAndTreesAreJudgedAsThePlainCheckerDoes() throws IOException {
        int accepted = 0;
        for (int seed = 0; seed < 600; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            String text = randomTree(random, 4);
            Tree tree = Trees.parse(text);
            long claim = minimax(tree, tree.root());
            String first = strategy(tree, tree.root(), Player.FIRST);
            String second = strategy(tree, tree.root(), Player.SECOND);
            switch (seed % 6) {
                case 0 -> first = mutate(first, random);
                case 1 -> second = mutate(second, random);
                case 2 -> claim += random.nextBoolean() ? 1 : -1;
                case 3 -> tree = Trees.parse(replaceLeaf(text, random, Integer.toString(random.nextInt(5))));
                case 4 -> tree = Trees.parse(replaceLeaf(text, random, randomTree(random, 2)));
                default -> {}
            }
            List<Integer> expected = new PlainChecker(tree, Player.FIRST, claim, first).failure();
            expected = expected != null ? expected : new PlainChecker(tree, Player.SECOND, claim, second).failure();
            try {
                Proof proof = Proofs.verify(tree, write(claim, first, second));
                assertThat(expected).as("seed %d", seed).isNull();
                assertThat(proof.value()).isEqualTo(Value.of(minimax(tree, tree.root())));
                accepted++;
            } catch (WrongProofException wrong) {
                assertThat(wrong.path()).as("seed %d", seed).isEqualTo(expected);
                assertThat(seed % 6).isNotEqualTo(5);
            }
        }
        assertThat(accepted).isBetween(150, 450);
    }

    @Test
    void aFailureNamesItsPathFromOne() {
        assertThatThrownBy(() -> Proofs.verify(Trees.parse("[[5],[5,0]]"), write(5, "1", "0")))
                .hasMessage(
                        "the proof fails at path 2/2: the first player's strategy reaches a leaf worth 0, but claims at least 5");
    }

    @Test
    void onlyTheLoserOfAGameWithoutScoresMayHaveNoStrategy() throws Exception {
        assertThat(Proofs.verify(Trees.parse("[loss,win]"), write(1, "1", null)))
                .isEqualTo(
                        new Proof(Scale.INTEGERS, Value.of(1), Optional.of(new Certificate.Size(1)), Optional.empty()));
        assertThatThrownBy(() -> Proofs.verify(Trees.parse("[2,1]"), write(1, "1", null)))
                .hasMessageContaining("missing");
        assertThatThrownBy(() -> Proofs.verify(Trees.parse("[win,draw]"), write(0, "1", null)))
                .hasMessageContaining("missing");
        assertThatThrownBy(() -> Proofs.verify(Trees.parse("[loss,win]"), write(1, null, null)))
                .hasMessageContaining("missing");
    }

    @Test
    void mutatedThresholdProofsAreJudgedAsThePlainCheckerDoes() throws IOException {
        int accepted = 0;
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Tree tree = Trees.parse(randomTree(random, 4));
            long value = minimax(tree, tree.root());
            long threshold = value + random.nextInt(4) - 1;
            boolean holds = random.nextBoolean();
            Player player = holds ? Player.FIRST : Player.SECOND;
            String sound = strategy(tree, tree.root(), player);
            String bits = seed % 3 == 0 ? mutate(sound, random) : sound;
            // These leaves are whole numbers, so one that is less than the threshold is less by at least 1.
            List<Integer> expected = new PlainChecker(tree, player, holds ? threshold : threshold - 1, bits).failure();
            Path file = write(FileKind.THRESHOLD_PROOF, threshold, holds ? bits : null, holds ? null : bits);
            try {
                ThresholdProof proof = (ThresholdProof) Proofs.verifyAny(tree, file);
                assertThat(expected).as("seed %d", seed).isNull();
                assertThat(proof.atLeast()).isEqualTo(Value.of(threshold));
                assertThat(proof.holds()).isEqualTo(value >= threshold);
                accepted++;
            } catch (WrongProofException wrong) {
                assertThat(wrong.path()).as("seed %d", seed).isEqualTo(expected);
            }
        }
        assertThat(accepted).isBetween(100, 200);
    }

    @Test
    void aLeafOnTheThresholdCountsForTheFirstPlayer() throws Exception {
        Tree tree = Trees.parse("[[5],[5,0]]");
        assertThat(Proofs.verifyAny(tree, write(FileKind.THRESHOLD_PROOF, 5, "0", null)))
                .isEqualTo(new ThresholdProof(Scale.INTEGERS, Value.of(5), true, new Certificate.Size(1)));
        assertThatThrownBy(() -> Proofs.verifyAny(tree, write(FileKind.THRESHOLD_PROOF, 5, null, "1")))
                .hasMessage(
                        "the proof fails at path 1/1: the second player's strategy reaches a leaf worth 5, but claims less than 5");
    }

    @Test
    void aBoundNeverPassesForAValue() {
        Tree tree = Trees.parse("[[5],[5,0]]");
        assertThatThrownBy(() -> Proofs.verify(tree, write(FileKind.THRESHOLD_PROOF, 3, "0", null)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("threshold proof");
        assertThatThrownBy(() -> Proofs.verifyAny(tree, write(3, "0", null)))
                .isInstanceOf(WrongProofException.class)
                .hasMessageContaining("missing");
    }

    @ParameterizedTest
    @CsvSource({",", "0,1"})
    void aThresholdProofMustHaveExactlyOneStrategy(String first, String second) {
        assertThatThrownBy(() ->
                        Proofs.verifyAny(Trees.parse("[[5],[5,0]]"), write(FileKind.THRESHOLD_PROOF, 5, first, second)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("exactly one strategy");
    }

    @Test
    void filesOfVersionOneStillVerifyAndAnyDamageIsToldFromAWrongProof() throws Exception {
        checkFixture(
                "tictactoe-1.proof",
                new Proof(
                        Scale.INTEGERS,
                        Value.of(0),
                        Optional.of(new Certificate.Size(73)),
                        Optional.of(new Certificate.Size(457))));
        checkFixture(
                "tictactoe-threshold-1.proof",
                new ThresholdProof(Scale.INTEGERS, Value.of(new BigDecimal("0.5")), false, new Certificate.Size(457)));
    }

    private void checkFixture(String name, Certificate expected) throws Exception {
        byte[] bytes;
        try (InputStream fixture = ProofsTest.class.getResourceAsStream(name)) {
            bytes = fixture.readAllBytes();
        }
        Path file = folder.resolve("proof");
        Tree tree = Trees.generate("tictactoe");
        assertThat(Proofs.verifyAny(tree, Files.write(file, bytes))).isEqualTo(expected);
        for (int index = 0; index < bytes.length; index++) {
            byte[] flipped = bytes.clone();
            flipped[index] ^= 1;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(bytes, index))) {
                assertThatThrownBy(() -> Proofs.verifyAny(tree, Files.write(file, damaged)))
                        .isInstanceOf(InvalidInputException.class);
            }
        }
    }

    private static final class PlainChecker {
        private final Tree tree;
        private final Player player;
        private final long claim;
        private final List<Integer> path = new ArrayList<>();
        private String bits;

        PlainChecker(Tree tree, Player player, long claim, String bits) {
            this.tree = tree;
            this.player = player;
            this.claim = claim;
            this.bits = bits;
        }

        /** Returns the path at which the strategy fails, or null if it holds. */
        List<Integer> failure() {
            return holds(tree.root()) && bits.isEmpty() ? null : path;
        }

        private boolean holds(long node) {
            int count = tree.childCount(node);
            if (count == 0) {
                return player == Player.FIRST ? minimax(tree, node) >= claim : minimax(tree, node) <= claim;
            }
            if (tree.mover(node) != player) {
                return IntStream.range(0, count).allMatch(move -> holdsAfter(node, move));
            }
            if (bits.length() < width(count)) {
                return false;
            }
            int move = Integer.parseInt("0" + new StringBuilder(bits.substring(0, width(count))).reverse(), 2);
            bits = bits.substring(width(count));
            return move < count && holdsAfter(node, move);
        }

        private boolean holdsAfter(long node, int move) {
            path.add(move);
            if (!holds(tree.child(node, move))) {
                return false;
            }
            path.remove(path.size() - 1);
            return true;
        }
    }

    private static long minimax(Tree tree, long node) {
        if (tree.childCount(node) == 0) {
            return tree.scale().value(tree.rank(node)).numerator().longValueExact();
        }
        long sign = tree.mover(node) == Player.FIRST ? 1 : -1;
        return sign
                * IntStream.range(0, tree.childCount(node))
                        .mapToLong(move -> sign * minimax(tree, tree.child(node, move)))
                        .max()
                        .orElseThrow();
    }

    private static String strategy(Tree tree, long node, Player player) {
        StringBuilder bits = new StringBuilder();
        for (int move = 0; move < tree.childCount(node); move++) {
            long child = tree.child(node, move);
            if (tree.mover(node) != player) {
                bits.append(strategy(tree, child, player));
            } else if (minimax(tree, child) == minimax(tree, node)) {
                for (int bit = 0; bit < width(tree.childCount(node)); bit++) {
                    bits.append(move >>> bit & 1);
                }
                return bits + strategy(tree, child, player);
            }
        }
        return bits.toString();
    }

    private static int width(int count) {
        return count == 1 ? 0 : Integer.toBinaryString(count - 1).length();
    }

    private static String randomTree(Random random, int height) {
        if (height == 0 || (height < 4 && random.nextInt(6) == 0)) {
            return Integer.toString(random.nextInt(5));
        }
        List<String> children = new ArrayList<>();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            children.add(randomTree(random, height - 1));
        }
        return (random.nextInt(5) == 0 ? "min" : "") + children;
    }

    private static String replaceLeaf(String text, Random random, String replacement) {
        int at = random.nextInt(text.length());
        while (!Character.isDigit(text.charAt(at))) {
            at = (at + 1) % text.length();
        }
        return text.substring(0, at) + replacement + text.substring(at + 1);
    }

    /** Flips, inserts or removes a bit. */
    private static String mutate(String bits, Random random) {
        int at = random.nextInt(bits.length() + 1);
        if (at == bits.length() || random.nextInt(4) == 0) {
            return bits.substring(0, at) + random.nextInt(2) + bits.substring(at);
        }
        return bits.substring(0, at) + (random.nextInt(4) == 0 ? "" : '1' - bits.charAt(at)) + bits.substring(at + 1);
    }

    private Path write(long claim, String first, String second) throws IOException {
        return write(FileKind.PROOF, claim, first, second);
    }

    private Path write(FileKind kind, long claim, String first, String second) throws IOException {
        String all = (first == null ? "" : first) + (second == null ? "" : second);
        BitSet bits = new BitSet();
        IntStream.range(0, all.length()).filter(at -> all.charAt(at) == '1').forEach(bits::set);
        long[] words = Arrays.copyOf(bits.toLongArray(), (all.length() + 63) / 64);
        Path file = folder.resolve("proof");
        BodyWriter.write(file, kind, out -> {
            out.value(Value.of(claim));
            out.words(words, words.length);
            out.word(first == null ? -1 : first.length());
            out.word(second == null ? -1 : second.length());
        });
        return file;
    }
}
