package dev.treesolve.task.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("serial")
class TurnQueueTest {
    private static final int HUGE_JOBS = 200;
    private static final long SMALL_TURN_NANOS = 50_000;

    @AutoClose
    private final Scheduler scheduler = new Scheduler(null, 1);

    private final TurnQueue queue = new TurnQueue();

    /** The huge jobs have had no turn, a few, or many. Their workers end and fork, so every task in the queue is new. */
    @ParameterizedTest
    @ValueSource(ints = {0, 333, 20_000})
    void aSmallJobWaitsForAtMostTwoTurnsBehindHugeOnes(int turnsBefore) {
        IntStream.range(0, HUGE_JOBS).forEach(huge -> queue.add(taskOf(newJob())));
        IntStream.range(0, turnsBefore).forEach(turn -> giveTurn(null));
        Job small = newJob();

        int turnsWaited = 0;
        for (int task = 0; task < 5; task++) {
            queue.add(taskOf(small));
            while (!giveTurn(small).equals(small)) {
                turnsWaited++;
            }
        }

        assertThat(turnsWaited).isLessThanOrEqualTo(2);
    }

    @Test
    void aFloodOfNewJobsLeavesHalfOfTheTimeToOldOnes() {
        Set<Job> waiting = new HashSet<>();
        while (waiting.size() < HUGE_JOBS) {
            Job old = newJob();
            old.servedNanos = 1000 * Job.TURN_NANOS;
            waiting.add(old);
            queue.add(taskOf(old));
        }

        for (int turn = 0; turn <= 2 * HUGE_JOBS; turn++) {
            queue.add(taskOf(newJob()));
            waiting.remove(giveTurn(null));
        }

        assertThat(waiting).isEmpty();
    }

    /** Runs the next task. Any but the small job's takes a whole turn, and leaves another task. */
    private Job giveTurn(Job small) {
        TurnQueue.Entry next = queue.poll();
        Job job = next.task.job;
        queue.charge(next, job.equals(small) ? SMALL_TURN_NANOS : Job.TURN_NANOS);
        if (!job.equals(small)) {
            queue.add(taskOf(job));
        }
        return job;
    }

    private Job newJob() {
        Job job = new Job(scheduler, 1, Long.MAX_VALUE, null);
        job.close();
        return job;
    }

    private static Task taskOf(Job job) {
        return new Task(job) {
            @Override
            protected boolean takeTurn() {
                return false;
            }
        };
    }
}
