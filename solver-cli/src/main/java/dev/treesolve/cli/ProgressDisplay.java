package dev.treesolve.cli;

import dev.treesolve.solver.Options;
import dev.treesolve.solver.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only on a terminal, only once work has proved long, and leaves no trace. */
final class ProgressDisplay implements AutoCloseable {
    private static final long NANOS_BEFORE_SHOWING = 700_000_000;
    private static final int STEPS = 1000;

    /** Set by the launcher if standard error is a terminal, to its width. */
    private static final String COLUMNS_PROPERTY = "treesolve.columns";

    private final PrintWriter err;
    private final boolean enabled;
    private final int columns = Math.min(80, Integer.getInteger(COLUMNS_PROPERTY, 80)) - 1;
    private final long created = System.nanoTime();
    private @Nullable ProgressBar bar;
    private String stage = "";

    ProgressDisplay(PrintWriter err, boolean enabled) {
        this.err = err;
        this.enabled = enabled;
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
    Options options() {
        return enabled ? Options.DEFAULTS.withListener(this::show) : Options.DEFAULTS;
    }

    void show(Progress progress) {
        if (!enabled || System.nanoTime() - created < NANOS_BEFORE_SHOWING) {
            return;
        }
        long step = (long) (progress.fraction() * STEPS);
        if (bar == null || !stage.equals(progress.stage())) {
            erase();
            stage = progress.stage();
            bar = new ProgressBarBuilder()
                    .setTaskName(stage)
                    .setInitialMax(STEPS)
                    .startsFrom(step, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, columns))
                    .build();
        }
        bar.stepTo(step);
    }

    @Override
    public void close() {
        erase();
    }

    void erase() {
        if (bar != null) {
            bar.close();
            bar = null;
            draw(" ".repeat(columns) + "\r");
        }
    }

    private void draw(String line) {
        err.print("\r" + line);
        err.flush();
    }
}
