package dev.treesolve.cli.report;

import dev.treesolve.solver.Options;
import dev.treesolve.solver.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows how long work is going: a bar where the library can estimate a fraction, and the bounds, work and rate. A terminal gets
 * one line, which leaves no trace. Without a terminal, a log can get the same words now and then.
 *
 * <p>Threading: for one thread.
 */
public final class ProgressDisplay implements AutoCloseable {
    private static final long NANOS_BEFORE_SHOWING = 700_000_000;
    private static final long NANOS_BETWEEN_LINES = 200_000_000;
    private static final long LEAST_NANOS_BETWEEN_LOGS = 1_000_000_000;
    private static final long MOST_NANOS_BETWEEN_LOGS = 60_000_000_000L;
    private static final int BAR_LENGTH = 10;

    /** Set by the launcher if standard error is a terminal, to its width. */
    private static final String COLUMNS_PROPERTY = "treesolve.columns";

    private final @Nullable PrintWriter terminal;
    private final @Nullable Consumer<String> log;
    private final LongSupplier elapsedNanos;
    private final int columns = Math.min(80, Integer.getInteger(COLUMNS_PROPERTY, 80)) - 1;
    private long nextShowing = NANOS_BEFORE_SHOWING;
    private boolean hasDrawn;

    // The rate is measured from the first news of a stage.
    private @Nullable Progress first;
    private long firstNanos;

    /** The log is used only if there is no terminal. With neither, nothing is shown. */
    ProgressDisplay(@Nullable PrintWriter terminal, @Nullable Consumer<String> log, LongSupplier elapsedNanos) {
        this.terminal = terminal;
        this.log = log;
        this.elapsedNanos = elapsedNanos;
    }

    /** Returns whether standard error is a terminal. Java cannot tell, so the launcher or Linux must. */
    static boolean isTerminal() {
        if (Integer.getInteger(COLUMNS_PROPERTY, 0) > 0) {
            return true;
        }
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return false;
        }
    }

    /** Returns options that report here. */
    public Options options() {
        return terminal == null && log == null ? Options.DEFAULTS : Options.DEFAULTS.withListener(this::show);
    }

    public void show(Progress progress) {
        long now = elapsedNanos.getAsLong();
        if (first == null || !first.stage().equals(progress.stage()) || progress.work() < first.work()) {
            first = progress;
            firstNanos = now;
        }
        if (now < nextShowing) {
            return;
        }
        if (terminal != null) {
            nextShowing = now + NANOS_BETWEEN_LINES;
            hasDrawn = true;
            draw(progress.stage() + ": " + bar(progress.fraction()) + describe(progress, now) + ", "
                    + time(progress, now));
        } else if (log != null) {
            // A solve of days must not fill the disk, so the lines thin out.
            nextShowing = now + Math.min(MOST_NANOS_BETWEEN_LOGS, Math.max(LEAST_NANOS_BETWEEN_LOGS, now / 10));
            log.accept(progress.stage() + ": " + describe(progress, now));
        }
    }

    /** Erases the display, which can be shown again. */
    @Override
    public void close() {
        if (hasDrawn) {
            hasDrawn = false;
            draw("");
        }
    }

    /** Returns words such as {@code value -1 to 1, 12.3 M leaves, 4.50 M/s}. */
    private String describe(Progress progress, long now) {
        StringJoiner parts = new StringJoiner(", ");
        if (progress.fraction() > 0) {
            parts.add((int) (100 * progress.fraction()) + "%");
        }
        progress.bounds()
                .ifPresent(bounds -> parts.add("value " + bounds.lower().toDisplayString()
                        + (bounds.lower().equals(bounds.upper())
                                ? ""
                                : " to " + bounds.upper().toDisplayString())));
        // Only a solve has bounds, and only a solve counts its work in leaves.
        parts.add(Units.rounded((double) progress.work()) + (progress.bounds().isEmpty() ? " done" : " leaves"));
        if (first != null && now > firstNanos) {
            parts.add(Units.rounded(1e9 * (double) (progress.work() - first.work()) / (double) (now - firstNanos))
                    + "/s");
        }
        return parts.toString();
    }

    private static String bar(double fraction) {
        int filled = (int) (BAR_LENGTH * Math.min(1, fraction));
        return fraction > 0 ? "[" + "=".repeat(filled) + " ".repeat(BAR_LENGTH - filled) + "] " : "";
    }

    /** Returns the time that is left, if the fraction is rising, and otherwise the time so far. */
    private String time(Progress progress, long now) {
        double gain = first == null ? 0 : progress.fraction() - first.fraction();
        return gain > 0
                ? Math.round((1 - progress.fraction()) / gain * (double) (now - firstNanos) / 1e9) + " s left"
                : now / 1_000_000_000 + " s";
    }

    /** Covers the line before, and leaves the cursor at its start. */
    private void draw(String line) {
        PrintWriter out = Objects.requireNonNull(terminal);
        // A figure that was cut short would read as a smaller one, so whole parts are left out.
        int end = line.length() <= columns ? line.length() : Math.max(0, line.lastIndexOf(", ", columns));
        out.print("\r" + (line.substring(0, end) + " ".repeat(columns)).substring(0, columns) + "\r");
        out.flush();
    }
}
