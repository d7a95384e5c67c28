package dev.treesolve.proving.tree;

import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.proving.Goal;
import dev.treesolve.proving.MoveBits;
import dev.treesolve.search.tree.SmallSubtrees;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.Image;
import dev.treesolve.task.SteppedSearch;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes one player's strategy from the top down, so that neither the tree nor the proof need be in memory.
 *
 * <p>The strategy branches at the opponent's nodes, into {@link Line}s that do not depend on each other. Each round
 * takes the first lines that are still open, and moves each of them a step on:
 *
 * <ol>
 *   <li>One thread finds the whole strategy below the line, if that is small. The line is then finished.
 *   <li>Otherwise that thread searches for just the next move.
 *   <li>If that search proves large, or the lines are too few to go round, all threads search for the move together.
 * </ol>
 *
 * <p>Finished lines wait until all before them are written.
 *
 * <p>Threading: for the thread that waits for the job. During a round, a line belongs to the task that took it.
 */
final class StrategyWriter {
    /** Searching again at every level would be quadratic on a long, thin tree. Below this depth it is one pass. */
    private static final int MAX_SEARCHED_DEPTH = 64;

    /** Enough that starting a round costs little beside running it. */
    private static final int MOST_LINES_PER_THREAD = 256;

    /** With fewer, threads would spend much of a round waiting for its slowest line. */
    private static final int FEWEST_LINES_PER_THREAD = 4;

    /** Some moves of the strategy, and then the node from which it goes on. */
    private static final class Line {
        MoveBits moves;
        long node;
        int depth;

        /** The line's share of the whole strategy, if all replies were alike. */
        final double share;

        /** At the opponent's node, how many replies have been made lines of their own. */
        int replies;

        /** 0 until the line is finished. */
        long leaves;

        boolean needsAllThreads;

        Line(MoveBits moves, long node, int depth, double share) {
            this.moves = moves;
            this.node = node;
            this.depth = depth;
            this.share = share;
        }
    }

    private final TreeProblem problem;
    private final Tree tree;
    private final Goal goal;
    private final boolean smallest;
    private final Job job;

    /** In the order of the proof. */
    private final Deque<Line> unwritten = new ArrayDeque<>();

    StrategyWriter(TreeProblem problem, Goal goal, boolean smallest, Job job) {
        this.problem = problem;
        this.tree = problem.tree();
        this.goal = goal;
        this.smallest = smallest;
        this.job = job;
    }

    /** Returns the strategy's leaves. {@code progress} hears each share of the work that is done, from any thread. */
    long write(int firstMove, MoveBits bits, @Nullable BodyWriter out, DoubleConsumer progress) throws IOException {
        long leaves = 0;
        Line whole = new Line(new MoveBits(), tree.root(), 0, 1);
        if (firstMove >= 0 && !smallest && tree.mover(whole.node) == goal.player()) {
            play(whole, firstMove);
        }
        unwritten.add(whole);
        while (!unwritten.isEmpty()) {
            runRound(firstOpenLines(), progress);
            while (!unwritten.isEmpty() && unwritten.element().leaves > 0) {
                Line line = unwritten.remove();
                bits.add(line.moves);
                leaves += line.leaves;
            }
            bits.flush(out);
        }
        return leaves;
    }

    /** Returns the lines of the next round, after branching those that stand at a node of the opponent's. */
    private List<Line> firstOpenLines() {
        List<Line> open = new ArrayList<>();
        Deque<Line> passed = new ArrayDeque<>();
        while (!unwritten.isEmpty() && open.size() / job.threads() < MOST_LINES_PER_THREAD) {
            job.checkRunning();
            Line line = unwritten.pop();
            if (line.leaves == 0 && isSearched(line) && tree.mover(line.node) != goal.player()) {
                splitOffReply(line);
            } else {
                passed.push(line);
                if (line.leaves == 0) {
                    open.add(line);
                }
            }
        }
        passed.forEach(unwritten::push);
        return open;
    }

    /** One reply at a time, since a node may have millions. The moves so far come before the first of them. */
    private void splitOffReply(Line line) {
        int count = tree.childCount(line.node);
        Line reply = new Line(line.moves, tree.child(line.node, line.replies), line.depth + 1, line.share / count);
        line.moves = new MoveBits();
        if (++line.replies < count) {
            unwritten.push(line);
        }
        unwritten.push(reply);
    }

    private void runRound(List<Line> lines, DoubleConsumer progress) {
        boolean tooFew = lines.size() / FEWEST_LINES_PER_THREAD < job.threads() - 1;
        lines.forEach(line -> line.needsAllThreads = tooFew && !smallest && isSearched(line));
        List<Line> shared = lines.stream().filter(line -> !line.needsAllThreads).toList();
        job.forEach(shared.size(), () -> stepper(shared, progress));
        for (Line line : lines) {
            if (line.needsAllThreads) {
                play(line, goal.findMove(problem, line.node, job));
            }
        }
    }

    /** Returns one task's way to move lines a step on. */
    private LongConsumer stepper(List<Line> lines, DoubleConsumer progress) {
        RecordingSearch onePass = new RecordingSearch(tree, goal, smallest, job);
        SteppedSearch search = new SteppedSearch(problem, job.grainNanos());
        SmallSubtrees small = problem.smallSubtrees(job.grainNanos());
        return index -> {
            Line line = lines.get((int) index);
            if (small == null ? tryToFinish(line, onePass) : tryToFinish(line, small)) {
                progress.accept(line.share);
            } else {
                playOneMove(line, search);
            }
        };
    }

    /** Searches for the next move on this thread, and gives up after so many leaves that the search is worth sharing. */
    private void playOneMove(Line line, SteppedSearch search) {
        long low = goal.lowEnd(goal.rank());
        int move = goal.findMove(tree, line.node, top -> {
            search.moveTo(problem.at(top));
            search.start(Image.unstarted(low, low + 1));
            return search.finish(Long.MAX_VALUE, 40 * job.grainNanos() + 4, job);
        });
        line.needsAllThreads = move < 0;
        if (move >= 0) {
            play(line, move);
        }
    }

    private boolean tryToFinish(Line line, RecordingSearch onePass) {
        if (tree.childCount(line.node) == 0) {
            Goal.requireSecured(goal.isMetBy(tree.rank(line.node)));
            line.leaves = 1;
            return true;
        }
        boolean mustFinish = smallest || !isSearched(line);
        // An attempt gets about a grain, because it tries moves from left to right, which may be the worst order.
        long leaves = onePass.search(line.node, mustFinish ? Long.MAX_VALUE : 4 + job.grainNanos() / 25);
        if (leaves == RecordingSearch.FAILED) {
            Goal.requireSecured(!mustFinish);
            return false;
        }
        onePass.addTo(line.moves);
        line.leaves = leaves;
        return true;
    }

    private boolean tryToFinish(Line line, SmallSubtrees small) {
        if (small.accepts(line.node)) {
            long leavesBefore = small.leavesRead();
            line.leaves = addStrategy(line.node, line.moves, small);
            job.reportLeaves(small.leavesRead() - leavesBefore);
            job.advance(0);
        }
        return line.leaves > 0;
    }

    /** Searching anew at each level is several times faster than one pass that notes moves. Returns the leaves. */
    private long addStrategy(long node, MoveBits moves, SmallSubtrees small) {
        int count = tree.childCount(node);
        if (count > 0 && tree.mover(node) == goal.player()) {
            long low = goal.lowEnd(goal.rank());
            int last = goal.isAlwaysMet(tree.scale()) ? 0 : count - 1;
            int move = 0;
            while (move < last && !goal.isMetBy(small.search(tree.child(node, move), low, low + 1))) {
                move++;
            }
            moves.add(move, count);
            return addStrategy(tree.child(node, move), moves, small);
        }
        long leaves = count == 0 ? 1 : 0;
        for (int move = 0; move < count; move++) {
            leaves += addStrategy(tree.child(node, move), moves, small);
        }
        return leaves;
    }

    private void play(Line line, int move) {
        line.moves.add(move, tree.childCount(line.node));
        line.node = tree.child(line.node, move);
        line.depth++;
    }

    private boolean isSearched(Line line) {
        return line.depth < MAX_SEARCHED_DEPTH && tree.childCount(line.node) > 0;
    }
}
