package dev.treesolve.task.job;

import java.util.Queue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleSupplier;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;

/**
 * Carries progress from the workers to a listener. A worker never waits: if the listener falls behind, reports are
 * dropped, and a later one covers them.
 *
 * <p>Threading: any thread may add work, or begin a stage while none does. Only the job's waiter delivers.
 */
public final class ProgressChannel {
    public static final long NANOS_BETWEEN_REPORTS = 50_000_000;

    private static final int CAPACITY = 64;

    /** Hears how far a stage has come. */
    public interface Listener {
        void report(String stage, double fraction, long work);
    }

    private record Stage(String name, DoubleSupplier fraction, LongAdder work) {}

    private record Report(Stage stage, double fraction, long work) {}

    private final Listener listener;
    private final Queue<Report> reports = new MpscAtomicArrayQueue<>(CAPACITY);
    private volatile long nextReport;
    private volatile Stage stage = new Stage("", () -> 0, new LongAdder());
    private Report delivered = new Report(stage, 0, 0);

    public ProgressChannel(Listener listener) {
        this.listener = listener;
    }

    void begin(String name, double expectedWork) {
        LongAdder work = new LongAdder();
        stage = new Stage(name, () -> work.sum() / expectedWork, work);
    }

    void begin(String name, DoubleSupplier fraction) {
        stage = new Stage(name, fraction, new LongAdder());
    }

    /** Counts work at some time into the job, and returns whether that has left a report to deliver. */
    boolean add(long done, long now) {
        Stage present = stage;
        present.work.add(done);
        if (now < nextReport || present.name.isEmpty()) {
            return false;
        }
        nextReport = now + NANOS_BETWEEN_REPORTS;
        return reports.offer(new Report(present, Math.min(1, present.fraction.getAsDouble()), present.work.sum()));
    }

    void deliver() {
        for (Report report = reports.poll(); report != null; report = reports.poll()) {
            // Workers may overtake each other, but a listener should never see a stage run backwards.
            Report floor = report.stage.equals(delivered.stage) ? delivered : report;
            delivered = new Report(
                    report.stage, Math.max(report.fraction, floor.fraction), Math.max(report.work, floor.work));
            listener.report(delivered.stage.name, delivered.fraction, delivered.work);
        }
    }
}
