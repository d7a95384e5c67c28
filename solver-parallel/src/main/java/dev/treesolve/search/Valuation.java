package dev.treesolve.search;

import dev.treesolve.array.Bisection;
import dev.treesolve.retrograde.Tally;
import dev.treesolve.task.Image;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.OpenTree;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/**
 * Finds a problem's value clamped to a range, and a move that reaches that, by passes that bring two bounds together. An
 * exact value takes the widest range, and a threshold the narrowest.
 *
 * <p>The loop has no thread: the worker that ends one pass starts the next.
 *
 * <p>Threading: thread-safe. Its lock is taken before the frontier's, never after.
 */
public final class Valuation {
    /**
     * Where a valuation stands.
     *
     * @param rank the value clamped to the range, once it is solved
     * @param lowerBound with {@code upperBound}, what is proven of the value itself
     * @param bestMove a move that reaches the mover's bound, or -1 if none is known or the game is over
     * @param colours complete only for a solved search that does not prune
     */
    public record Standing(
            boolean solved,
            long rank,
            Value lowerBound,
            Value upperBound,
            int bestMove,
            long tasksCancelled,
            Tally colours) {}

    /**
     * What the passes that have ended have proven.
     *
     * @param bestMove a move that reaches the mover's bound, or -1
     * @param rises with {@code falls}, how many passes have moved each bound
     */
    record Proven(long lower, long upper, int bestMove, int rises, int falls) {}

    /** All that a checkpoint keeps, apart from the problem's own memory. */
    record State(Proven proven, Image pass) {}

    final Problem problem;
    final OpenNode root;
    final long low;
    final long high;

    private final Search search;
    private Proven proven;
    private Image pass;
    private boolean started;

    public Valuation(Problem problem, Search search, long low, long high) {
        this.problem = problem;
        this.search = search;
        this.low = low;
        this.high = high;
        this.root = search.inspect(open -> open.root);
        long lower = OpenNode.clamp(problem.lowerBound(), low, high);
        long upper = OpenNode.clamp(problem.upperBound(), low, high);
        // The mover's own bound is loosened by one, so that some move must be seen to reach the value.
        this.proven = new Proven(
                root.maximises() && lower > low ? lower - 1 : lower,
                !root.maximises() && upper < high ? upper + 1 : upper,
                -1,
                0,
                0);
        problem.watch(lower, upper, this::startAnew);
        this.pass = nextPass();
    }

    /** Returns a valuation that finds the exact value. */
    public static Valuation exact(Problem problem, Search search) {
        return new Valuation(problem, search, problem.lowest(), problem.highest());
    }

    /** Returns a valuation that ends on a rank whose value is at least the threshold if and only if the true value is. */
    public static Valuation atLeast(Problem problem, Search search, Value threshold) {
        LongPredicate reaches = rank -> problem.value(rank).compareTo(threshold) >= 0;
        if (reaches.test(problem.lowest()) || !reaches.test(problem.highest())) {
            return new Valuation(problem, search, problem.lowest(), problem.lowest());
        }
        // Values rise with ranks, so two neighbouring ranks lie on either side of the threshold.
        long above = Bisection.first(problem.lowest(), problem.highest(), reaches);
        return new Valuation(problem, search, above - 1, above);
    }

    /** Finds a problem's value clamped to a range, on this machine, and blocks until it has. */
    public static Standing solve(Problem problem, long low, long high, Job job) {
        job.advance(0);
        Valuation valuation = new Valuation(problem, new ParallelSearch(problem, List.of(), job), low, high);
        valuation.start();
        return valuation.await();
    }

    /** Makes this the job's present stage. Its fraction stays at 0 where there is no honest estimate. */
    void announce(Job job) {
        job.begin(
                problem.plan().prunes() ? "searching" : "colouring",
                problem.hasEvenBranches() ? () -> search.inspect(open -> root.fractionDone()) : () -> 0);
    }

    /** Runs the passes as the job's present stage, and blocks until they have ended. */
    public Standing run(Job job) {
        announce(job);
        job.noticeStop();
        start();
        return await();
    }

    /** Starts the passes, and returns at once. */
    public synchronized void start() {
        started = true;
        problem.turnTo(isSolved() ? null : pass);
        if (!isSolved()) {
            search.start(pass, this::learn);
        }
    }

    /** Waits for the passes, and returns the solved standing, or throws as {@link Job#await} does. */
    private Standing await() {
        search.await();
        return standing();
    }

    /** Does the same, but returns what is proven so far if the job's time runs out. */
    public Standing awaitOrTimeOut() {
        search.awaitOrTimeOut();
        return standing();
    }

    public synchronized Standing standing() {
        return search.inspect(open -> {
            Proven known = isUnderWay() ? withPassSoFar(open) : proven;
            Tally colours = new Tally(problem.scale());
            colours.add(pass.first(), pass.draw(), pass.second());
            // A bound at the end of the range is only the question's, and says nothing of the value.
            Value lower = problem.asLowerBound(
                    Math.max(problem.lowerBound(), known.lower > low ? known.lower : problem.lowest()));
            Value upper = problem.asUpperBound(
                    Math.min(problem.upperBound(), known.upper < high ? known.upper : problem.highest()));
            boolean anyMoveWillDo = root.maximises()
                    ? lower.equals(problem.asLowerBound(problem.lowest()))
                    : upper.equals(problem.asUpperBound(problem.highest()));
            int move = isSolved() ? finalMove() : anyMoveWillDo ? -1 : known.bestMove;
            return new Standing(isSolved(), known.lower, lower, upper, move, open.cancelled(), colours);
        });
    }

    synchronized State state() {
        return new State(proven, isUnderWay() ? search.inspect(OpenTree::image) : pass);
    }

    /** Has {@link #start} go on from a state of the same valuation. */
    synchronized void restore(State state) {
        proven = state.proven;
        pass = state.pass;
    }

    private synchronized void learn(Search.Bound result) {
        proven = with(result, result);
        pass = isSolved() ? search.inspect(OpenTree::image) : nextPass();
        start();
    }

    private synchronized boolean startAnew(long lower, long upper, int move) {
        Proven known = search.inspect(this::withPassSoFar);
        if (isSolved() || !search.abandon()) {
            return false;
        }
        boolean favoursMover = root.maximises() ? lower > known.lower : upper < known.upper;
        proven = new Proven(
                OpenNode.clamp(lower, known.lower, known.upper),
                OpenNode.clamp(upper, known.lower, known.upper),
                favoursMover ? move : known.bestMove,
                proven.rises,
                proven.falls);
        pass = nextPass();
        start();
        return true;
    }

    private Image nextPass() {
        if (!problem.plan().prunes()) {
            return Image.unstarted(problem.scale().lowest(), problem.scale().highest());
        }
        OptionalLong guess = isSolved() || !root.isExpanded()
                ? OptionalLong.empty()
                : problem.guess(proven.lower, proven.upper, proven.rises, proven.falls);
        if (guess.isEmpty()) {
            return Image.unstarted(
                    proven.lower, proven.upper, problem.firstMoves().toArray(Integer[]::new));
        }
        long above = OpenNode.clamp(guess.getAsLong(), proven.lower, proven.upper - 1);
        Integer[] front = Stream.concat(Stream.of(proven.bestMove), problem.firstMoves().stream())
                .filter(move -> move >= 0 && problem.plan().takesShortCuts())
                .distinct()
                .toArray(Integer[]::new);
        return Image.unstarted(above, above + 1, front);
    }

    private Proven withPassSoFar(OpenTree open) {
        return with(
                open.root.resultIf(problem.scale().lowest()),
                open.root.resultIf(problem.scale().highest()));
    }

    /** Adds what the present pass shows, given the least and the most that its result can be. */
    private Proven with(Search.Bound least, Search.Bound most) {
        boolean rises = least.rank() > pass.low();
        boolean falls = most.rank() < pass.high();
        boolean favoursMover = root.maximises() ? rises : falls;
        return new Proven(
                rises ? OpenNode.clamp(least.rank(), proven.lower, proven.upper) : proven.lower,
                falls ? OpenNode.clamp(most.rank(), proven.lower, proven.upper) : proven.upper,
                favoursMover ? (root.maximises() ? least : most).move() : proven.bestMove,
                proven.rises + (rises ? 1 : 0),
                proven.falls + (falls ? 1 : 0));
    }

    /** If no move has beaten the mover's end of the range, all are equally good. */
    private int finalMove() {
        return proven.bestMove >= 0 || !root.isExpanded() ? proven.bestMove : root.moveAt(0);
    }

    private boolean isSolved() {
        return proven.lower >= proven.upper;
    }

    /** A pass that has ended counts until it is learnt, or a checkpoint taken just then would forget it. */
    private boolean isUnderWay() {
        return started && !isSolved();
    }
}
