package dev.treesolve.spark;

import dev.treesolve.remote.pieces.Piece;
import dev.treesolve.remote.pieces.Transport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** Runs each piece as a Spark job of one task, which Spark places, and runs again if its executor is lost. */
record SparkTransport(JavaSparkContext spark, RemoteProblem source, LongAdder tasksStarted) implements Transport {
    /** Returns how many tasks the present executors can run at once. Spark's documented API has no such figure. */
    static int slots(JavaSparkContext spark) {
        SparkContext context = spark.sc();
        return Math.max(
                1,
                context.maxNumConcurrentTasks(context.resourceProfileManager().defaultResourceProfile()));
    }

    /** Dynamic allocation adds executors only while tasks are waiting, so it is given a quarter more than can run. */
    static int tasksToOffer(JavaSparkContext spark) {
        int slots = slots(spark);
        return spark.sc().executorAllocationManager().isDefined() ? slots + 1 + slots / 4 : slots;
    }

    private static int coresPerTask(JavaSparkContext spark) {
        return (int) Math.ceil(spark.sc().conf().getDouble("spark.task.cpus", 1));
    }

    /** Returns what a finished job gave, or throws why Spark gave up. */
    static <T> T resultOf(Future<T> job) {
        try {
            return job.get();
        } catch (ExecutionException e) {
            throw new UncheckedIOException(new IOException(
                    "Spark failed: "
                            + String.valueOf(e.getCause()).lines().findFirst().orElse(""),
                    e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the calling thread was interrupted");
        }
    }

    @Override
    public int slots() {
        return tasksToOffer(spark);
    }

    @Override
    public Shipment send(Piece piece) {
        tasksStarted.increment();
        Future<List<byte[]>> job = spark.parallelize(List.of(0), 1)
                .map(new PieceTask(source, coresPerTask(spark), piece))
                .collectAsync();
        return new Shipment() {
            @Override
            public Piece.@Nullable Report poll() {
                return job.isDone() ? PieceTask.unpack(resultOf(job).get(0)) : null;
            }

            @Override
            public void cancel() {
                job.cancel(true);
            }
        };
    }
}
