package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.refusal;
import static dev.treesolve.io.text.Texts.warnings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trees as people write them, other than adjacency lists. A tilde stands for a line end. */
class FormsTest {
    private static final Reading WRAPPED = new Reading(null, OptionalInt.empty(), Form.WRAPPED, null);
    private static final Reading BINARY = new Reading(null, OptionalInt.of(2), null, null);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            const t = [[1, 2], 3];                                           | max(min(1 2) 3)
            // a remark~export const t: Node[] = [1, // another~2];          | max(1 2)
            let t = {name: 'A', children: [{value: 1}, {win: true}]}         | A:max(1 1)
            export default [[1, 2], 3];                                      | max(min(1 2) 3)
            val = [1, 2]                                                     | max(1 2)
            {"type": "min", "children": [{"type": "min", "children": [1]}]}  | min(min(1))
            {"children": [[1], {"type": "leaf", "value": 2}], "player": "MIN"} | min(max(1) 2)
            {"isMax": false, "children": [{"is_max": 0, "children": [1]}]}   | min(min(1))
            {"value": 0, "node_type": "minimizer", "children": [1]}          | min(1)
            {"type": "AND", "turn": "min", "children": [0, 1]}               | min(loss win)
            """)
    void whatCanMeanOnlyOneThingIsReadInSilence(String written, String expected) throws IOException {
        String text = written.replace('~', '\n');

        assertThat(outline(read(text))).isEqualTo(expected);
        assertThat(warnings(text.getBytes(UTF_8))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            leaves = [4, 11, -2, 7, 15, 1, 6, 8] | 15 | --branching 2
            (3 12 8 2 4 6 14 5 2)                | 14 | --branching 3
            {"leaves": [4, 11, 1, 8]}            | 11 | --branching 2
            """)
    void aFlatListIsOneMoveWithANote(String text, String value, String advice) throws IOException {
        assertThat(Texts.value(read(text))).isEqualTo(value);
        assertThat(warnings(text.getBytes(UTF_8))).singleElement().asString().contains(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"game": [[4, 11], [1, 8]]}                      | game:max(min(4 11) min(1 8))
            ('S', [('P', [('w', 6)]), ('Q', [1, 14])])       | S:max(P:min(w:6) Q:min(1 14))
            min([min([4, 10]), [1, 7]])                      | min(min(4 10) max(1 7))
            {"A": {"B": {"D": [1]}, "C": 2}}                 | A:max(B:min(D:max(1)) C:2)
            {"A": [{"B": [3, 5]}, {"C": [2]}]}               | A:max(B:min(3 5) C:min(2))
            {"tree": {"children": [1, [2]], "type": "min"}}  | tree:min(1 max(2))
            {"tree": ('S', [1, 2])}                          | tree:max(1 2)
            ['A', {"x": 1, "y": 2}]                          | A:max(x:1 y:2)
            ['A', ['B', 1, 2]]                               | A:max(B:min(1 2))
            ['A', [1, 2], [3, 4]]                            | A:max(min(1 2) min(3 4))
            ['A', [[1, 2]]]                                  | A:max(min(1 2))
            """)
    void wrappedListsHoldTheirNodesChildren(String text, String expected) throws IOException {
        List<String> warnings = new ArrayList<>();

        assertThat(outline(read(text, WRAPPED, warnings))).isEqualTo(expected);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "leaves = [4, 11, 1, 8]",
                "4,11,1,8",
                "4;11;1;8",
                "\"4\"\r\n\"11\"\r\n\"1\"\r\n\"8\"\r\n",
                "{'leaves': [4, 11, 1, 8]}",
                "4 11\n1 8\n",
                "4\r\n11\r\n1\r\n8\r\n",
                "int scores[] = {4, 11, 1, 8};",
                "{\"children\": [4, 11, 1, 8]}"
            })
    void aFlatListIsRegrouped(String text) throws IOException {
        List<String> warnings = new ArrayList<>();

        assertThat(outline(read(text, BINARY, warnings))).isEqualTo("max(min(4 11) min(1 8))");
        assertThat(warnings).isEmpty();
    }

    @Test
    void everyWrapperOfALargeTreeIsMerged() throws IOException {
        Tree tree = read("[" + "('A', [1, 2]), ".repeat(5000) + "]", WRAPPED, new ArrayList<>());

        assertThat(outline(tree)).isEqualTo("max(" + "A:min(1 2) ".repeat(5000).strip() + ")");
    }

    @Test
    void aRegroupedListKeepsItsMoverLabelsAndKindOfLeaf() throws IOException {
        Reading minFirst = new Reading(Player.SECOND, OptionalInt.of(2), null, null);

        assertThat(outline(read("[('a', win), loss, draw, win]", minFirst, new ArrayList<>())))
                .isEqualTo("min(max(a:win loss) max(draw win))");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [1, 2, 3, 4, 5, 6]          | found 6 leaves, expected a power of 2, such as 8
            [[1, 2], [3, 4]]            | found nested lists
            1,5 2,5                     | decimal comma
            1,5;2,5                     | decimal comma
            "1,5" "2,5"                 | such as 3 or 2.5
            4 11 #REF! 1 8              | #REF!
            EFG 2 R "" { "A" "B" }      | --branching is only for
            """)
    void branchingIsRefusedWhereItDoesNotFit(String text, String cause) {
        assertThatThrownBy(() -> read(text, BINARY, new ArrayList<>()))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 3~7 -2 5 4 6 9 1 8 3",
                "2 5~1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7",
                "Exercise 3~[1, 2]",
                "hard:depth=3",
                "digraph G {~  A -> B;~  B [label=3];~}",
                "graph TD~A --> B",
                "name: A~children:~  - value: 3~  - value: 5",
                "id,parent,value~A,,~B,A,3",
                "[('A', 'B'), ('A', 'C')]",
                "A~  B~    3~    5",
                "XX-OO----",
                "{(R,MAX),(S,MIN)} {(R,S),(S,11)}",
                "t = {'r': [['p', 'q'], None], 'p': [[], 2], 'q': [[], 10]}",
                "(;FF[4]GM[11]SZ[3];B[b2];W[a1])",
                "<?xml version='1.0' encoding='none'?><tree/>"
            })
    void aFormThatIsNotReadGetsAnExampleOfOneThatIs(String text) {
        assertThat(refusal(text.replace('~', '\n')))
                .contains("[[3, 12], [2, 4]]")
                .doesNotContain("looks like", "decimal comma", "--branching");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4,11,1,8                                        | --branching 2
            "4"~"11"~"1"~"8"                                | --branching 2
            3 12 8~2 4 6~14 5 2                             | --branching 3
            [1, 2]~[3, 4]                                   | --batch
            {"op": "expect", "children": [1, 2]}            | chance
            {"player": "Seller", "hold": [1, 1]}            | as in {"children"
            {"name": "A", "score": 3}                       | goes under "value"
            {"type": "min", "children": [1], "isMax": true} | both players
            {"op": "max", "type": "min", "children": [1]}   | both players
            """)
    void aRefusalSaysWhatToDo(String text, String advice) {
        assertThat(refusal(text.replace('~', '\n'))).contains(advice);
    }

    @Test
    void theRootOptionMayRepeatAMoverKeyButNotContradictIt() throws IOException {
        byte[] text = "{\"type\": \"min\", \"children\": [1]}".getBytes(UTF_8);

        assertThat(outline(read(text, Player.SECOND))).isEqualTo("min(1)");
        assertThatThrownBy(() -> read(text, Player.FIRST)).hasMessageContaining("--root");
    }
}
