package dev.treesolve.search;

import dev.treesolve.retrograde.Tally;
import dev.treesolve.tree.Tree;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where the tasks of one search meet: it hands out jobs, takes results, and recruits helpers. One lock guards all of
 * it. That is cheap because a node comes here only when its children take about a grain of time each.
 *
 * <p>Threading: thread-safe.
 */
final class Frontier {
    /** Deeper nodes stay private, which bounds the frontier's memory and its recursion. */
    static final int MAX_DEPTH = 512;

    private static final int OPEN_NODES_PER_TASK = 64;
    private static final int CHOICES_PER_PROBE = 16;

    private final OpenTree open;
    private final SplitPolicy policy;
    private final int threads;
    private final Runnable forkTask;

    private volatile int tasks;
    private boolean halted;
    private long continuations;
    private long choices;

    /** {@code forkTask} must start a task that calls {@link #claim}. */
    Frontier(Tree tree, Rules rules, int threads, Runnable forkTask) {
        this.open = new OpenTree(tree, rules);
        this.policy = new SplitPolicy(open, rules, tree.scale());
        this.threads = threads;
        this.forkTask = forkTask;
    }

    /** Reads the open tree while it stands still. */
    synchronized <T> T inspect(Function<OpenTree, T> reader) {
        return reader.apply(open);
    }

    /** Forks one more task, if a thread is free and there is work for it. */
    void recruit() {
        if (tasks < threads && enlist()) {
            forkTask.run();
        }
    }

    /** Gives a task that has no job the best one. If there is none, the task must end. */
    synchronized @Nullable OpenNode claim() {
        OpenNode chosen = halted ? null : policy.choose(tasks > 1 && choices++ % CHOICES_PER_PROBE == 0);
        if (chosen == null) {
            tasks--;
            return null;
        }
        return hold(chosen.isExpanded() ? open.startNextChild(chosen) : chosen);
    }

    /** Takes a job's result, unless the job was cancelled meanwhile, and claims the next. */
    synchronized @Nullable OpenNode finish(OpenNode job, long rank, Tally colours) {
        if (job.removed) {
            return claim();
        }
        open.colours.take(colours);
        return continueAt(open.finish(job, rank));
    }

    /** Tells a job's holder its window. Returns false if the job was cancelled, or the search halted. */
    synchronized boolean refresh(OpenNode job) {
        job.needsAttention = false;
        hold(job);
        return !job.removed && !halted;
    }

    /**
     * Expands a job by the frames from {@code first} down to {@code last}, and returns the task's new job. That is the
     * old one if it needs attention first; otherwise the child of {@code last} that is under way, if one is.
     */
    synchronized @Nullable OpenNode share(OpenNode job, Frame first, Frame last, boolean childUnderWay, Tally colours) {
        if (job.needsAttention) {
            return job;
        }
        open.colours.take(colours);
        OpenNode node = job;
        for (Frame frame = first; ; frame = frame.child()) {
            node.node = frame.node;
            node.side = frame.side;
            node.order = frame.order;
            node.count = frame.count;
            node.next = frame.next;
            node.narrow(frame.low(), frame.high());
            if (frame == last) {
                return childUnderWay ? hold(open.addChild(node, frame.next - 1)) : continueAt(node);
            }
            node = open.addChild(node, frame.next - 1);
        }
    }

    /** Makes every task poll before its next node, however slow its nodes have become. */
    synchronized void requestPolls(boolean halt) {
        halted |= halt;
        alert(open.root);
    }

    private synchronized boolean enlist() {
        if (tasks == threads || halted || policy.choose(true) == null) {
            return false;
        }
        tasks++;
        return true;
    }

    /** A task that is alone below a node carries on there, but now and then looks for more promising work. */
    private @Nullable OpenNode continueAt(OpenNode node) {
        if (!halted && node.children.isEmpty() && open.hasMovesLeft(node) && !isTimeToLookAround()) {
            return hold(open.startNextChild(node));
        }
        return claim();
    }

    /** Choosing reads the whole open tree, and a task that moves on leaves open nodes behind, so both are rationed. */
    private boolean isTimeToLookAround() {
        return tasks > 1 && ++continuations % (tasks * tasks / 2) == 0 && open.size < OPEN_NODES_PER_TASK * tasks;
    }

    private static OpenNode hold(OpenNode job) {
        job.claimed = true;
        job.heldLow = job.low;
        job.heldHigh = job.high;
        return job;
    }

    private static void alert(OpenNode node) {
        node.needsAttention = true;
        node.children.forEach(Frontier::alert);
    }
}
