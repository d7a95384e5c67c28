package dev.treesolve.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.solver.Progress;
import dev.treesolve.tree.Value;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** On a clock that the test sets. */
class ProgressDisplayTest {
    private static final long SECOND = 1_000_000_000;

    private final StringWriter terminal = new StringWriter();
    private long now;

    @Test
    void withoutAFractionATerminalGetsBoundsWorkAndRate() {
        try (ProgressDisplay display = new ProgressDisplay(new PrintWriter(terminal), null, () -> now)) {
            Optional<Progress.Bounds> bounds = Optional.of(new Progress.Bounds(Value.of(0), Value.of(1)));
            display.show(new Progress("searching", 0, 0, bounds));
            assertThat(terminal.toString()).isEmpty();
            now = 4 * SECOND;
            display.show(new Progress("searching", 0, 10_000_000, bounds));
        }

        assertThat(terminal.toString())
                .startsWith("\rsearching: value 0 to 1, 10.0 M leaves, 2.50 M/s, 4 s ")
                .doesNotContain("%")
                .endsWith("\r" + " ".repeat(79) + "\r");
    }

    @Test
    void aFractionGetsABarAndTheTimeLeftThatFitAndAreErased() {
        try (ProgressDisplay display = new ProgressDisplay(new PrintWriter(terminal), null, () -> now)) {
            display.show(new Progress("colouring", 0.125, 0));
            now = 2 * SECOND;
            display.show(new Progress("colouring", 0.25, 100));
        }

        assertThat(terminal.toString())
                .startsWith("\rcolouring: [==        ] 25%, 100 done, 50.0/s, 12 s left")
                .endsWith("\r" + " ".repeat(79) + "\r");
        assertThat(terminal.toString().split("\r", -1)).allMatch(line -> line.length() < 80);
    }

    @Test
    void aLineThatIsTooLongLosesWholeFigures() {
        ProgressDisplay display = new ProgressDisplay(new PrintWriter(terminal), null, () -> now);
        Optional<Progress.Bounds> bounds = Optional.of(new Progress.Bounds(Value.of(-10_000), Value.of(10_000)));
        display.show(new Progress("searching", 0, 0, bounds));
        now = 1000 * SECOND;
        display.show(new Progress("searching", 0.25, 10_000_000, bounds));

        assertThat(terminal.toString().strip()).endsWith("10.0 M leaves, 10.0 k/s");
    }

    @Test
    void aLogThinsOut() {
        List<String> log = new ArrayList<>();
        ProgressDisplay display = new ProgressDisplay(null, log::add, () -> now);

        for (now = 0; now <= 3600 * SECOND; now += SECOND / 2) {
            display.show(new Progress("listing", 0.5, now / 1_000_000));
        }

        assertThat(log.get(0)).isEqualTo("listing: 50%, 1.00 k done, 1.00 k/s");
        assertThat(log).hasSizeBetween(60, 120);
    }
}
