package dev.treesolve.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReportTest {
    @Test
    void textAndJsonFollowFromOneReport() {
        Report report = new Report()
                .say("Counted.")
                .put("nodes", 1023L, "Nodes", Units::count)
                .put("depth", (Long) null, "Depth", Units::count)
                .put("outcome", Optional.empty())
                .put("mover", Player.FIRST)
                .putValue(Value.of(3));

        assertThat(report.toText().lines()).containsExactly("Counted.", "Nodes:      1,023");
        assertThat(report.toJson())
                .isEqualTo("{\"nodes\":1023,\"depth\":null,\"mover\":\"first\",\"value\":\"3\",\"number\":3.0}");
    }

    @Test
    void aTableKeepsOnlyTheColumnsThatSomeRowFills() {
        Report report = new Report().putTable("moves", List.of(row("a", null), row("b", 12L)));

        assertThat(report.toText().lines()).containsExactly("", "move  score", "a", "b        12");
        assertThat(report.toJson()).isEqualTo("{\"moves\":[{\"move\":\"a\"},{\"move\":\"b\",\"score\":12}]}");
    }

    @Test
    void jsonWordsNoLine() {
        Report report = new Report().put("nodes", 1, "Nodes", nodes -> {
            throw new AssertionError("worded");
        });

        assertThat(report.toJson()).isEqualTo("{\"nodes\":1}");
    }

    private static Report row(String move, Long score) {
        return new Report()
                .put("move", move, "move", String::valueOf)
                .show("remark", () -> "")
                .putIfKnown("score", score, "score", Units::count);
    }
}
