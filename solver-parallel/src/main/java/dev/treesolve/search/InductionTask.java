package dev.treesolve.search;

import dev.treesolve.induction.Evaluator;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Task;
import dev.treesolve.tree.TooLargeException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one worker of an {@link Evaluator}, charges its memory to a budget, and splits it while a thread is idle. */
@SuppressWarnings("serial")
public final class InductionTask extends Task {
    private static final int STEPS_PER_POLL = 512;

    /** What all the tasks of a solve share: their number, and the memory that they have borrowed. */
    private record Crew(AtomicInteger tasks, AtomicLong lent, MemoryBudget budget) {}

    private final Crew crew;
    private final Supplier<Evaluator<?, ?>.Worker> source;
    private Evaluator<?, ?>.@Nullable Worker worker;
    private volatile boolean isNudged;

    private InductionTask(Job job, Crew crew, Supplier<Evaluator<?, ?>.Worker> source) {
        super(job);
        this.crew = crew;
        this.source = source;
    }

    public static void start(Evaluator<?, ?> evaluator, MemoryBudget budget, Job job) {
        Crew crew = new Crew(new AtomicInteger(1), new AtomicLong(), budget);
        job.onClose(() -> budget.takeBack(crew.lent.getAndSet(0)));
        job.begin("evaluating", () -> 0);
        job.noticeStop();
        job.fork(new InductionTask(job, crew, evaluator::start));
    }

    @Override
    protected boolean takeTurn() {
        long turnStart = job.elapsedNanos();
        Evaluator<?, ?>.Worker own = worker == null ? source.get() : worker;
        worker = own;
        for (int steps = 1; !job.isStopped() && own.step(); steps++) {
            if (steps % STEPS_PER_POLL == 0 || isNudged || job.grainNanos() == 0) {
                isNudged = false;
                report(own);
                share(own);
                if (job.isTurnOver(turnStart)) {
                    return true;
                }
            }
        }
        crew.tasks.decrementAndGet();
        report(own);
        return false;
    }

    @Override
    protected void nudge() {
        isNudged = true;
    }

    private void share(Evaluator<?, ?>.Worker own) {
        while (crew.tasks.get() < job.threads()) {
            Evaluator<?, ?>.Worker heir = crew.tasks.incrementAndGet() <= job.threads() ? own.split() : null;
            if (heir == null) {
                crew.tasks.decrementAndGet();
                return;
            }
            job.fork(new InductionTask(job, crew, () -> heir));
        }
    }

    private void report(Evaluator<?, ?>.Worker own) {
        job.reportLeaves(own.leaves);
        if (own.bytes < 0) {
            crew.budget.takeBack(-own.bytes);
        } else if (!crew.budget.lend(own.bytes)) {
            throw new TooLargeException(
                    "a game with chance keeps every position, and this one has more than fit in the solver's memory:"
                            + " allow more with --memory, or Solver.Builder.tableBytes");
        }
        crew.lent.addAndGet(own.bytes);
        own.leaves = 0;
        own.bytes = 0;
    }
}
