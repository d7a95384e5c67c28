package dev.treesolve.cli.answer;

import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * What came of a question about a tree or a position.
 *
 * @param brief what follows the position in a list, or null if the list shows the whole report
 * @param complaint why there is no full answer, unless there is one
 */
public record Answer(
        Report report, @Nullable String brief, @Nullable String complaint, int status) {
    public Answer(Report report, @Nullable String brief) {
        this(report, brief, null, ExitStatus.DONE);
    }
}
