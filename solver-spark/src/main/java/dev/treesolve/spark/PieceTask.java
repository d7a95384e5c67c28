package dev.treesolve.spark;

import dev.treesolve.game.GameException;
import dev.treesolve.remote.pieces.Piece;
import dev.treesolve.search.Problem;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Scheduler;
import dev.treesolve.tree.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;

/**
 * Solves a piece on an executor. It returns a report, or a fault in the input that no retry would mend, as bytes, which every
 * one of Spark's serialisers can carry.
 */
record PieceTask(RemoteProblem source, int threads, Piece piece) implements Function<Integer, byte[]> {
    /** How often to see whether Spark has cancelled the task. */
    private static final long NANOS_BETWEEN_LOOKS = 20_000_000;

    @Override
    public byte[] call(Integer ignored) {
        Scheduler scheduler = new Scheduler(null, threads, Piece.GRAIN_NANOS, System::nanoTime);
        try {
            Problem problem = source.open();
            try (Job job = new Job(scheduler, threads, piece.nanos(), null)) {
                job.every(NANOS_BETWEEN_LOOKS, TaskContext.get()::killTaskIfInterrupted);
                return SerializationUtils.serialize(piece.search(problem, job));
            }
        } catch (InvalidInputException | GameException | IOException fault) {
            return SerializationUtils.serialize(new ExecutorFault(fault));
        } finally {
            scheduler.close();
        }
    }

    static Piece.Report unpack(byte[] result) {
        Object report = read(result);
        if (report instanceof ExecutorFault fault) {
            InvalidInputException failure = new InvalidInputException("on an executor: " + fault.getMessage());
            failure.initCause(fault);
            throw failure;
        }
        return (Piece.Report) report;
    }

    /** Reads with this class's loader. Under spark-submit, that of Spark's own libraries cannot see our classes. */
    private static Object read(byte[] result) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(result))) {
            return in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("an executor's report cannot be read", e);
        }
    }
}
