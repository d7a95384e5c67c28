package dev.treesolve.general;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChanceTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            8   | [4, chance[1/4: -4, 0.75: 12]]
            8   | {"children": [4, {"op": "chance", "children": [{"probability": "1/4", "value": -4}, {"probability": 0.75, "value": 12}]}]}
            8   | {"type": "max", "children": [{"value": 4}, {"children": [{"value": -4, "p": 0.25}, {"p": 0.75, "value": 12}], "type": "chance"}]}
            8   | {"game": [4, chance[1/4: -4, 0.75: 12]]}
            8   | {"safe": 4, "bet": CHANCE(1/4 : -4, 0.75 : 12)}
            3   | tree = chance[1, 2, 6]
            5   | chance[5]
            5   | chance[0: 9, 1: 5]
            3   | chance[[1, 2], [3, 4]]
            2   | [chance[[1, 2], [3, 4]], 0]
            2   | [chance[chance[[1, 2]], [3, 4]], 0]
            5/2 | [chance[max[1, 2], [3, 4]], 0]
            3   | min[chance[[1, 2], [3, 4]], 9]
            2   | chance[1: [1, 2]]
            4   | chance[1/2: [1/4, 3], 1/2: [3/4, 5]]
            0   | chance[win, loss]
            7/2 | {"op": "chance", "children": [{"children": [1, 2], "p": 0.25}, {"p": 0.75, "children": [3, 4]}]}
            1   | [0, chance[["min", 1, 2], ["min", 1, 3]]]
            """)
    void aTextHasItsExpectation(String value, String text) {
        assertThat(valueOf(Trees.parse(text))).isEqualTo(value);
    }

    @Test
    void theReadersSettingsApply() {
        assertThat(valueOf(Trees.reader().withRootMover(Player.SECOND).parse("chance[[1, 2], [3, 4]]")))
                .isEqualTo("2");
        assertThat(valueOf(Trees.reader().withForm(Form.PLAIN).parse("[4, chance[1/4: -4, 0.75: 12]]")))
                .isEqualTo("8");
        assertThat(valueOf(
                        Trees.reader().withForm(Form.WRAPPED).parse("('A', [0, chance[1/4: ('B', [4, 8]), 3/4: 8]])")))
                .isEqualTo("7");
        assertThat(valueOf(Trees.reader().withForm(Form.WRAPPED).parse("max([0, chance([1, min([2, 3]), 6])])")))
                .isEqualTo("3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1:5: found probabilities that add up to 3/4 | [4, chance[1/4: -4, 1/2: 12]]
            1:5: found probabilities for 1 of 2 moves   | [4, chance[1: -4, 12]]
            1:8: found '-1', expected a probability     | chance[-1: 4, 2: 5]
            a second probability                        | chance[1/2: {"p": 0.5, "value": 1}, 5]
            a probability on a player's move            | [chance[1, 2], [1/2: 3, 1/2: 4]]
            two movers                                  | {"op": "chance", "type": "max", "children": [1, 2]}
            two movers                                  | {"type": "max", "children": [1, 2], "op": "chance"}
            the other player's turn                     | [0, chance[["max", 1, 2], 3]]
            --form wrapped                              | chance([1, 2, 6])
            --form wrapped                              | [4, chance([1, 2, 6])]
            pairs whose weights total 1                 | [4, chance[[1/4, -4], [3/4, 12]]]
            finite                                      | chance[inf, 1]
            chance                                      | {"a": {"type": "chance", "children": ["b", "c"]}, "b": 1, "c": 2}
            chance                                      | {"op": "chance", "children": [{"weight": 1, "value": 1}, {"weight": 3, "value": 2}]}
            may be a probability                        | {"op": "chance", "children": [{"pr": 0.25, "value": 1}, {"pr": 0.75, "value": 2}]}
            """)
    void aFaultIsNamed(String complaint, String text) {
        assertThatThrownBy(() -> Trees.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(complaint);
    }

    private static String valueOf(Tree tree) {
        return ((GeneralTree) tree).game().solve().payoffs().get(0).toString();
    }
}
