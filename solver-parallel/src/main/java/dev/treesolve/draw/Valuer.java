package dev.treesolve.draw;

import dev.treesolve.array.Bisection;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.SizeEstimate;
import dev.treesolve.array.Subtree;
import dev.treesolve.draw.Branch.Node;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.solver.Colouring;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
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
    private final Position root;
    private final LongSupplier clock;
    private final long deadline;
    private final Map<Long, Verdict> solved = new HashMap<>();

    Valuer(Solver solver, Tree tree, Budget budget) {
        this.solver = solver;
        this.tree = tree;
        this.clock = budget.clock();
        this.deadline = clock.getAsLong() + Math.min(TimeUnit.NANOSECONDS.convert(budget.time()), Long.MAX_VALUE / 2);
        this.graphRanks = tree instanceof GraphTree graph ? graph.minimax() : null;
        this.root = new Position(
                tree, tree.root(), colourIfSmall(solver, tree, budget.time().dividedBy(2)));
        verdict(root, nanosLeft() / 2);
    }

    Position root() {
        return root;
    }

    /** Returns the first move that keeps a solved position's value, unless time is too short to tell. */
    OptionalInt firstBestMove(Position position) {
        if (position.coloured() != null) {
            return position.coloured().bestMove();
        }
        Verdict target = verdict(position, 0);
        try {
            int move = target == null ? -1 : firstBestMove(position, target);
            if (target != null && move >= 0) {
                solved.put(position.child(move).handle(), target);
                return OptionalInt.of(move);
            }
        } catch (SolveTimeoutException unsolved) {
            // The line stops here.
        }
        return OptionalInt.empty();
    }

    private int firstBestMove(Position position, Verdict target) {
        if (tree instanceof GameTree<?, ?> game) {
            return game.firstBestMove(solver, position.handle(), Duration.ofNanos(Math.max(0, nanosLeft() / 2)));
        }
        if (tree instanceof GeneralTree) {
            Options options = Options.DEFAULTS.withTimeout(Duration.ofNanos(Math.max(0, nanosLeft() / 2)));
            return solver.solve(below(position.handle()), options).bestMove().orElseThrow();
        }
        // No other move may be left, or the mover may lose whatever they do.
        int move = 0;
        while (move < position.childCount() - 1
                && !target.equals(bestFor(position.mover().opponent()))
                && !keeps(position, position.child(move), target)) {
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
        if (tree instanceof GameTree<?, ?> game && game.hasChance() && verdict(root, 0) != null) {
            solveFromTheTop(game, nodes);
        }
        long slice = FIRST_SLICE_NANOS;
        do {
            for (int index = nodes.size() - 1; index >= 0; index--) {
                Node node = nodes.get(index);
                if (node.verdict == null) {
                    Verdict implied = impliedByChildren(node);
                    node.verdict = implied != null ? implied : verdict(node.position, Math.min(slice, nanosLeft()));
                }
            }
            slice *= 4;
        } while (nanosLeft() > 0 && nodes.stream().anyMatch(node -> node.verdict == null));
    }

    private void solveFromTheTop(GameTree<?, ?> game, List<Node> nodes) {
        try {
            for (Node node : nodes) {
                if (!node.children.isEmpty()) {
                    game.solveChildren(
                            solver,
                            node.position.handle(),
                            Options.DEFAULTS.withTimeout(Duration.ofNanos(Math.max(0, nanosLeft()))),
                            solved);
                }
            }
        } catch (SolveTimeoutException unsolved) {
            // The deeper nodes stay unknown.
        }
    }

    /** Returns whether a move keeps its position's value. No move is better, so a threshold tells, far sooner than a solve. */
    private boolean keeps(Position position, Position child, Verdict target) {
        Verdict known = verdict(child, 0);
        if (known != null) {
            return target.equals(known);
        }
        Options options = Options.DEFAULTS.withTimeout(Duration.ofNanos(Math.max(0, nanosLeft() / 2)));
        boolean maximises = position.mover() == Player.FIRST;
        Value threshold = maximises ? target.value() : nextAbove(target.value());
        return solver.isAtLeast(new Subtree(tree, child.handle()), threshold, options)
                        .holds()
                == maximises;
    }

    /** Returns the least value on the scale that is above one which is not its highest. */
    private Value nextAbove(Value value) {
        Scale scale = tree.scale();
        return scale.value(Bisection.first(
                scale.lowest(), scale.highest(), rank -> scale.value(rank).compareTo(value) > 0));
    }

    private @Nullable Verdict impliedByChildren(Node node) {
        if (node.children.isEmpty() || tree instanceof GeneralTree || node.position.isChance()) {
            return null;
        }
        boolean maximises = node.position.mover() == Player.FIRST;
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
        return allKnown || bestFor(node.position.mover()).equals(best) ? best : null;
    }

    private @Nullable Verdict verdict(Position position, long nanos) {
        Colouring.Node coloured = position.coloured();
        if (coloured != null) {
            return new Verdict(coloured.value(), coloured.outcome());
        }
        if (graphRanks != null) {
            return ofRank(graphRanks[(int) position.handle()]);
        }
        if (position.childCount() == 0) {
            return tree instanceof GeneralTree
                    ? solve(position.handle(), Long.MAX_VALUE)
                    : ofRank(tree.rank(position.handle()));
        }
        return solved.computeIfAbsent(position.handle(), handle -> nanos > 0 ? solve(handle, nanos) : null);
    }

    private @Nullable Verdict solve(long handle, long nanos) {
        try {
            Options options = Options.DEFAULTS.withTimeout(Duration.ofNanos(nanos));
            if (tree instanceof GameTree<?, ?> game) {
                return game.solve(solver, handle, options);
            }
            Solution solution = solver.solve(below(handle), options);
            return new Verdict(solution.value(), solution.outcome());
        } catch (SolveTimeoutException | TooLargeException unsolved) {
            return null;
        }
    }

    private Tree below(long handle) {
        return tree instanceof GeneralTree general ? general.at(handle).asTree() : new Subtree(tree, handle);
    }

    private Verdict bestFor(Player player) {
        return ofRank(
                player == Player.FIRST ? tree.scale().highest() : tree.scale().lowest());
    }

    private Verdict ofRank(long rank) {
        return new Verdict(tree.scale().value(rank), tree.scale().outcome(rank));
    }

    private long nanosLeft() {
        return deadline - clock.getAsLong();
    }

    /** Colours a small tree whole, which is sooner done than a search of each node on a page. */
    private static Colouring.@Nullable Node colourIfSmall(Solver solver, Tree tree, Duration time) {
        if (tree instanceof GameTree
                || tree instanceof GeneralTree
                || tree instanceof GraphTree
                || SizeEstimate.nodes(tree) > MAX_NODES_COLOURED) {
            return null;
        }
        try {
            return solver.colour(tree, Options.DEFAULTS.withTimeout(time)).root();
        } catch (SolveTimeoutException | TooLargeException underestimated) {
            return null;
        }
    }
}
