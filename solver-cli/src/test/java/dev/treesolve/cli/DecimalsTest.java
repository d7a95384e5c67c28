package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** People read decimals, and programs get both the exact fraction and a number. */
class DecimalsTest {
    private static final String TREE = "[[0.4678842, 0.9], [0.25, 0.5]]";

    @ParameterizedTest
    @ValueSource(
            strings = {"solve - --all-moves", "solve - --at-least 0.4678842", "prove -", "bench - --runs=1 --warmup=0"})
    void aDecimalIsPrintedAsOne(String command) {
        assertThat(Invocation.piping(TREE, command.split(" ")).out())
                .contains("0.4678842")
                .doesNotContainPattern("\\d/\\d");
    }

    @Test
    void aDecimalIsDrawnAsOne(@TempDir Path folder) {
        Path picture = folder.resolve("tree.svg");

        assertThat(Invocation.piping(TREE, "draw", "-", "-o", picture.toString())
                        .out())
                .contains("Value 0.4678842");
        assertThat(picture).content().contains(">0.25<", "value 0.4678842").doesNotContain("2339421");
    }

    @ParameterizedTest
    @CsvSource({
        "0.4678842, 0.4678842, 2339421/5000000, 0.4678842",
        "-1/3, -1/3, -1/3, -0.3333333333333333",
        "1e-20, 0.00000000000000000001, 1/100000000000000000000, 1e-20",
        "9007199254740993.5, 9007199254740993.5, 18014398509481987/2, 9007199254740994",
        "-inf, -inf, -inf,"
    })
    void jsonHasTheExactValueAndTheNearestNumber(String leaf, String shown, String exact, Double number)
            throws IOException {
        String tree = "[[" + leaf + "]]";
        JsonNode json =
                Invocation.piping(tree, "solve", "-", "--all-moves", "--json").json();

        assertThat(Invocation.piping(tree, "solve", "-").out().lines()).contains("Value:      " + shown);
        assertThat(json.findValuesAsText("value")).containsExactly(exact, exact);
        assertThat(json.findValues("number"))
                .hasSize(number == null ? 0 : 2)
                .allMatch(found -> Double.valueOf(found.asDouble()).equals(number));
    }
}
