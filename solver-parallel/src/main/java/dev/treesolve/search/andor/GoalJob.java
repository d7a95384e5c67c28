package dev.treesolve.search.andor;

import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Task;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs a {@link GoalSearch} as a job, which has a task only while there are steps to take.
 *
 * <p>Threading: thread-safe. Only the call that raises the count of wake-ups from 0 forks a task, so there is never more
 * than one.
 */
public final class GoalJob<N> {
    private final Job job;
    private final GoalSearch<N> search;
    private final Runnable letJobEnd;
    private final AtomicInteger wakeUps = new AtomicInteger();

    /** Starts the search. */
    public GoalJob(Goals<N> goals, Job job) {
        this.job = job;
        this.search = new GoalSearch<>(goals, this::wake);
        this.letJobEnd = job.hold();
        job.onClose(search::abandon);
        wake();
    }

    /** Returns the search once it has its result, or throws as {@link Job#await} does. */
    public GoalSearch<N> await() {
        job.await();
        return search;
    }

    private void wake() {
        if (wakeUps.getAndIncrement() == 0 && !job.isStopped()) {
            job.fork(new Task(job) {
                @Override
                protected boolean takeTurn() {
                    return takeSteps();
                }
            });
        }
    }

    private boolean takeSteps() {
        long turnStart = job.elapsedNanos();
        for (int seen = wakeUps.get(); seen > 0; seen = wakeUps.addAndGet(-seen)) {
            while (search.step()) {
                if (job.isStopped() || job.isTurnOver(turnStart)) {
                    return true;
                }
            }
            if (search.result().isPresent()) {
                letJobEnd.run();
                return false;
            }
        }
        return false;
    }
}
