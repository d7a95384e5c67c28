package dev.treesolve.draw;

import dev.treesolve.array.Bisection;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.SizeEstimate;
import dev.treesolve.array.Subtree;
import dev.treesolve.draw.Branch.Node;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.solver.Colouring;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Result;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Finds exact values until its time is up, and never guesses. A small tree or a graph is valued whole; in a large tree,
 * nodes are solved one by one.
 *
 * <p>Threading: for one thread.
 */
final class Valuer {
    private static final double MAX_NODES_COLOURED = 1 << 24;
    private static final long FIRST_SLICE_NANOS = 2_000_000;

    private final Solver solver;
    private final Tree tree;
    private final int @Nullable [] graphRanks;
    private final long deadline;
    private final Map<Long, Verdict> solved = new HashMap<>();

    /** If the tree was coloured: by handle, the twin of each node that has been reached. */
    private final Map<Long, Colouring.Node> coloured = new HashMap<>();

    /** Solves the root, in at most half of the time. */
    Valuer(Solver solver, Tree tree, Duration time) {
        this.solver = solver;
        this.tree = tree;
        this.deadline = System.nanoTime() + Math.min(TimeUnit.NANOSECONDS.convert(time), Long.MAX_VALUE / 2);
        this.graphRanks = tree instanceof GraphTree graph ? graph.minimax() : null;
        colourIfSmall();
        verdict(tree.root(), nanosLeft() / 2);
    }

    /** Returns the node that a move leads to. */
    long child(long node, int move) {
        long child = tree.child(node, move);
        Colouring.Node twin = coloured.get(node);
        if (twin != null) {
            coloured.put(child, twin.child(move));
        }
        return child;
    }

    /** Returns the first move that keeps a solved node's value, or -1 if time is too short to tell. */
    int firstBestMove(long node) {
        Verdict target = verdict(node, 0);
        try {
            int move = target == null ? -1 : firstBestMove(node, target);
            if (target != null && move >= 0) {
                solved.put(tree.child(node, move), target);
            }
            return move;
        } catch (SolveTimeoutException unsolved) {
            return -1;
        }
    }

    private int firstBestMove(long node, Verdict target) {
        Colouring.Node twin = coloured.get(node);
        if (twin != null) {
            return twin.bestMove().orElseThrow();
        }
        if (tree instanceof GameTree<?, ?> game) {
            return game.firstBestMove(solver, node, Duration.ofNanos(nanosLeft() / 2));
        }
        if (tree instanceof GeneralTree) {
            return solve(node, nanosLeft() / 2).best().orElseThrow().index();
        }
        // No other move may be left, or the mover may lose whatever they do.
        boolean maximises = tree.mover(node) == Player.FIRST;
        int move = 0;
        while (move < tree.childCount(node) - 1
                && !target.equals(bestFor(!maximises))
                && !keeps(tree.child(node, move), target, maximises)) {
            move++;
        }
        return move;
    }

    /**
     * Gives a verdict to as many nodes as time allows. They take turns, with ever longer slices, so that a hopeless node
     * cannot starve an easy one.
     *
     * @param nodes with parents before their children
     */
    void judge(List<Node> nodes) {
        if (tree instanceof GameTree<?, ?> game && game.hasChance() && verdict(tree.root(), 0) != null) {
            nodes.stream().filter(node -> !node.children.isEmpty()).forEach(this::solveChildren);
        }
        long slice = FIRST_SLICE_NANOS;
        do {
            for (int index = nodes.size() - 1; index >= 0; index--) {
                Node node = nodes.get(index);
                if (node.verdict == null) {
                    Verdict implied = impliedByChildren(node);
                    node.verdict = implied != null ? implied : verdict(node.handle, Math.min(slice, nanosLeft()));
                }
            }
            slice *= 4;
        } while (nanosLeft() > 0 && nodes.stream().anyMatch(node -> node.verdict == null));
    }

    /** With chance, valuing all of a node's children takes no longer than valuing one of them. */
    private void solveChildren(Node node) {
        try {
            for (Move<?> move : solve(node.handle, nanosLeft()).moves()) {
                Outcome outcome = Outcome.of(move.value().numerator().signum());
                solved.put(tree.child(node.handle, move.index()), new Verdict(move.value(), outcome));
            }
        } catch (SolveTimeoutException unsolved) {
            // They stay unknown.
        }
    }

    /** Returns whether a child keeps its parent's value. No move is better, so a threshold tells, far sooner than a solve. */
    private boolean keeps(long child, Verdict target, boolean maximises) {
        Verdict known = verdict(child, 0);
        if (known != null) {
            return target.equals(known);
        }
        Value threshold = maximises ? target.value() : nextAbove(target.value());
        Decision<?> decision = solver.isAtLeast(new Subtree(tree, child), threshold, within(nanosLeft() / 2));
        return decision.holds() == maximises;
    }

    /** Returns the least value on the scale that is above one which is not its highest. */
    private Value nextAbove(Value value) {
        Scale scale = tree.scale();
        return scale.value(Bisection.first(
                scale.lowest(), scale.highest(), rank -> scale.value(rank).compareTo(value) > 0));
    }

    private @Nullable Verdict impliedByChildren(Node node) {
        if (node.children.isEmpty() || tree instanceof GeneralTree || node.isChance()) {
            return null;
        }
        boolean maximises = tree.mover(node.handle) == Player.FIRST;
        boolean allKnown = true;
        Verdict best = null;
        for (Branch child : node.children) {
            Verdict known = child instanceof Node drawn ? drawn.verdict : null;
            if (known == null) {
                allKnown = false;
            } else if (best == null || (known.value().compareTo(best.value()) > 0) == maximises) {
                best = known;
            }
        }
        return allKnown || bestFor(maximises).equals(best) ? best : null;
    }

    /** Returns null if a node is not solved yet, and so long does not solve it. */
    private @Nullable Verdict verdict(long node, long nanos) {
        Colouring.Node twin = coloured.get(node);
        if (twin != null) {
            return new Verdict(twin.value(), twin.outcome());
        }
        if (graphRanks != null) {
            return ofRank(graphRanks[(int) node]);
        }
        boolean isLeaf = tree.childCount(node) == 0;
        if (isLeaf && !(tree instanceof GeneralTree)) {
            return ofRank(tree.rank(node));
        }
        try {
            if (!solved.containsKey(node) && (isLeaf || nanos > 0)) {
                Result<?> result = solve(node, isLeaf ? Long.MAX_VALUE : nanos);
                solved.put(node, new Verdict(result.value(), result.outcome()));
            }
            return solved.get(node);
        } catch (SolveTimeoutException | TooLargeException unsolved) {
            return null;
        }
    }

    private Result<?> solve(long node, long nanos) {
        if (tree instanceof GameTree<?, ?> game) {
            return game.solveWeakly(solver, node, within(nanos));
        }
        return solver.solve(
                tree instanceof GeneralTree general ? general.at(node).asTree() : new Subtree(tree, node),
                within(nanos));
    }

    /** Colours a small tree whole, which is sooner done than a search of each node on a page, or of each move at a wide one. */
    private void colourIfSmall() {
        boolean isPlain = !(tree instanceof GameTree || tree instanceof GeneralTree || tree instanceof GraphTree);
        try {
            if (isPlain && SizeEstimate.nodes(tree) <= MAX_NODES_COLOURED) {
                coloured.put(
                        tree.root(),
                        solver.colour(tree, within(nanosLeft() / 2)).root());
            }
        } catch (SolveTimeoutException | TooLargeException underestimated) {
            // Its nodes are solved one by one.
        }
    }

    private Verdict bestFor(boolean maximiser) {
        return ofRank(maximiser ? tree.scale().highest() : tree.scale().lowest());
    }

    private Verdict ofRank(long rank) {
        return new Verdict(tree.scale().value(rank), tree.scale().outcome(rank));
    }

    private long nanosLeft() {
        return Math.max(0, deadline - System.nanoTime());
    }

    private static Options within(long nanos) {
        return Options.DEFAULTS.withTimeout(Duration.ofNanos(nanos));
    }
}
