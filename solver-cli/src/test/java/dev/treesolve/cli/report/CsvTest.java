package dev.treesolve.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.tree.Value;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
    @Test
    void everyKeyGetsAColumn() {
        List<Report> rows = List.of(
                new Report().put("value", Value.of(-3)).put("runs", 5).put("flags", List.of("-Xmx1g", "-ea")),
                new Report()
                        .put("value", Value.of(new BigDecimal("0.75")))
                        .put("timedOut", true)
                        .put("runs", null));

        assertThat(Csv.of(rows)).isEqualTo("\uFEFFvalue,runs,flags,timedOut\r\n-3,5,'-Xmx1g -ea,\r\n'3/4,,,true\r\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1                | '=1+1
            ` @SUM(A1)`         | ' @SUM(A1)
            -2                  | '-2
            007                 | '007
            1e5                 | '1e5
            12-25               | '12-25
            a;=1                | "a;=1"
            hard:depth=4,seed=2 | "hard:depth=4,seed=2"
            say "é"             | "say ""é""\"
            """)
    void textStaysText(String text, String cell) {
        assertThat(Csv.of(List.of(new Report().put("source", text)))).endsWith("\r\n" + cell + "\r\n");
    }
}
