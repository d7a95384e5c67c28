package dev.treesolve.cli.report;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Where results, messages, progress and the log go, and the options that choose their form. */
public final class Console {
    /** Tells the log its level, without loading any part of Logback. */
    public static final String LOG_LEVEL_PROPERTY = "treesolve.log.level";

    /** Ends a long output once that has been closed, as by {@code head}. */
    public static final class NobodyReads extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    public final PrintWriter out;
    public final PrintWriter err;

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print one JSON object a line.")
    public boolean json;

    @Option(names = "--quiet", scope = ScopeType.INHERIT, description = "Show no progress and no warnings.")
    private boolean quiet;

    @Option(
            names = "--verbose",
            scope = ScopeType.INHERIT,
            description = "Log each step, and progress if there is no terminal.")
    public boolean verbose;

    private boolean hasAnswered;
    private @Nullable ProgressDisplay progress;

    public Console(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    /** Must come after the options are parsed, and before anything is logged. */
    public void setLogLevel() {
        if (quiet || verbose) {
            System.setProperty(LOG_LEVEL_PROPERTY, verbose ? "DEBUG" : "ERROR");
        }
    }

    /** Prints a result in the form that was asked for. */
    public void print(Report report) {
        eraseProgress();
        if (json) {
            Json.write(report, out);
            out.println();
        } else {
            report.printText(out);
        }
        out.flush();
    }

    /** Prints one answer of a list, which is escaped already, without flushing. A blank line sets apart answers that take several lines. */
    public void printAnswer(String answer) {
        String gap = hasAnswered && answer.contains("\n") ? System.lineSeparator() : "";
        hasAnswered = true;
        out.print(gap + answer + System.lineSeparator());
    }

    public void complain(String message) {
        eraseProgress();
        err.println("treesolve: " + Escapes.line(message));
    }

    /** SLF4J complains of a thread that logs while another is still starting it, so threads take turns. */
    public synchronized void warn(String message) {
        LoggerFactory.getLogger(Console.class).warn("{}", message);
    }

    /** Returns the display of progress, which is erased before anything else is printed. */
    public ProgressDisplay progress() {
        if (progress == null) {
            long start = System.nanoTime();
            progress = new ProgressDisplay(
                    !quiet && ProgressDisplay.isTerminal() ? err : null,
                    !quiet && verbose ? line -> log("{}", line) : null,
                    () -> System.nanoTime() - start);
        }
        return progress;
    }

    public void eraseProgress() {
        if (progress != null) {
            progress.close();
        }
    }

    /** Logback is slow to start, so it is left alone unless there is something to say. */
    public void log(String format, Object... arguments) {
        if (verbose) {
            LoggerFactory.getLogger(Console.class).info(format, arguments);
        }
    }
}
