package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.warnings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            7                                 | 7
            [[3,12],[2]]                      | max(min(3 12) min(2))
            [[1,9],[4,5]]                     | max(min(1 9) min(4 5))
            [loss,[[[loss]]]]                 | max(loss min(max(min(loss))))
            ((3 12) (15))                     | max(min(3 12) min(15))
            [(1, 2,), 3,]                     | max(min(1 2) 3)
            tree = [1, 2] # a remark          | max(1 2)
            max=[1[2]]                        | max(1 min(2))
            ('H', 6)                          | H:6
            ['A', 3, 5]                       | A:max(3 5)
            ['A' ('H' 6)]                     | A:max(H:6)
            ['A', [6]]                        | A:max(min(6))
            [“A”, (‘b’, 1), („c“, 2)]         | A:max(b:1 c:2)
            ("it's #1", 1)                    | it's #1:1
            ('\\u00e9\\'\\"\\\\\\/', 1)       | é'"\\/:1
            MIN[1, [2], Min(3 [4])]           | min(1 max(2) min(3 max(4)))
            [True, FALSE, win, Draw, loss]    | max(win loss win draw loss)
            [win, draw, loss, 5]              | max(1 0 -1 5)
            [win, inf]                        | max(1 inf)
            [0, 1]                            | max(0 1)
            max[0, min[1]]                    | max(0 min(1))
            OR(0, AND(1, 0.0, true))          | max(loss min(win loss win))
            or[0, 1, 2]                       | max(0 1 2)
            or[0, -1]                         | max(0 -1)
            or[draw, loss]                    | max(draw loss)
            and[0, ['A', draw, 1], draw]      | min(loss A:max(draw win) draw)
            [+3, −4, -0, 007]                 | max(3 -4 0 7)
            [2/6, -.80, 5., 1.5e-2, 1E+2]     | max(1/3 -4/5 5 3/200 100)
            [inf, -INF, −inf, +Infinity]      | max(inf -inf -inf inf)
            """)
    void readsGroups(String text, String expected) throws IOException {
        assertThat(outline(read(text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"children": [{"value": 3}, 4, [5]]}                  | max(3 4 min(5))
            {"op": "min", "label": "A", "children": [[1]]}        | A:min(max(1))
            {"children": [[1]], "name": "A", "op": "MIN"}         | A:min(max(1))
            {"label": "L", "children": [1], "name": "N"}          | L:max(1)
            {"name": "N", "children": [1], "label": "L"}          | L:max(1)
            {"value": "?", "name": 7, "children": [1]}            | 7:max(1)
            {"value": null, "children": [1], "label": null}       | max(1)
            {"children": [], "value": "1/3", "op": "leaf"}        | 1/3
            {'Value': 'draw', 'Children': None}                   | draw
            [{"win": true}, {"win": false}, {"win": 0}]           | max(win loss loss)
            {"op": "or", "children": [0, {"value": "1"}]}         | max(loss win)
            {"b": 1, "a": {"x": 2, "y": [3]}, "c": "1/2"}         | max(b:1 a:min(x:2 y:max(3)) c:1/2)
            {"move": {"label": "own", "value": 1}}                | max(move:1)
            ["A", {"value": 1}]                                   | A:max(1)
            """)
    void readsObjects(String text, String expected) throws IOException {
        assertThat(outline(read(text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-2147483648",
                "9223372036854775807",
                "9223372036854775808",
                "-9223372036854775808",
                "-9223372036854775809",
                "18446744073709551617",
                "123456789012345678901234567890"
            })
    void readsIntegersExactlyAroundTheRangeOfLong(String integer) throws IOException {
        assertThat(outline(read("[" + integer + "]"))).isEqualTo("max(" + integer + ")");
    }

    @Test
    void readsAWideMapOfMovesWhoseKeysMayBeAnyInPlainForm() throws IOException {
        Tree tree = Texts.readPlain("{" + "\"a\": 1,".repeat(1000) + "\"name\": 2, \"op\": [3]}");

        assertThat(outline(tree)).isEqualTo("max(" + "a:1 ".repeat(1000) + "name:2 op:min(3))");
    }

    @Test
    void warnsOnceOfIgnoredKeys() throws IOException {
        String text = "{\"id\": 1, \"children\": [{\"value\": 3, \"id\": 2}], \"colour\": \"red\"}";

        assertThat(outline(read(text))).isEqualTo("max(3)");
        assertThat(warnings(text.getBytes(UTF_8)))
                .containsExactly("in:1:8: ignored keys that do not describe a node: \"id\", \"colour\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1,5]",
                "[1,5,-2,5,3]",
                "[[1,5], [2,5]]",
                "[1, 5, 2, 5, 3]",
                "[[1,5,\n2,5],[1,2,3]]",
                "[1.5,2, 3,4, 5]"
            })
    void takesOrdinaryCommasInSilence(String text) throws IOException {
        assertThat(warnings(text.getBytes(UTF_8))).isEmpty();
    }

    @Test
    void rootMoverSwapsEveryMover() throws IOException {
        Tree tree = read("[[1,9],{\"a\": 4, \"b\": 5}]".getBytes(UTF_8), Player.SECOND);

        assertThat(outline(tree)).isEqualTo("min(max(1 9) max(a:4 b:5))");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1, min[2]]", "{\"children\": [1], \"op\": \"max\"}", Texts.EFG_HEADER + "t \"\" 0"})
    void rootMoverIsRefusedWhereMoversAreNamed(String text) {
        for (Player mover : Player.values()) {
            assertThatThrownBy(() -> read(text.getBytes(UTF_8), mover))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("--root");
        }
    }

    @Test
    void integersOfEveryLengthAreReadWhateverFollowsThem() throws IOException {
        Random random = new Random(1);
        List<Long> scores = LongStream.range(0, 40_000)
                .mapToObj(index -> random.nextLong() >> random.nextInt(30, 64))
                .toList();
        List<String> ends = List.of(",", ", ", " ", ",\n");
        Tree tree = Texts.readPlain(scores.stream()
                .map(score -> score + ends.get(random.nextInt(4)))
                .collect(Collectors.joining("", "[", "0]")));
        assertThat(IntStream.range(0, scores.size())
                        .mapToObj(move -> tree.scale().value(tree.rank(tree.child(tree.root(), move)))))
                .isEqualTo(scores.stream().map(Value::of).toList());
    }
}
