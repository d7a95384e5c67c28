package dev.treesolve.task.job;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One thread's part in {@link Job#forEach}: it takes the next item until none is left. */
@SuppressWarnings("serial")
final class LoopTask extends Task {
    private final AtomicLong next;
    private final long count;
    private final Supplier<LongConsumer> bodies;
    private @Nullable LongConsumer body;

    LoopTask(Job job, AtomicLong next, long count, Supplier<LongConsumer> bodies) {
        super(job);
        this.next = next;
        this.count = count;
        this.bodies = bodies;
    }

    @Override
    protected boolean takeTurn() {
        long turnStart = job.elapsedNanos();
        LongConsumer own = body == null ? bodies.get() : body;
        body = own;
        for (long item = next.getAndIncrement(); item < count; item = next.getAndIncrement()) {
            job.checkRunning();
            own.accept(item);
            if (job.isTurnOver(turnStart)) {
                return true;
            }
        }
        return false;
    }
}
