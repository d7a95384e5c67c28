package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WritersTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ((3 -12) 0)                    | [[3,-12],0]          | [[3,-12],0]
            [win, [draw, loss]]            | [win,[draw,loss]]    | [true,[{"value":"draw"},false]]
            [.5, -inf]                     | [1/2,-inf]           | [{"value":"1/2"},{"value":"-inf"}]
            max[min[0, 1]]                 | [[0,1]]              | [[0,1]]
            min[[0, 1]]                    | min[[0,1]]           | {"op":"min","children":[[0,1]]}
            ['A', ('é', 6)]                | ["A",("é",6)]        | {"label":"A","children":[{"label":"é","value":6}]}
            ('\\n\\ud800', 1)              | ("\\u000a\\ud800",1) | {"label":"\\u000a\\ud800","value":1}
            """)
    void writesThePlainestForm(String text, String brackets, String json) throws IOException {
        assertThat(Dialect.BRACKETS.write(read(text))).isEqualTo(brackets + "\n");
        assertThat(Dialect.JSON.write(read(text))).isEqualTo(json + "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{\"label\":\"A\",\"children\":[3]}", "{\"label\":\"A\",\"op\":\"min\",\"children\":[3,4]}"})
    void bracketsFallBackOnAnObjectWhereAGroupWouldMislead(String text) throws IOException {
        assertThat(Dialect.BRACKETS.write(read(text))).isEqualTo(text + "\n");
    }

    @Test
    void writesEfgANodeALine() throws IOException {
        assertThat(Dialect.EFG.write(read("['top', ('l', 1/2), ['r', 3, ('\"', -4)]]")))
                .isEqualTo("""
                        EFG 2 R "" { "Player 1" "Player 2" }
                        ""

                        p "top" 1 1 "" { "l" "r" } 0
                        t "" 1 "" { 1/2, -1/2 }
                        p "" 2 1 "" { "" "\\"" } 0
                        t "" 2 "" { 3, -3 }
                        t "" 3 "" { -4, 4 }
                        """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a\\"b\\\\c d  | a\\"b\\\\c d
            end\\         | end<U+005C>
            é😀           | <U+00E9><U+1F600>
            ` a  b `      | <U+0020>a <U+0020>b<U+0020>
            """)
    void efgSpellsOutWhatItCannotHold(String label, String readBack) throws IOException {
        Tree tree = new PackingBuilder().open().leaf(1).label(label).close().build();

        assertThat(outline(read(Dialect.EFG.write(tree)))).isEqualTo("max(" + readBack + ":1)");
    }

    @Test
    void efgTurnsWordsIntoPayoffs() throws IOException {
        assertThat(outline(read(Dialect.EFG.write(read("[win, draw, loss]"))))).isEqualTo("max(1 0 -1)");
    }

    @Test
    void efgRefusesAnInfinity() {
        assertThatThrownBy(() -> Dialect.EFG.write(read("[1, -inf]")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("-inf");
    }

    @Test
    void onlyEfgHoldsAConstantSum() throws IOException {
        Tree tree = read(Texts.EFG_HEADER + "t \"\" 1 { 1/3 3 }");

        assertThat(Dialect.EFG.write(tree)).endsWith("{ 1/3, 3 }\n");
        for (Dialect dialect : List.of(Dialect.BRACKETS, Dialect.JSON)) {
            assertThatThrownBy(() -> dialect.write(tree))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("add up to 10/3");
        }
    }

    @ParameterizedTest
    @EnumSource
    void refusesWhatWouldNotReadBack(Dialect dialect) {
        Tree longLabel = new PackingBuilder()
                .leaf(1)
                .label("x".repeat(Limits.LABEL_LENGTH + 1))
                .build();
        Tree longNumber = new PackingBuilder()
                .leaf(Value.of(BigDecimal.ONE.scaleByPowerOfTen(Limits.NUMBER_LENGTH)))
                .build();

        for (Tree tree : List.of(longLabel, longNumber)) {
            assertThatThrownBy(() -> dialect.write(tree))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("cannot hold");
        }
    }
}
