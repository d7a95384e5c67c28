package dev.treesolve.cli.command;

import dev.treesolve.io.binary.PartFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps files tidy when the process is told to end. Ctrl-C interrupts the job and waits for it, so that a checkpoint is
 * saved and a half-written part removed. Nothing in this process survives {@code kill -9}, so for that a shell waits
 * outside, and removes our parts when its pipe from us closes.
 */
final class Writing {
    private static final long SECONDS_TO_WIND_UP = 10;
    private static final String JANITOR = "trap '' HUP INT TERM; read -r line; rm -f -- \"$1\"/\"$2\"*.part";

    interface Job<T> {
        T run() throws IOException;
    }

    private Writing() {}

    /** Fails now, and not after a long job, if a file plainly cannot be written. */
    static void requirePlace(@Nullable Path file) throws IOException {
        Path folder = file == null ? null : file.toAbsolutePath().getParent();
        if (file == null || folder == null) {
            return;
        }
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        }
        if (Files.isDirectory(file) || !Files.isWritable(folder)) {
            throw new FileSystemException(
                    file.toString(), null, Files.isDirectory(file) ? "it is a folder" : "permission denied");
        }
    }

    static <T> T guard(Path file, Job<T> job) throws IOException {
        Thread worker = Thread.currentThread();
        CountDownLatch woundUp = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> interruptAndWait(worker, woundUp)));
        Optional<Process> janitor = startJanitor(file);
        try {
            return job.run();
        } finally {
            janitor.ifPresent(Process::destroyForcibly);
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

    private static Optional<Process> startJanitor(Path file) {
        try {
            Path folder = (Files.exists(file) ? file.toRealPath() : file.toAbsolutePath()).getParent();
            return Optional.of(new ProcessBuilder(
                            "/bin/sh", "-c", JANITOR, "treesolve-janitor", String.valueOf(folder), PartFile.OWN_PREFIX)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start());
        } catch (IOException noShell) {
            // The next write to the folder removes any part that is left.
            return Optional.empty();
        }
    }
}
