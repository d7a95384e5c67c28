package dev.treesolve.task;

import dev.treesolve.task.job.Job;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Searches on this machine, as {@link Worker}s around a {@link Frontier}.
 *
 * <p>Threading: see {@link Search}.
 */
public final class ParallelSearch implements Search {
    final Frontier frontier;
    final Job job;

    private final SearchSpace space;
    private final int rootDepth;
    private final int maxWorkers;
    private final Consumer<Worker> launcher;

    /** The loops of workers that have ended. The next worker takes one, with its frames, cursor and pace. */
    private final Deque<Loop> spareLoops = new ConcurrentLinkedDeque<>();

    private volatile Consumer<Bound> then = bound -> {};

    /** Searches from the node that some moves lead to. */
    public ParallelSearch(SearchSpace space, List<Integer> path, Job job) {
        this(space, path, job, job::fork);
    }

    /** @param launcher has a worker run, now or later */
    ParallelSearch(SearchSpace space, List<Integer> path, Job job, Consumer<Worker> launcher) {
        this.space = space;
        this.rootDepth = path.size();
        this.job = job;
        this.launcher = launcher;
        OpenTree open = new OpenTree(space, path);
        // More workers than cores would only search more moves that prove needless. But even one core gets two, since
        // the second may find a quick move that decides the node while the first is deep in a huge one.
        this.maxWorkers = job.grainNanos() > 0 && space.isProcessorBound()
                ? Math.min(job.threads(), Math.max(2, Runtime.getRuntime().availableProcessors()))
                : job.threads();
        this.frontier = new Frontier(open, maxWorkers, job::othersAreWaiting);
        if (!open.root.isExpanded()) {
            job.reportLeaves(1);
        }
    }

    @Override
    public void start(Image from, Consumer<Bound> listener) {
        then = listener;
        Bound known = frontier.open(from);
        if (known != null) {
            listener.accept(known);
        } else {
            launch(frontier.recruitFirst(), false);
        }
    }

    @Override
    public boolean abandon() {
        return frontier.inspect(OpenTree::abandon);
    }

    @Override
    public void await() {
        job.await();
    }

    @Override
    public <T> T inspect(Function<OpenTree, T> reader) {
        return frontier.inspect(reader);
    }

    void endPass(Bound result) {
        then.accept(result);
    }

    /** Starts a worker on an assignment, if there is one, and returns whether there was. */
    boolean launch(@Nullable OpenNode assignment, boolean stepsAreSlow) {
        if (assignment != null) {
            launcher.accept(new Worker(this, assignment, stepsAreSlow));
        }
        return assignment != null;
    }

    Loop takeLoop() {
        Loop spare = spareLoops.pollFirst();
        Loop loop = spare != null ? spare : space.newLoop(maxWorkers, job.grainNanos());
        loop.rootDepth = rootDepth;
        return loop;
    }

    void returnLoop(Loop loop) {
        spareLoops.addFirst(loop);
    }
}
