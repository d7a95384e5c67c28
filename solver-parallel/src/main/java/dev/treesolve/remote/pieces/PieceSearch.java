package dev.treesolve.remote.pieces;

import dev.treesolve.task.Image;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.OpenTree;
import dev.treesolve.task.Search;
import dev.treesolve.task.SearchSpace;
import dev.treesolve.task.job.Job;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A search whose assignments are done elsewhere, as {@link Piece}s. It keeps the same {@link OpenTree} as a local search,
 * so windows narrow and siblings are cancelled in the same way. No sizes need be known: a pass starts as one piece, and a
 * piece that runs out of time comes back as an {@link Image}, whose unfinished moves become pieces in turn.
 *
 * <p>Threading: for the thread that waits for the job, which does all that is done here.
 */
public final class PieceSearch implements Search {
    private static final long LEAST_NANOS = 1_000_000_000;
    private static final long MOST_NANOS = 10_000_000_000L;

    /** A piece may take this share of the time so far, so that a wrong guess never costs much of the whole. */
    private static final int PIECES_PER_JOB = 30;

    private static final long NANOS_BETWEEN_POLLS = 2_000_000;

    /** A cluster's idle core costs as much as a busy one, so even a piece that is hardly ever needed is sent. */
    private static final double LEAST_CHANCE = 0.001;

    private final Job job;
    private final Transport transport;
    private final OpenTree open;
    private final Map<OpenNode, Transport.Shipment> running = new HashMap<>();

    private @Nullable Consumer<Bound> then;

    public PieceSearch(SearchSpace space, Job job, Transport transport) {
        this.job = job;
        this.transport = transport;
        this.open = new OpenTree(space, List.of());
        job.reportLeaves(open.root.isExpanded() ? 0 : 1);
    }

    @Override
    public void start(Image from, Consumer<Bound> listener) {
        then = listener;
        open.open(from);
        if (open.result() == null) {
            send(open.root, from);
        }
    }

    @Override
    public void await() {
        try {
            for (Consumer<Bound> listener = then; listener != null; listener = then) {
                job.advance(0);
                Bound result = open.result();
                if (result != null) {
                    then = null;
                    listener.accept(result);
                } else if (running.containsKey(open.root) || running.size() >= transport.slots() || !sendOne()) {
                    awaitOne();
                }
                cancel(OpenNode::isRemoved);
            }
        } finally {
            cancel(node -> true);
        }
    }

    @Override
    public <T> T inspect(Function<OpenTree, T> reader) {
        return reader.apply(open);
    }

    private boolean sendOne() {
        OpenNode assignment = open.claim(running.isEmpty() ? 0 : LEAST_CHANCE);
        if (assignment == null) {
            return false;
        }
        OptionalLong leaf = open.leafRank(assignment);
        if (leaf.isPresent()) {
            job.reportLeaves(1);
            open.colours().add(leaf.getAsLong());
            open.finish(assignment, leaf.getAsLong());
        } else {
            send(assignment, Image.unstarted(assignment.low, assignment.high));
        }
        return true;
    }

    private void send(OpenNode node, Image from) {
        List<Integer> path = new ArrayList<>();
        for (OpenNode step = node; step.parent != null; step = step.parent) {
            path.add(step.move);
        }
        Collections.reverse(path);
        long nanos = OpenNode.clamp(job.elapsedNanos() / PIECES_PER_JOB, LEAST_NANOS, MOST_NANOS);
        running.put(node, transport.send(new Piece(path, from, nanos)));
    }

    private void awaitOne() {
        for (OpenNode node : running.keySet()) {
            Piece.Report report = running.get(node).poll();
            if (report != null) {
                running.remove(node);
                take(node, report);
                return;
            }
        }
        LockSupport.parkNanos(NANOS_BETWEEN_POLLS);
    }

    private void take(OpenNode node, Piece.Report report) {
        job.reportLeaves(report.leavesRead());
        Image rest = report.rest();
        Bound result = report.result();
        if (node == open.root) {
            open.open(rest);
            // An image keeps only the window, but the next pass gains from a bound that lies beyond it.
            open.root.best = result == null ? open.root.best : result.rank();
            return;
        }
        open.colours().add(rest.first(), rest.draw(), rest.second());
        if (result == null) {
            open.graft(node, rest);
        } else {
            open.finish(node, result.rank());
        }
    }

    private void cancel(Predicate<OpenNode> needless) {
        for (OpenNode node : running.keySet().stream().filter(needless).toList()) {
            Objects.requireNonNull(running.remove(node)).cancel();
        }
    }
}
