package dev.treesolve.solver;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs a blocking job behind a future. The thread only waits, and watches the clock; the solver's pool does the work. */
final class Background {
    private Background() {}

    /** If anyone else completes the future, as cancelling does, the job is interrupted. */
    static <T> CompletableFuture<T> start(Supplier<T> job) {
        CompletableFuture<T> future = new CompletableFuture<>();
        Thread driver = new Thread(() -> finish(future, job), "treesolve-driver");
        driver.setDaemon(true);
        driver.start();
        CompletableFuture<T> unused = future.whenComplete((result, failure) -> {
            if (!Thread.currentThread().equals(driver)) {
                driver.interrupt();
            }
        });
        return future;
    }

    private static <T> void finish(CompletableFuture<T> future, Supplier<T> job) {
        try {
            future.complete(job.get());
        } catch (Throwable failure) {
            future.completeExceptionally(failure);
        }
    }
}
