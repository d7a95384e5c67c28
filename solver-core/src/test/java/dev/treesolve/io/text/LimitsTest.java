package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.gzip;
import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.refusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.tree.Tree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {

    @Test
    void readsExponentsUpToTheLimit() throws IOException {
        String zeros = "0".repeat(9999);

        assertThat(outline(read("[1e9999, 1e-9999]"))).isEqualTo("max(1" + zeros + " 1/1" + zeros + ")");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e10000", "1e-10000", "1e999999999", "0e99999999999999999999", "{'value': '1e10000'}"})
    void refusesLargerExponents(String text) {
        assertThat(refusal(text)).contains("one from -9999 to 9999");
    }

    @Test
    void limitsTheLengthOfANumber() throws IOException {
        String longest = "7".repeat(Limits.NUMBER_LENGTH);

        assertThat(outline(read(longest))).isEqualTo(longest);
        assertThat(refusal(longest + "7")).contains("at most 25,000 characters");
        assertThat(refusal("{'value': '" + longest + "7'}")).contains("at most 25,000 characters");
    }

    @Test
    void limitsTheLongNumbersOfAFileTogether() {
        assertThat(refusal("[" + "1e9999, ".repeat(1000) + "]")).contains("5,000,000 digits");
    }

    @Test
    void countsPathTotalsAmongTheLongNumbers() {
        StringBuilder game = new StringBuilder(Texts.EFG_HEADER + "p \"\" 1 1 { \"\" } 1 { 1e9999 0 }");
        for (int set = 2; set < 1000; set++) {
            game.append(" p \"\" 1 ").append(set).append(" { \"\" } 1");
        }

        assertThat(refusal(game.toString())).contains("5,000,000 digits");
    }

    @Test
    void limitsTheLengthOfALabel() throws IOException {
        String longest = "x".repeat(Limits.LABEL_LENGTH);

        assertThat(outline(read("('" + longest + "', 1)"))).isEqualTo(longest + ":1");
        assertThat(refusal("('x" + longest + "', 1)")).contains("at most 100,000 characters");
        assertThat(refusal("EFG 2 R \"x" + longest + "\"")).contains("at most 100,000 characters");
    }

    @Test
    void limitsThePlayers() {
        assertThat(refusal("EFG 2 R \"\" {" + "\"\" ".repeat(Limits.PLAYERS + 1) + "}"))
                .contains("at most 10,000 players");
    }

    @Test
    void limitsTheActionsOfANode() {
        assertThat(refusal(Texts.EFG_HEADER + "p \"\" 1 1 {" + "\"\"".repeat(Limits.ACTIONS + 1) + "}"))
                .contains("at most 4,000,000 actions");
    }

    @Test
    void limitsTheDepth() {
        assertThat(refusal("[".repeat(Limits.DEPTH + 1))).contains("at most 4,000,000 levels");
        assertThat(refusal("[".repeat(Limits.DEPTH))).contains("to close the '[' at line 1, column 4000000");
    }

    /** The text has a fault at its start, which a reader that went ahead would report instead. */
    @Test
    void refusesAGzipBombBeforeReadingItsText() throws IOException {
        byte[] member = gzip("1e300,".repeat(1 << 18).getBytes(UTF_8));
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        for (int copy = 0; copy < 100; copy++) {
            bomb.write(member);
        }

        assertThat(refusal(bomb.toByteArray())).contains("gzip bomb");
    }

    @Test
    void keepsEveryLabelOfANodeWithVeryManyActions() throws IOException {
        List<String> names = IntStream.range(0, 50_000)
                .mapToObj(action -> action % 7 == 0 ? "again" : "\u00FF\uFFFF" + action)
                .toList();

        Tree tree = read(Texts.EFG_HEADER + "p \"\" 1 1 { \"" + String.join("\" \"", names) + "\" } 0"
                + " t \"\" 0".repeat(names.size()));

        assertThat(IntStream.range(0, names.size()).mapToObj(move -> tree.label(tree.child(tree.root(), move))))
                .isEqualTo(names);
    }

    @Test
    void keepsEveryLabelAndLeafOfAVeryDeepTree() throws IOException {
        int depth = 70_000;
        StringBuilder text = new StringBuilder();
        for (int level = 0; level < depth; level++) {
            text.append("{'side': [")
                    .append(level)
                    .append("], 'm")
                    .append(level)
                    .append("': ");
        }

        Tree tree = read(text + "0" + "}".repeat(depth));

        long node = tree.root();
        for (int level = 0; level < depth; level++) {
            long leaf = tree.child(tree.child(node, 0), 0);
            node = tree.child(node, 1);
            assertThat(tree.label(node) + " " + tree.scale().value(tree.rank(leaf)))
                    .isEqualTo("m" + level + " " + level);
        }
        assertThat(tree.childCount(node)).isZero();
    }

    @Test
    void refusesAGzipBomb() throws IOException {
        byte[] mebibyte = gzip(" ".repeat(1 << 20).getBytes(UTF_8));
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        // An innocent start gets it past the trial run.
        bomb.write(gzip(new Random(1)
                .ints(3_000_000, 0, 4)
                .mapToObj(blank -> " \t\n\f".substring(blank, blank + 1))
                .collect(Collectors.joining())
                .getBytes(UTF_8)));
        for (int member = 0; member < 1000; member++) {
            bomb.write(mebibyte);
        }

        assertThat(refusal(bomb.toByteArray())).contains("gzip bomb");
    }
}
