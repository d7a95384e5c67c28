package dev.treesolve.draw;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * How much of a tree a picture shows, and how long it waits for the solver.
 *
 * @param wholeNodes a tree with no more nodes than this is drawn whole
 * @param nodes the most nodes and gaps drawn of any other tree
 * @param depth the deepest level drawn of it
 * @param moves the most moves drawn at one of its nodes
 * @param counted how far the nodes of a cut subtree are counted
 * @param time the limit for finding colours; following a search may take half as long again
 * @param clock tells the time in nanoseconds
 */
record Budget(int wholeNodes, int nodes, int depth, int moves, int counted, Duration time, LongSupplier clock) {
    static final Duration TIME = Duration.ofSeconds(6);

    /** Counting a game's nodes means playing them. */
    private static final int COUNTED_IN_A_GAME = 100;

    /** For a picture that is seen all at once. */
    static final Budget STILL = new Budget(300, 80, 12, 10, 100_000, TIME, System::nanoTime);

    /** For a page that unfolds. */
    static final Budget PAGE = new Budget(4000, 1000, 40, 30, 1000, TIME, System::nanoTime);

    /** A page steps through no more of a search than this. */
    static final int STEPS = 20_000;

    /** Browsers flatten a page that nests much deeper than twice this. */
    static final int WHOLE_DEPTH = 100;

    /** Returns the budget for a tree that is known to be small enough to draw whole. */
    Budget whole() {
        return new Budget(wholeNodes, wholeNodes, WHOLE_DEPTH, wholeNodes, counted, time, clock);
    }

    Budget forAGame() {
        return new Budget(wholeNodes, nodes, depth, moves, COUNTED_IN_A_GAME, time, clock);
    }

    Budget withTime(Duration limit, LongSupplier nanos) {
        return new Budget(wholeNodes, nodes, depth, moves, counted, limit, nanos);
    }
}
