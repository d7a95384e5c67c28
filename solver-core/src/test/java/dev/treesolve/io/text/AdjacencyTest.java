package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.refusal;
import static dev.treesolve.io.text.Texts.warnings;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.Player;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts, a tilde stands for a line end. */
class AdjacencyTest {
    private static final Reading ADJACENCY = new Reading(null, OptionalInt.empty(), Form.ADJACENCY, null);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game = {'S': ['P', 'Q'], 'P': ['w', 'x'], 'Q': ['x', 'y'], 'w': 6, 'x': 11, 'y': 8}",
                "{\"y\":8,\"x\":\"11\",\"w\":6,\"Q\":[\"x\",\"y\"],\"P\":[\"w\",\"x\"],\"S\":[\"P\",\"Q\"]}",
                "const g = {S: ['P', 'Q'], // top~P: ['w', 'x'], Q: ['x', 'y'], w: 6, x: 11, y: 8,};",
                "tree = {'S': ('P', 'Q'), 'P': ('w', 'x'), 'Q': ('x', 'y'), 'w': [], 'x': None}~values = {'w': 6, 'x': 11, 'y': 8}",
                "{'root': 'S', 'tree': {'S': ['P', 'Q'], 'P': ['w', 'x'], 'Q': ['x', 'y']}, 'values': {'w': 6, 'x': 11, 'y': 8}}",
                "{'any': {'S': ['P', 'Q'], 'P': ['w', 'x'], 'Q': ['x', 'y']}, 'leaf_values': {'w': 6, 'x': 11, 'y': 8}}",
                "{'all': {'w': 6, 'S': {'children': ['P', 'Q']}, 'P': ['w', 'x'], 'Q': ['x', 'y'], 'x': 11, 'y': 8}}",
                "S: [P, Q]~P: [w, x]~Q: [x, y]~w=6~x=11~y=8~",
                "w=6 x=11, y=8; Q = [x y]~P = w, x~S: P Q",
                "# a remark~S P Q~~P\tw\tx~Q x y # another~w 6~x 11~y 8",
                "S P~S Q~P w~P x~Q -> x~Q → y~w: 6~x: 11~y: 8",
                "{'S': {'children': ['P', 'Q']}, 'P': {'children': ['w', 'x'], 'value': 0}, 'Q': ['x', 'y'], 'w': {'value': 6}, 'x': {'score': 11}, 'y': 8}",
                "{'nodes': [{'id': 'S', 'children': ['P', 'Q']}, {'children': ['w', 'x'], 'id': 'P'}, {'name': 'Q', 'children': ['x', 'y']}, {'id': 'w', 'value': 6}, {'id': 'x', 'value': 11, 'children': []}, {'id': 'y', 'value': 8, 'children': null}]}"
            })
    void oneGraphReadsTheSameHoweverItIsWrittenAndSaved(String written) throws IOException {
        String text = written.replace('~', '\n');
        String expected = "S:max(P:min(w:6 x:11) Q:min(x:11 y:8))";

        assertThat(outline(read(text))).isEqualTo(expected);
        assertThat(warnings(text.getBytes(UTF_8))).isEmpty();
        assertThat(outline(read(text, ADJACENCY, new ArrayList<>()))).isEqualTo(expected);
        assertThat(outline(read(text.replace("\n", "\r\n").getBytes(UTF_16)))).isEqualTo(expected);
        assertThat(outline(read(Texts.gzip(("\uFEFF" + text).getBytes(UTF_8))))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'A': ['B', 'C'], 'B': [3, 1/2], 'C': [2, -inf]}      | A:max(B:min(3 1/2) C:min(2 -inf))
            A B win~B loss draw                                   | A:max(B:min(loss draw) win)
            {0: [1, 2], 1: 14, 2: [3], 3: 9}                      | 0:max(1:14 2:min(3:9))
            {0:[1,2],1:14,2:9}                                    | 0:max(1:14 2:9)
            0: 1,2~1=14~2=9                                       | 0:max(1:14 2:9)
            A: [B, C]~B: [C]~C: [1, 2]                            | A:max(B:min(C:max(1 2)) C:min(1 2))
            A = min(B, 4)~B = min[1, 2]                           | A:min(B:min(1 2) 4)
            A: or[B, 0]~B: and[1, 1]                              | A:max(B:min(win win) loss)
            root: [A]~A: [1, 2]                                   | root:max(A:min(1 2))
            root = A~A: [B]~B = 2                                 | A:max(B:2)
            [{id: 'A', type: 'min', children: ['B']}, {id: 'B', label: 'end', value: 1}]  | A:min(end:1)
            {A: {children: ['B', 'C']}, B: {win: true}, C: {win: 0}}                          | A:max(B:win C:loss)
            {'tree': {'A': ['a', 'B']}, 'ends': {'a': 1, 'b': 2, 'B': ['b']}}                 | A:max(a:1 B:min(b:2))
            [{id: 1, parent: null}, {id: 2, parent: 1, value: 7}, {id: 3, parent: 1, value: 8}] | 1:max(2:7 3:8)
            """)
    void readsLeavesMoversAndIds(String text, String expected) throws IOException {
        assertThat(outline(read(text.replace('~', '\n')))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 1 2\n1 14\n2 9", "[[1, 2], 14, 9]"})
    void bareNumbersAreIdsWhenTheUserSaysSo(String text) throws IOException {
        assertThat(outline(read(text, ADJACENCY, new ArrayList<>()))).isEqualTo("0:max(1:14 2:9)");
    }

    @Test
    void theRootsMoverCanBeChosen() throws IOException {
        assertThat(outline(read("A B 1\nB 2 3".getBytes(UTF_8), Player.SECOND))).isEqualTo("A:min(B:max(2 3) 1)");
        assertThatThrownBy(() -> read("A: max[B]\nB = 1".getBytes(UTF_8), Player.SECOND))
                .hasMessageContaining("--root");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A: [B]~B: [C, 1]~C: [B]               | 2:1  | a cycle, "B" -> "C" -> "B"
            A: [B, A]~B = 1                       | 1:1  | a cycle, "A" -> "A"
            A: [B]~B = 1~C: [D]~D: [C]            | 3:1  | only nodes that "A" leads to
            A: [B, C]~B = 1                       | 1:8  | the node "C", which is missing
            {'A': ['B', 'C'], 'D': 1}             | 1:8  | the node "B", which is missing
            {0: [1, 2], 1: [3, 5], 2: 7}          | 1:17 | a number in a list is a node
            0: [1, 2]~1: [-3, -5]~2: [1, -7]      | 2:5  | a number in a list is a node
            S = 0~S -> P~P = 3                    | 2:1  | the node "S" again
            A: [B]~B = 1~C: [B]                   | 3:1  | two roots, "A", "C"
            My tree~A: [B]~B = 1                  | 1:4  | the node "tree", which is missing
            Exercise 3~A: [B]~B = 1               | 2:1  | a remark starts with #
            A: [B]~B = 1~B = 2                    | 3:1  | the node "B" again, after line 2
            A: [B]~B: [1]~B = 2                   | 3:1  | the node "B" again
            A: [B]~B: []                          | 2:1  | "B" with neither children nor a value
            A: [B]~B: [1, 2~                      | 3:1  | the end of the file
            root = B~A: [B]~B = 1                 | 1:8  | "B" named as the root
            A: [B]~B = 1,5                        | 2:5  | decimal comma
            {'A': ['B'], 'B': 1,5}                | 1:22 | ':' after the key
            A: [B]~B: [1,5, 2,5]                  | 2:5  | decimal comma
            {A: {children: ['B']}, B: {type: 'chance', children: [1]}} | 1:1 | a game with chance
            """)
    void refusesByName(String text, String place, String cause) {
        assertThat(refusal(text.replace('~', '\n')))
                .startsWith("in:" + place + ": ")
                .contains(cause);
    }

    @Test
    void aDeepChainNeedsNoStackEvenIfItsLeavesComeFirst() throws IOException {
        int depth = 100_000;
        StringBuilder text = new StringBuilder("{");
        for (int node = 0; node < depth; node++) {
            text.append("'leaf" + node + "': " + node + ", ");
        }
        for (int node = 0; node < depth; node++) {
            text.append("'n" + node + "': ['leaf" + node + "', 'n" + (node + 1) + "'], ");
        }

        assertThat(Texts.nodeCount(read(text + "'n" + depth + "': 0}"))).isEqualTo(2 * depth + 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLargeNumberedListIsReadWhereverItsLinksAre(boolean isRootFirst) throws IOException {
        List<String> ids =
                IntStream.rangeClosed(1, 20_000).mapToObj(Integer::toString).toList();
        String root = "'0': " + ids + ", ";
        String values = ids.stream().map(id -> "'" + id + "': -1, ").collect(Collectors.joining());

        assertThat(Texts.value(read("{" + (isRootFirst ? root + values : values + root) + "}")))
                .isEqualTo("-1");
    }

    @Test
    void numberedLeavesTooLongToReadTwiceAreNotTakenForMoves() throws IOException {
        String text = "{'1': -1," + " ".repeat(34 << 20) + "'2': -2, '0': [1, 2]}";

        assertThat(refusal(text)).contains("--form adjacency", "--form plain");
        assertThat(Texts.value(read(text, ADJACENCY, new ArrayList<>()))).isEqualTo("-1");
    }

    @Test
    void aRowWithAValueNamesItsMoverIfItIsSomeRowsParent() throws IOException {
        String table = "[{id: 'B', parent: 'A', value: 3, type: 'leaf'}, {id: 'A', value: 0, %s}]";
        List<String> warnings = new ArrayList<>();

        for (String mover : List.of("isMax: false", "type: 'minimizer'", "op: 'min'")) {
            assertThat(outline(read(table.formatted(mover), ADJACENCY, warnings)))
                    .isEqualTo("A:min(B:3)");
        }
        assertThat(warnings).isEmpty();
        assertThatThrownBy(() -> read(table.formatted("type: 'chance'"), ADJACENCY, warnings))
                .hasMessageContaining("a game with chance");
    }
}
