package dev.treesolve.retrograde;

import dev.treesolve.array.Bisection;
import dev.treesolve.array.Coding;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.Kernels;
import dev.treesolve.array.kernel.ScalarKernels;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Scale;

/**
 * Counts nodes by colour.
 *
 * <p>Threading: for one thread at a time.
 */
public final class Tally {
    private final long highestLoss;
    private final long highestDraw;

    private long nodes;
    private long wins;
    private long notLosses;

    public Tally(Scale scale) {
        this.highestLoss = highestNotAbove(scale, Outcome.SECOND);
        this.highestDraw = highestNotAbove(scale, Outcome.DRAW);
    }

    public Tally(Tally original) {
        this.highestLoss = original.highestLoss;
        this.highestDraw = original.highestDraw;
        set(original);
    }

    public long first() {
        return wins;
    }

    public long draw() {
        return notLosses - wins;
    }

    public long second() {
        return nodes - notLosses;
    }

    public void add(long rank) {
        nodes++;
        wins += rank > highestDraw ? 1 : 0;
        notLosses += rank > highestLoss ? 1 : 0;
    }

    public void add(long first, long draw, long second) {
        nodes += first + draw + second;
        wins += first;
        notLosses += first + draw;
    }

    public void set(Tally other) {
        nodes = other.nodes;
        wins = other.wins;
        notLosses = other.notLosses;
    }

    public void addDifference(Tally later, Tally earlier) {
        nodes += later.nodes - earlier.nodes;
        wins += later.wins - earlier.wins;
        notLosses += later.notLosses - earlier.notLosses;
    }

    /** Moves all of another tally's counts here. */
    public void take(Tally other) {
        add(other.first(), other.draw(), other.second());
        other.nodes = 0;
        other.wins = 0;
        other.notLosses = 0;
    }

    /** Counts one page of a plane that holds {@code total} nodes. */
    void addPage(Coding coding, int plane, long[] words, long page, long total, Kernels kernels) {
        int width = coding.width();
        int count = (int) Math.min(Words.PAGE_BITS / width, total - page * (Words.PAGE_BITS / width));
        if (coding.kind() == Scale.Kind.SCORE) {
            nodes += count;
            wins += countAbove(highestDraw, coding, words, count);
            notLosses += countAbove(highestLoss, coding, words, count);
        } else {
            addBits(coding, plane, count, kernels.bitCount(words, (int) Bits.wordsFor(count)));
        }
    }

    /** Counts the first {@code count} nodes of some planes, after which their last words must be 0. */
    void addPlanes(Coding coding, HeapWords[] planes, long count) {
        Kernels kernels = new ScalarKernels();
        for (int plane = 0; plane < planes.length; plane++) {
            for (long page = 0; page < Words.pageCount(coding.wordsFor(count)); page++) {
                addPage(coding, plane, planes[plane].writablePage(page), page, count, kernels);
            }
        }
    }

    /** Counts the leaves among the nodes from position {@code from} to {@code to - 1}, and returns how many those are. */
    long addLeaves(LevelOrderTree tree, long from, long to) {
        Coding coding = tree.coding();
        long before = nodes;
        for (long word = from >>> 6; word << 6 < to; word++) {
            long leaves = ~tree.hasChildren().bits().get(word) & Bits.within(word, from, to);
            if (coding.kind() == Scale.Kind.SCORE) {
                for (; leaves != 0; leaves &= leaves - 1) {
                    add(coding.base() + coding.codeAt(tree.plane(0), (word << 6) + Long.numberOfTrailingZeros(leaves)));
                }
            } else {
                for (int plane = 0; plane < coding.planes(); plane++) {
                    long set = tree.plane(plane).get(word) & leaves;
                    addBits(coding, plane, Long.bitCount(leaves), Long.bitCount(set));
                }
            }
        }
        return nodes - before;
    }

    /** Counts one plane of {@code count} nodes without scores, of which {@code ones} have their bit set. */
    private void addBits(Coding coding, int plane, long count, long ones) {
        if (plane == 0) {
            nodes += count;
            wins += ones;
        }
        if (plane == coding.planes() - 1) {
            notLosses += ones;
        }
    }

    /** Compares a word of codes at a time. The padding after them is 0, and so never counts. */
    private static int countAbove(long rank, Coding coding, long[] words, int count) {
        long mask = Bits.lowest(coding.width());
        if (rank < coding.base()) {
            return count;
        }
        if (Long.compareUnsigned(rank - coding.base(), mask) >= 0) {
            return 0;
        }
        long everyField = Bits.lowestOfEachField(coding.width());
        long least = (rank - coding.base() + 1) * everyField;
        long tops = everyField << (coding.width() - 1);
        int above = 0;
        for (int word = 0, end = (int) coding.wordsFor(count); word < end; word++) {
            above += Long.bitCount(Bits.atLeast(words[word], least, tops));
        }
        return above;
    }

    /** Bisects, since outcomes never fall as ranks rise. The lowest rank is always a loss, and the highest a win. */
    private static long highestNotAbove(Scale scale, Outcome outcome) {
        if (scale.lowest() < 0) {
            // Ranks are the scores themselves, and 64 steps would be much of a small solve.
            return outcome.rank();
        }
        return Bisection.first(
                        scale.lowest(),
                        scale.highest(),
                        rank -> scale.outcome(rank).rank() > outcome.rank())
                - 1;
    }
}
