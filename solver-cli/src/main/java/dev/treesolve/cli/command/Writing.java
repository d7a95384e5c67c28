package dev.treesolve.cli.command;

import dev.treesolve.Outputs;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * The time in which a command writes a file. Ctrl-C then interrupts the command and waits for it, so that a checkpoint is saved
 * and a half-written part removed.
 */
final class Writing implements Closeable {
    private static final long SECONDS_TO_WIND_UP = 10;

    private final Thread command = Thread.currentThread();
    private final CompletableFuture<Boolean> woundUp = new CompletableFuture<>();
    private final Closeable janitor;

    Writing(Path file) throws IOException {
        janitor = Outputs.cleanUpIfKilled(file);
        Runtime.getRuntime().addShutdownHook(new Thread(this::interruptAndWait));
    }

    @Override
    public void close() throws IOException {
        janitor.close();
        woundUp.complete(true);
    }

    private void interruptAndWait() {
        if (!woundUp.isDone()) {
            command.interrupt();
            woundUp.completeOnTimeout(false, SECONDS_TO_WIND_UP, TimeUnit.SECONDS)
                    .join();
        }
    }
}
