package dev.treesolve.cli.command;

import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.Printable;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.solver.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Runs a solve under {@code --checkpoint}, if that was given, so that Ctrl-C waits for the last save. */
final class Checkpointing {
    interface Solve {
        Printable run(Options options) throws IOException;
    }

    private final @Nullable Path file;
    private final String origin;
    private final Console console;
    private final boolean resumes;

    Checkpointing(@Nullable Path file, String origin, Console console) {
        this.file = file;
        this.origin = origin;
        this.console = console;
        this.resumes = file != null && Files.exists(file);
    }

    Printable run(Options options, ProgressDisplay progress, Solve solve) throws IOException {
        Path saved = file;
        if (saved == null) {
            return solve.run(options);
        }
        return Writing.guard(saved, () -> {
            try {
                return solve.run(options.withCheckpoint(saved, origin));
            } catch (CancellationException interrupted) {
                // The process ends as soon as this job does, so it must be said here.
                progress.erase();
                console.complain("interrupted; progress is saved in " + saved);
                throw interrupted;
            }
        });
    }

    /** Ends a report for people. */
    void noteResumption() {
        if (resumes && !console.json) {
            console.out.println("Resumed from a checkpoint, so the cost is only this run's.");
        }
    }
}
