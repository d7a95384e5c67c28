package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.treesolve.Trees;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void eachLineGetsWhatItWouldGetAlone(int threads) throws IOException {
        Random random = new Random(threads);
        List<String> trees =
                Stream.generate(() -> randomTree(random, 5)).limit(150).toList();

        for (String algorithm : List.of("auto", "alpha-beta", "retrograde")) {
            List<JsonNode> rows = Invocation.piping(
                            String.join("\n", trees),
                            "solve",
                            "-",
                            "--batch",
                            "--algorithm",
                            algorithm,
                            "--threads=" + threads)
                    .rows();

            assertThat(rows).hasSameSizeAs(trees);
            for (int index = 0; index < trees.size(); index++) {
                Tree tree = Trees.parse(trees.get(index));
                JsonNode row = rows.get(index);
                long best = minimax(tree, tree.root());
                assertThat(row.get("line").asInt()).isEqualTo(index + 1);
                assertThat(row.get("value").asText())
                        .isEqualTo(tree.scale().value(best).toString());
                assertThat(
                                row.get("bestMove").isNull()
                                        ? best
                                        : minimax(
                                                tree,
                                                tree.child(
                                                        tree.root(),
                                                        row.get("bestMove").asInt() - 1)))
                        .isEqualTo(best);
            }
        }
    }

    @Test
    void everyLineGetsExactlyOneWhateverIsWrongWithIt() throws IOException {
        String general = "EFG 2 R \"\" { \"A\" } t \"\" 1 \"\" { 7 }";
        Invocation run = Invocation.piping(
                "\uFEFF[1,2]\r\n[[1,2]\r\n\r\n# remark\n[3,\0,4]\n[" + "1,".repeat(9_000_000) + "1]\njava:Hex.java\n"
                        + general + "\r\n{\"é\\n\": 5}",
                "solve",
                "-",
                "--batch");

        assertThat(run.rows())
                .extracting(row -> row.get("line")
                        + (row.has("error") ? " error" : " " + row.get("value").asText()))
                .containsExactly("1 2", "2 error", "3 error", "4 error", "5 error", "6 error", "7 error", "8 7", "9 5");
        assertThat(run.rows().get(1).get("error").asText()).startsWith("stdin: line 2, column ");
        assertThat(run.rows().get(5).get("error").asText()).contains("over 16,777,216 characters");
        assertThat(run.rows().get(8).get("bestMoveLabel").asText()).isEqualTo("é\n");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aStrayReturnOrByteSpoilsOnlyItsOwnLine() throws IOException {
        StringWriter out = new StringWriter();
        byte[] lines = "\u00FF[1,2]\n[[1,2],\r[3,4]]\n5\r\r\n".getBytes(StandardCharsets.ISO_8859_1);

        int status = Main.run(
                new String[] {"solve", "-", "--batch"},
                new ByteArrayInputStream(lines),
                new PrintWriter(out),
                new PrintWriter(new StringWriter()));

        List<JsonNode> rows = new Invocation(status, out.toString(), "").rows();
        assertThat(rows).extracting(row -> row.has("error")).containsExactly(true, true, false);
        assertThat(rows.get(1).get("error").asText()).contains("line 2: ", "carriage return");
    }

    @Test
    void anAnswerCarriesItsLinesWarnings() throws IOException {
        List<JsonNode> trees = Invocation.piping(
                        "[[1,2],[3,4]]\n[4,11,-2,7]\n[20,[[0,[6,11]],[3,[1,14]]]]", "solve", "-", "--batch")
                .rows();

        assertThat(trees).extracting(row -> row.has("warnings")).containsExactly(false, true, false);
        assertThat(trees.get(1).get("warnings").get(0).asText()).startsWith("stdin: line 2, column 1: this looks like");
    }

    @Test
    void theOptionsOfSolveApplyToEachLine() throws IOException {
        JsonNode row = Invocation.piping(
                        "[[1,2],[3,4]]\n", "solve", "-", "--batch", "--root=min", "--line", "--all-moves")
                .json();

        assertThat(row.get("line").asInt()).isEqualTo(1);
        assertThat(row.get("bestLine").findValuesAsText("move")).containsExactly("1", "2");
        assertThat(row.get("moves").findValuesAsText("value")).containsExactly("2", "4");
        assertThat(Invocation.piping("[1,2]\n[3,4]\n", "solve", "-", "--batch", "--at-least=3")
                        .rows())
                .extracting(each -> each.get("holds").asBoolean())
                .containsExactly(false, true);
    }

    @Test
    void positionsThatAreIllegalOrTooHardGetALineToo() throws IOException {
        Invocation run = Invocation.piping(
                "1111111111\n\n5\n1212121\n",
                "solve",
                "connect4:width=9,height=9",
                "--positions=-",
                "--batch",
                "--timeout=300ms");

        assertThat(run.rows()).extracting(row -> row.has("error")).containsExactly(true, true, true, false);
        assertThat(run.rows().get(0).get("position").asText()).isEqualTo("1111111111");
        assertThat(run.rows().get(2).get("lowerBound").asText()).isEqualTo("-1");
        assertThat(run.rows().get(3).get("line").asInt()).isEqualTo(4);
    }

    @Test
    void aCoProcessGetsEachAnswerBeforeItAsksAgain() throws Exception {
        Pipe questions = Pipe.open();
        Pipe answers = Pipe.open();
        PrintWriter buffered = new PrintWriter(Channels.newOutputStream(answers.sink()), false, StandardCharsets.UTF_8);
        FutureTask<Integer> program = new FutureTask<>(() -> Main.run(
                new String[] {"solve", "-", "--batch"},
                Channels.newInputStream(questions.source()),
                buffered,
                new PrintWriter(new StringWriter())));
        new Thread(program).start();

        try (OutputStream ask = Channels.newOutputStream(questions.sink());
                BufferedReader hear =
                        new BufferedReader(Channels.newReader(answers.source(), StandardCharsets.UTF_8))) {
            for (String end : List.of("\n", "\r\n", "\n")) {
                ask.write(("7" + end).getBytes(StandardCharsets.UTF_8));
                assertThat(hear.readLine()).contains("\"value\":\"7\"");
            }
        }
        assertThat(program.get()).isZero();
    }

    private static String randomTree(Random random, int depth) {
        if (depth == 0 || random.nextInt(12) == 0) {
            return random.nextInt(300) == 0 ? "-7/2" : Integer.toString(random.nextInt(40) - 20);
        }
        return Stream.generate(() -> randomTree(random, depth - 1))
                .limit(1 + random.nextInt(3))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static long minimax(Tree tree, long node) {
        if (tree.childCount(node) == 0) {
            return tree.rank(node);
        }
        LongStream ranks =
                IntStream.range(0, tree.childCount(node)).mapToLong(move -> minimax(tree, tree.child(node, move)));
        return (tree.mover(node) == Player.FIRST ? ranks.max() : ranks.min()).orElseThrow();
    }
}
