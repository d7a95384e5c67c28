package dev.treesolve.task.job;

import dev.treesolve.solver.Progress;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;

/**
 * Carries progress from the workers to a listener. A worker never waits: if the listener falls behind, reports are
 * dropped, and a later one covers them.
 *
 * <p>Threading: any thread may add work, or begin a stage while none does. Only the job's waiter delivers.
 */
final class ProgressChannel {
    private static final long NANOS_BETWEEN_REPORTS = 50_000_000;
    private static final int CAPACITY = 64;

    private record Stage(String name, DoubleSupplier fraction, LongAdder work) {}

    private record Report(Stage stage, double fraction, long work) {}

    private final Consumer<Progress> listener;
    private final Queue<Report> reports = new MpscAtomicArrayQueue<>(CAPACITY);
    private volatile long nextReport;
    private volatile Stage stage = new Stage("", () -> 0, new LongAdder());
    private volatile Supplier<Optional<Progress.Bounds>> bounds = Optional::empty;
    private Report delivered = new Report(stage, 0, 0);

    ProgressChannel(Consumer<Progress> listener) {
        this.listener = listener;
    }

    void begin(String name, double expectedWork) {
        LongAdder work = new LongAdder();
        stage = new Stage(name, () -> work.sum() / expectedWork, work);
    }

    void begin(String name, DoubleSupplier fraction) {
        stage = new Stage(name, fraction, new LongAdder());
    }

    void reportBounds(Supplier<Progress.Bounds> proven) {
        bounds = () -> Optional.of(proven.get());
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
            listener.accept(new Progress(delivered.stage.name, delivered.fraction, delivered.work, bounds.get()));
        }
    }
}
