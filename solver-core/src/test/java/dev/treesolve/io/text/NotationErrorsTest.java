package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.nodeCount;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.refusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationErrorsTest {

    /** A tilde stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                              | 1:1  | the file is empty
            ` # nothing~`                   | 2:1  | the file is empty
            [1, []]                         | 1:6  | may not be empty
            ['A']                           | 1:5  | may not be empty
            {}                              | 1:2  | may not be empty
            [[1, 2],~ [3                    | 2:4  | the end of the file, expected ']' to close the '[' at line 2, column 2
            [1, 2)                          | 1:6  | found ')', expected ']'
            {"a": 1]                        | 1:8  | found ']', expected '}'
            [1]]                            | 1:4  | unbalanced
            [1]~[2]                         | 2:1  | found '[', expected nothing after the tree
            [1,, 2]                         | 1:4  | found ','
            [[1],, 2]                       | 1:6  | found ','
            [1],                            | 1:4  | found ',', expected nothing after the tree
            [1, NaN]                        | 1:5  | found 'NaN'
            （1 2）                         | 1:1  | full-width
            [1, 3x]                         | 1:5  | found '3x'
            [1-2]                           | 1:2  | found '1-2'
            [1.2.3]                         | 1:2  | found '1.2.3'
            [- 1]                           | 1:2  | found '-'
            [1/0]                           | 1:2  | a denominator other than 0
            [–1]                            | 1:2  | a dash, not a minus
            (A 1 2)                         | 1:2  | a label needs quotes
            ['é😀', 1, 'x']                 | 1:11 | comes first in its group
            max['A', 1, 2]                  | 1:5  | both a mover and a label
            [max 1]                         | 1:6  | '[' or '(' after the mover
            ['A, 1],~['B, 2]                | 1:2  | never closed
            ['a\\q', 1]                     | 1:4  | an unknown escape
            ['\\u12', 1]                    | 1:3  | four hexadecimal digits
            1,5                             | 1:1  | outside brackets
            [[7], [1,5, 2,25]]              | 1:8  | decimal comma
            (1,5 -2,5)                      | 1:2  | decimal comma
            {"value": 1,5}                  | 1:13 | found the number 5
            {"value": "1,5"}                | 1:11 | such as 3 or 2.5
            {1: 1}                          | 1:2  | a key in quotes
            {"a" 1}                         | 1:6  | ':' after the key
            {"a": "b"}                      | 1:7  | found the string "b", expected a leaf
            {"a": null}                     | 1:7  | found 'null', expected a leaf
            {"value": [1]}                  | 1:11 | expected a leaf
            {"value": 1, "value": 2}        | 1:14 | a second "value"
            {"value": 1, "win": true}       | 1:21 | only one of them
            {"win": 5}                      | 1:9  | true or false
            {"children": []}                | 1:16 | neither children nor a value
            {"children": 3}                 | 1:14 | a list of children
            {"children": ["A", 1]}          | 1:15 | found the string "A"
            {"children": [1], "op": "sum"}  | 1:25 | found the string "sum"
            {"value": 1, "left": {"a": 2}}  | 1:14 | both a node and a map of moves
            {"left": [2], "value": 1}       | 1:15 | both a node and a map of moves
            """)
    void namesThePlaceAndTheCause(String text, String place, String cause) {
        assertThat(refusal(text.replace('~', '\n')))
                .startsWith("in:" + place + ": ")
                .contains(cause);
    }

    @Test
    void keepsTheMessageToOneShortLine() {
        assertThat(refusal("[1, \"a\\nb" + "c".repeat(5000) + "\"]"))
                .contains("\"a<U+000A>bccc")
                .hasSizeLessThan(300);
    }

    @Test
    void countsColumnsAlongALineLongerThanTheBuffer() {
        assertThat(refusal("[" + "('é', 1),".repeat(20_000) + "?]")).startsWith("in:1:180002: found '?'");
    }

    @Test
    void damagedTextGivesATreeOrAnInputError() throws IOException {
        List<String> samples = List.of(
                "t = [['A', ('H', 1/3), or(0 draw)], {\"op\": \"min\", \"children\": [{\"value\": -2e3}]}, {'a': [1]}]",
                Texts.EFG_HEADER
                        + "p \"\" 1 1 { \"l\" \"r\" } 1 { 1 -1 } t \"\" 1 p \"\" 2 1 \"\" { \"x\" } 0 t \"\" 0",
                Texts.EFG_HEADER + "c \"\" 1 { \"a\" .5 \"b\" 1/2 } 0 t \"\" 0 c \"\" 1 0 t \"\" 0 t \"\" 1 { 2, 3 }");
        Random random = new Random(1);
        for (int round = 0; round < 6000; round++) {
            byte[] bytes = samples.get(round % samples.size()).getBytes(UTF_8);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                byte other = random.nextInt(8) == 0 ? (byte) random.nextInt() : bytes[random.nextInt(bytes.length)];
                bytes[random.nextInt(bytes.length)] = other;
            }
            try {
                assertThat(nodeCount(read(bytes))).isPositive();
            } catch (InvalidInputException refusal) {
                assertThat(refusal.getMessage()).as("round %d", round).matches("in:\\d+:\\d+: .+, expected .+");
            }
        }
    }
}
