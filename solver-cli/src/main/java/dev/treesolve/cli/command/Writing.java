package dev.treesolve.cli.command;

import dev.treesolve.Outputs;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs a job that writes a file. Ctrl-C interrupts it and waits, so that a checkpoint is saved and a half-written part removed. */
final class Writing {
    private static final long SECONDS_TO_WIND_UP = 10;

    interface Job<T, E extends Exception> {
        T run() throws IOException, E;
    }

    private Writing() {}

    /** Fails at once if the file cannot be written. With no file, it only runs the job. */
    static <T, E extends Exception> T guard(@Nullable Path file, Job<T, E> job) throws IOException, E {
        if (file == null) {
            return job.run();
        }
        Closeable janitor = Outputs.cleanUpIfKilled(file);
        Thread worker = Thread.currentThread();
        CountDownLatch woundUp = new CountDownLatch(1);
        try (janitor) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> interruptAndWait(worker, woundUp)));
            return job.run();
        } finally {
            woundUp.countDown();
        }
    }

    private static void interruptAndWait(Thread worker, CountDownLatch woundUp) {
        if (woundUp.getCount() > 0) {
            worker.interrupt();
            try {
                woundUp.await(SECONDS_TO_WIND_UP, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
