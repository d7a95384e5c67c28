package dev.treesolve.proving.tree;

import dev.treesolve.proving.Goal;
import dev.treesolve.proving.MoveBits;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a whole strategy in one sequential AND/OR search, by noting each move tried and striking out those that fail.
 * To find the smallest, it goes on after a success, abandoning any attempt that has as many leaves as the best so far.
 *
 * <p>Threading: for one thread.
 */
final class RecordingSearch {
    static final long FAILED = -1;

    private static final int STEPS_PER_REPORT = 1 << 12;

    private static final class Level {
        long node;
        boolean ours;
        int count;
        int next;

        /** The most leaves that a strategy from here may have. At our node, that falls with each success. */
        long allowance;

        /** At our node, the best strategy's leaves. At the opponent's, the sum over the moves answered so far. */
        long leaves;

        // Where this node's notes start, and where those that are to be kept end.
        int start;
        int kept;
    }

    private final Tree tree;
    private final Goal goal;
    private final boolean smallest;
    private final Job job;
    private final List<Level> levels = new ArrayList<>();

    /** Each is a move, with the number of choices above it. */
    private long[] notes = new long[64];

    private int noted;
    private int depth;
    private long steps;
    private long unreportedLeaves;

    RecordingSearch(Tree tree, Goal goal, boolean smallest, Job job) {
        this.tree = tree;
        this.goal = goal;
        this.smallest = smallest;
        this.job = job;
    }

    /** Returns the leaves of a strategy from an inner node, or {@link #FAILED} if none was found in so many steps. */
    long search(long top, long maxSteps) {
        noted = 0;
        depth = 0;
        Level level = enter(top, tree.childCount(top), Long.MAX_VALUE);
        for (long taken = 0; taken < maxSteps; taken++) {
            if (++steps % STEPS_PER_REPORT == 0) {
                job.reportLeaves(unreportedLeaves);
                unreportedLeaves = 0;
                job.advance(0);
            }
            if (level.next < level.count) {
                level = tryNextMove(level);
            } else if (--depth == 0) {
                return level.leaves;
            } else {
                Level parent = levels.get(depth - 1);
                absorb(parent, level.leaves);
                level = parent;
            }
        }
        return FAILED;
    }

    /** Adds the moves of the strategy that was just found. */
    void addTo(MoveBits moves) {
        for (int note = 0; note < noted; note++) {
            moves.add((int) notes[note], (int) (notes[note] >>> Integer.SIZE));
        }
    }

    private Level tryNextMove(Level level) {
        int move = level.next++;
        if (level.ours && level.count > 1) {
            note(move, level.count);
        }
        long child = tree.child(level.node, move);
        int count = tree.childCount(child);
        // Each of the opponent's later moves will need a leaf too.
        long allowance = level.ours ? level.allowance : level.allowance - level.leaves - (level.count - level.next);
        if (allowance < 1) {
            absorb(level, FAILED);
        } else if (count == 0) {
            job.checkRunning();
            unreportedLeaves++;
            absorb(level, goal.isMetBy(tree.rank(child)) ? 1 : FAILED);
        } else {
            return enter(child, count, allowance);
        }
        return level;
    }

    private void absorb(Level level, long leaves) {
        if (level.ours && leaves == FAILED) {
            noted = level.kept;
        } else if (level.ours) {
            replaceKeptNotes(level);
            level.leaves = leaves;
            level.allowance = leaves - 1;
            level.next = smallest && leaves > 1 ? level.next : level.count;
        } else if (leaves == FAILED) {
            level.leaves = FAILED;
            level.next = level.count;
        } else {
            level.leaves += leaves;
        }
    }

    private void replaceKeptNotes(Level level) {
        if (level.kept > level.start) {
            System.arraycopy(notes, level.kept, notes, level.start, noted - level.kept);
            noted -= level.kept - level.start;
        }
        level.kept = noted;
    }

    private Level enter(long node, int count, long allowance) {
        if (depth == levels.size()) {
            levels.add(new Level());
        }
        Level level = levels.get(depth++);
        level.node = node;
        level.ours = tree.mover(node) == goal.player();
        level.count = count;
        level.next = 0;
        level.allowance = allowance;
        level.leaves = level.ours ? FAILED : 0;
        level.start = noted;
        level.kept = noted;
        return level;
    }

    private void note(int move, int choices) {
        if (noted == notes.length) {
            notes = Arrays.copyOf(notes, Math.addExact(noted, noted / 2));
        }
        notes[noted++] = (long) choices << Integer.SIZE | move;
    }
}
