package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.readPlain;
import static dev.treesolve.io.text.Texts.refusal;
import static dev.treesolve.io.text.Texts.value;
import static dev.treesolve.io.text.Texts.warnings;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A text with one sensible reading gets it, and a text with two is refused. A tilde stands for a line end. */
class AmbiguityTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"game": [[4, 11], [1, 8]]}                                                  | 4
            {"Aufgabe 3": ((4 11) (1 8))}                                                | 4
            t = {'exercise': {'children': [[4, 11], [1, 8]]}}                            | 4
            {"root": {"l": {"a": 4, "b": 11}, "r": {"a": 1, "b": 8}}}                    | 4
            {"data": {"tree": [[4, 11], [1, 8]]}}                                        | 4
            {"tree": {"type": "min", "children": [[4, 11], [1, 8]]}}                     | 8
            {"tree": ['A', ['B', 4, 11], ['C', 1, 8]]}                                   | 4
            {"max": [[4, 11], [1, 8]]}                                                   | 4
            {"0": [1, 2], "1": [3, 4], "2": [5, 6], "3": 14, "4": 22, "5": 9, "6": 31}   | 14
            {"0": [1.0, 2.0], "1": [3.0], "2": 9.0, "3": 14.0}                           | 14
            {"7": 14, "8": 9, "30": [7], "20": [8], "10": [20, 30]}                      | 14
            {"1": {"children": [2, 3]}, "2": {"value": -7}, "3": {"value": -9}}          | -7
            {"nodes": [{"id": 0, "children": [1, 2]}, {"id": 1, "value": 7}, {"id": 2, "value": 9}]} | 9
            [{"name": 1, "children": [2, 3]}, {"name": 2, "value": -1}, {"name": 3, "value": -5}]    | -1
            {"terminal": {"2": 14, "3": 22}, "tree": {"0": [1, 2], "1": [3]}}            | 22
            0 1 2~1 14~2 9                                                               | 14
            {"is_min": true, "children": [3, 5]}                                         | 3
            {"children": [3, 5], "isMinNode": 1}                                         | 3
            {"minimizing": false, "children": [3, 5]}                                    | 5
            {"maximize": false, "children": [3, 5]}                                      | 3
            {"isMaximizingAgent": false, "children": [3, 5]}                             | 3
            {"max": False, "children": [3, 5]}                                           | 3
            {"current_player": "Minimiser", "children": [3, 5]}                          | 3
            {"role": "MIN", "children": [3, 5]}                                          | 3
            {"player": 2, "op": "min", "children": [3, 5]}                               | 3
            {"type": "internal", "max_depth": 0, "children": [3, 5]}                     | 5
            ['max', ['min', 4, 10], ['min', 1, 7]]                                       | 4
            max = [3, 5]                                                                 | 5
            🌳: [🍎, é]~🍎 = 3~é = 5                                                      | 5
            """)
    void theOnlySensibleReadingIsTaken(String written, String value) throws IOException {
        String text = written.replace('~', '\n');

        assertThat(value(read(text))).isEqualTo(value);
        assertThat(value(read(text.replace("\n", "\r\n").getBytes(UTF_16)))).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"seed": 42, "tree": [[4, 10], [1, 7]]}                                | setting          | 42
            {"spiel": [[4, 10], [1, 7]], "versuch": 42}                            | setting          | 42
            {"n": 42, "top": {"children": [4, 10]}}                                | setting          | 42
            {"branching": 2, "leaves": [4, 11, -2, 7]}                             | setting          | 2
            {"depth": 9, "game": {"l": 1, "r": 2}}                                 | setting          | 9
            {"tree": [[4, 10], [1, 7]], "window": [50, 60]}                        | setting          | 50
            ('S', [('P', [('w', 6), ('x', 11)]), ('Q', [('y', 1), ('z', 14)])])    | --form wrapped   | 1
            [["P", [6, 11]], ["Q", [1, 14]]]                                       | --form wrapped   | 14
            [{"P": [6, 11]}, {"Q": [1, 14]}]                                       | --form wrapped   | 14
            {"S": {"P": [6, 11], "Q": [1, 14]}}                                    | --form wrapped   | 11
            min([max([4, 10]), max([1, 7])])                                       | --form wrapped   | 4
            {"children": [{"id": 11, "score": -4}, {"id": 12, "score": 6}]}        | under "value"    | 6
            {"children": [{"nr": 1, "punkte": -4}, {"nr": 2, "punkte": 6}]}        | under "value"    | 2
            [[{"Move": 1, "Utility": -4}], [{"Move": 2, "Utility": 6}]]            | under "value"    | 6
            {"l": {"id": 11, "score": -4}, "r": {"id": 12, "score": 6}}            | under "value"    | 6
            [{"n": 9, "kids": [3, 5]}, {"n": 1, "kids": [2, 4]}]                   | under "value"    | 5
            {"val": 0, "left": {"val": 3}, "right": {"val": 5}}                    | under "value"    | 5
            ["min", ["max", 4, 10], ["max", 1, 7]]                                 | min[...]         | 4
            ('MIN1', ('MAX1', 4, 10), ('MAX2', 1, 7))                              | min[...]         | 4
            ["and", ["or", 1, 0], ["or", 1, 1]]                                    | and[...]         | 1
            ["max", ["max", 4, 10], 5]                                             | max[...]         | 5
            {"min": [3, 5]}                                                        | min[...]         | 3
            {"name": "Minimizer", "children": [3, 5]}                              | min[...]         | 5
            (min (4 10) (1 7))                                                     | min(...)         | 4
            min = [3, 5]                                                           | min[...]         | 5
            const minNode = [[3, 4], 5];                                           | min[...]         | 5
            MIN: [a, b]~a = 3~b = 5                                                | min[...]         | 5
            {"player": 2, "children": [3, 5]}                                      | name the mover   | 5
            {"children": [3, 5], "to_move": "black"}                               | name the mover   | 5
            {"type": "opponent", "children": [3, 5]}                               | name the mover   | 5
            {"ai_turn": false, "children": [3, 5]}                                 | name the mover   | 5
            [{id: 'a', side: 'O', children: ['b', 3]}, {id: 'b', value: 5}]        | name the mover   | 5
            ('S', 20, ('P', 0, ('w', 6), ('x', 11)), ('Q', 3, ('y', 1), ('z', 14))) | estimate        | 20
            ('S', ('P', ('w', 6), ('x', 11), 0), ('Q', ('y', 1), ('z', 14), 3), 20) | estimate        | 20
            ('S', 20, [('P', 0, [6, 11]), ('Q', 3, [1, 14])])                      | estimate         | 20
            ('S', 20, [('w', 6), ('x', 11)])                                       | estimate         | 20
            (20, [(0, [6, 11]), (3, [1, 14])])                                     | estimate         | 20
            {"h": 20, "left": {"h": 6}, "right": {"h": 11}}                        | estimate         | 20
            [[("a", 0.25, 40), ("b", 0.75, 0)], 3]                                 | chance           | 3
            {"colour": "black", "children": [3, 5]}                                | name the mover   | 5
            [[1,2,3], 1,000]                                                       | thousands        | 1
            A: B C~B = 1.000,5~C = 4                                               | decimal comma    | 4
            S 2 P Q~P 2 w x~Q 2 x y~w 6~x 11~y 1                                   | count of children | 2
            [[(0.25, 40), (0.75, 0)], [(0.5, 14), (0.5, 12)]]                      | chance           | 12
            [[[40, 0.25], [0, 0.75]], [[14, 0.5], [12, 0.5]]]                      | chance           | 12
            [4, [(1/3, [1, 9]), (2/3, [2, 8])]]                                    | chance           | 4
            [(0.33, 1), (0.33, 2), (0.33, 6)]                                      | chance           | 33/100
            [4, ["chance", -4, 12]]                                                | chance           | 4
            {"children": [{"p": 0.5, "value": 1}, {"p": 0.5, "value": 2}]}         | chance           | 2
            [{"children": [{"value": 6}, {"value": 1}]}, {"children": [4, 9]}]     | --batch          | 4
            [{"name": "one", "children": [6, 5]}, {"name": "two", "children": [4, 9]}] | --batch      | 5
            {"trees": [{"children": [6, 5]}, {"children": [4, 9]}]}                | --batch          | 6
            [{"children": [1, 2]}, {"value": 7}, {"value": -9}]                    | --form adjacency | 7
            {"0": [1, 2], "1": [3, 4], "2": [5, 6]}                                | is a node        | 5
            {"0": [1, 2], "1": [0, 3], "2": -1, "3": 1}                            | a cycle          | 1
            board = [[1, 1, 0], [-1, -1, 0], [0, 0, 0]]                            | a board          | 0
            {"grid": [[1, 2, 0], [0, 1, 0], [2, 0, 0]]}                            | a board          | 1
            gameState = [1, 0, 0, 0, -1, 0, 0, 0, 0]                               | a board          | 1
            [2,5, 1]                                                               | decimal comma    | 5
            [[1, 3], 2,5]                                                          | decimal comma    | 5
            [2,5, [1, 3]]                                                          | decimal comma    | 5
            [[7], [-1,5, 2,25]]                                                    | decimal comma    | 7
            (3 1,5)                                                                | decimal comma    | 5
            ('H', 1,5)                                                             | decimal comma    | 5
            A: [B,C]~B = 1,5~C = 0                                                 | decimal comma    | 1
            [1,000]                                                                | thousands        | 1
            [1,250,500, 7]                                                         | thousands        | 500
            [7, 12 500]                                                            | thousands        | 500
            (1\u202F000 5)                                                         | thousands        | 5
            A: B C~B = 1 000~C = 5                                                 | thousands        | 5
            A: B C~B = 250 500~C = 5                                               | thousands        | 250
            A B C~B 1\u00A0250\u00A0500~C 5                                        | thousands        | 5
            S\tL\tR~L\t9\t#DIV/0!\t1~R\t4\t6                                       | #DIV/0!          | 9
            S L R~L 9 #N/A~R 4 6                                                   | #N/A             | 9
            [9,~#WERT!,~1]                                                         | #WERT!           | 9
            S\tL\tR~L\t9\t#####\t1~R\t4\t6                                         | #####            | 9
            Tree: S~S: A B~A: 3 5~B: 1 2                                           | root = S         | 2
            root S~S 3 5                                                           | root = S         | 3
            {'first': 'S', 'S': ['a', 5], 'a': 3}                                  | root = S         | 3
            {"timeout": 99, "game": {"l": {"a": 3, "b": 12}, "r": 2}}              | setting          | 99
            {"config": {"n": 99, "k": 50}, "t": [[3, 12], [2, 4]]}                 | setting          | 50
            {"b": 20, "scores": [3, 12, 2, 4]}                                     | setting          | 20
            [{"tree": [[1, 2], 3], "answer": 9}, {"tree": [5, 6], "answer": 7}]    | setting          | 6
            {"test1": {"children": [1, 2]}, "test2": {"children": [3, 4]}}         | other trees      | 3
            trees = [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]                           | --batch          | 6
            {"0": [1, 2], "1": [3, 4], "3": 14, "4": 22}                           | missing          | 22
            {"h": [{"h": [{"v": 3}, {"v": 12}]}, {"h": [{"v": 2}, {"v": 4}]}]}     | --form wrapped   | 2
            ['A (min)', ['B (max)', 3, 12], ['C (max)', 2, 4]]                     | min[...]         | 3
            root_min = [3, 5]                                                      | min[...]         | 5
            {"istMax": false, "children": [3, 5]}                                  | name the mover   | 5
            {"color": -1, "children": [3, 5]}                                      | name the mover   | 5
            [(0.5, 0.7), (0.5, 0.9)]                                               | chance           | 1/2
            [2,5~1~7]                                                              | decimal comma    | 7
            A\tB\tC~B\t1 500\t2 500~C\t5\t7                                        | thousands        | 5
            A: B C~B = 1 200.5~C = 5                                               | thousands        | 5
            {"a": 1, "a": 5}                                                       | "a" twice        | 5
            {"x": 0, "y": {"a": [1], "b": 7, "a": [5, 6]}}                         | "a" twice        | 1
            """)
    void aTextWithTwoReadingsIsRefusedAndOpensAsPlain(String written, String cause, String plainValue)
            throws IOException {
        String text = written.replace('~', '\n');

        assertThat(refusal(text)).contains(cause, "--form plain");
        assertThat(value(readPlain(text))).isEqualTo(plainValue);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[3, 5, 2]",
                "max[1, 2, 3, 4]",
                "min[[1, 2]]",
                "(max(3 5) min(2 9))",
                "['A', 1, 2, 3, 4]",
                "[[1, 1, 0], [-1, -1, 0], [0, 0, 0]]",
                "position = [[3, 12], [2, 4]]",
                "[20, [[0, [6, 11]], [3, [1, 14]]]]",
                "[(3, 5), (2, 9)]",
                "[[0.7, 0.9], [0.3, 0.6]]",
                "['bet max', ['min raise', 1, 2], ['terminal', 3, 4]]",
                "A:\t100 200 B\nB:\t300 500",
                "[[[0.5, 1], [0.5, 2]], [[0.5, 3], [0.25, 4]]]",
                "['A', ['B', ['C', 1, 2]]]",
                "['A', ['B', 1, 2], ['C', [3, 4]], ['D', 5, 6]]",
                "['A', 3, ['B', 1, 2]]",
                "['A', 1, ['B', 2, ['C', 3, ('z', 4)]]]",
                "S: [P, 4]\nP: [w, 5]\nw = 6",
                "['A', 3, ['B', 1, 2], ['C', 4, 5]]",
                "{'take': 1, 'pass': {'take': 2, 'pass': {'take': 3}}}",
                "{'a': {'pass': 1}, 'b': {'pass': 2}, 'c': {'only': {'x': 1, 'y': 2}}}",
                "{'a': {'b': [1, 2]}, 'c': {'d': [3, 4]}}",
                "{'a': {'b': {'c': 7}}}",
                "{'a': ['X', 3], 'b': ['Y', 4, 5]}",
                "{'fold': -1, 'bet': [3, 5]}",
                "{'max': 1, 'min': 2}",
                "{'turn': 1, 'move': 2}",
                "{'a': {'game': [1, 2], 'leaves': [3, 4]}, 'b': {'x': 1, 'y': 2}}",
                "{'run': {'hide': -3, 'turn': -4}, 'shoot': {'score': 5, 'miss': 0}, 'wait': {'a': 1, 'b': 2}}",
                "{'game': {'points': 1, 'lose': 0}, 'score': {'leaves': {'result': 2, 'x': 3}, 'stays': 4}}",
                "{'a': {'score': 1}, 'b': {'score': 2}}",
                "[{'l': 1, 'r': 2}, {'l': 3, 'r': 4}]",
                "{'1': [3, 12, 8], '2': [2, 4, 6], '3': [14, 5, 2]}",
                "{'1': [3, 12, 2], '2': [1, 3], '3': [14, 5, 2]}",
                "{'children': [{'children': [1, 2]}, {'children': [0, 2]}, {'children': [0, 1]}]}",
                "[{'label': '1', 'children': [2]}, {'label': '2', 'value': 5}]",
                "[{'label': 'a', 'children': [1, 2]},3,4]",
                "[[1,5], [2,5]]",
                "[[1,5,2], [2,5, 1]]",
                "[704,453,168,\n946,154,633]",
                "((5 120 300) (1 2))",
                "[1, 2] #TODO: more\n#####\n# NB!",
                "A: 100 200 B\nB: 3 5",
                "S: [T]\nT: [3, 5]",
                "S -> T\nT: [3, 5]"
            })
    void anOrdinaryTreeIsReadLiterallyAndInSilence(String text) throws IOException {
        assertThat(outline(read(text))).isEqualTo(outline(readPlain(text)));
        assertThat(warnings(text.getBytes(UTF_8))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"[|,|]", "[|`, `|]", "(|` `|)", "(|`, `|)", "`[ `|`,~`|` ]`"})
    void nestedListsOfAnyShapeAreTrees(String opener, String gap, String closer) throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            String text = nestedLists(random, 4, opener, gap.replace('~', '\n'), closer);

            assertThat(outline(read(text))).as(text).isEqualTo(outline(readPlain(text)));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{'value': 1,5}", "{'a': '1,5', 'b': 2}", "EFG 2 R \"\" {\"A\" \"B\"} t \"\" 1 \"\" {1,5 -1,5}"})
    void aCommaInANumberIsNamedWhereItBreaksTheGrammar(String text) {
        assertThat(refusal(text)).contains("may hold no comma");
    }

    @Test
    void chanceGetsOneMessageInAnyOrderOfKeys() {
        List<String> members = Stream.of("'type': 'random'", "'dist': [0.25, 0.75]", "'children': [{'value': 8}, 4]")
                .collect(Collectors.toList());
        Random random = new Random(1);

        assertThat(Stream.generate(() -> {
                            Collections.shuffle(members, random);
                            return refusal("{" + String.join(", ", members) + "}");
                        })
                        .limit(50)
                        .distinct())
                .singleElement()
                .asString()
                .contains("a game with chance");
    }

    private static String nestedLists(Random random, int depth, String opener, String gap, String closer) {
        if (depth == 0 || random.nextInt(4) == 0) {
            return Integer.toString(random.nextInt(-3, random.nextBoolean() ? 4 : 1200));
        }
        return Stream.generate(() -> nestedLists(random, depth - 1, opener, gap, closer))
                .limit(1 + random.nextInt(3))
                .collect(Collectors.joining(gap, opener, closer));
    }
}
