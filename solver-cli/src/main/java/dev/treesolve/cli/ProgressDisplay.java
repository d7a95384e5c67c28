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
    private static final int COLUMNS = 79;

    private final PrintWriter err;
    private final boolean enabled;
    private final long created = System.nanoTime();
    private @Nullable ProgressBar bar;
    private String stage = "";

    ProgressDisplay(PrintWriter err, boolean enabled) {
        this.err = err;
        this.enabled = enabled;
    }

    /** Returns whether standard error is a terminal. Java cannot tell, so away from Linux the launcher says. */
    static boolean isTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return Boolean.getBoolean("treesolve.terminal");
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
            close();
            stage = progress.stage();
            bar = new ProgressBarBuilder()
                    .setTaskName(stage)
                    .setInitialMax(STEPS)
                    .startsFrom(step, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, COLUMNS))
                    .build();
        }
        bar.stepTo(step);
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            draw(" ".repeat(COLUMNS) + "\r");
        }
    }

    private void draw(String line) {
        err.print("\r" + line);
        err.flush();
    }
}
