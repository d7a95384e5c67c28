package dev.treesolve.solver;

import dev.treesolve.array.SizeEstimate;
import dev.treesolve.array.Subtree;
import dev.treesolve.proving.Goal;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How to play a solved tree. A strategy may be far too large to keep, so each question is answered by a fresh search,
 * as a job of the solver: it blocks, and can time out or be cancelled. It works even after that solver is closed. A
 * <em>path</em> is the moves from the root, each counted from 0.
 *
 * <p>Threading: thread-safe.
 */
public final class Strategy {
    /** Searching again at every ply would be quadratic on a long, thin tree, so every so often a line tries colouring. */
    private static final int PLIES_BETWEEN_TRIES = 128;

    private static final double MAX_NODES_TO_COLOUR = 1e8;

    /** Starting a search takes as long as colouring so many nodes, which adds up at a node with many moves. */
    private static final double NODES_WORTH_A_SEARCH = 1000;

    private static final int MANY_MOVES = 1000;

    private final FurtherSearches<TreeProblem> solution;
    private final Optional<Move<Integer>> best;
    private final Tree tree;
    private final Options options;
    private final TreeProblem whole;

    Strategy(FurtherSearches<TreeProblem> solution, Optional<Move<Integer>> best, Options options) {
        this.best = best;
        this.solution = solution;
        this.tree = solution.root.tree();
        this.options = options;
        this.whole = solution.root.withPlan(options.fastestPlan());
    }

    /** Returns a line of best play by both sides, from the root to a leaf. It starts with the solution's best move. */
    public List<Move<Integer>> line() {
        return solution.ask(options, job -> {
            List<Move<Integer>> line = new ArrayList<>();
            long rank = solution.standing.rank();
            long node = tree.root();
            while (tree.childCount(node) > 0) {
                if (isWorthColouring(node, line.size())) {
                    finishByColouring(node, line, job);
                    break;
                }
                Goal goal = new Goal(tree.mover(node), rank, tree.scale());
                int move = line.isEmpty() ? solution.standing.bestMove() : goal.findMove(whole, node, job);
                line.add(move(node, move, rank));
                node = tree.child(node, move);
            }
            return List.copyOf(line);
        });
    }

    /**
     * Returns a best move at the end of a path, for whoever moves there, unless the game is over. If that player can
     * still win, this is a winning reply.
     *
     * @throws IllegalArgumentException if the path is not in the tree
     */
    public Optional<Move<Integer>> reply(int... path) {
        long node = follow(path);
        if (tree.childCount(node) == 0) {
            return Optional.empty();
        }
        Valuation.Standing solved = solution.ask(options, job -> solve(node, job));
        return Optional.of(move(node, solved.bestMove(), solved.rank()));
    }

    /**
     * Returns every move at the end of a path, in order, each with its exact value.
     *
     * @throws IllegalArgumentException if the path is not in the tree
     */
    public List<Move<Integer>> moves(int... path) {
        long node = follow(path);
        if (hasManySmallChildren(node)) {
            return solution.ask(options, job -> movesByColouring(node, job));
        }
        return solution.valueEach(
                tree.childCount(node),
                path.length == 0 ? best : Optional.empty(),
                options,
                job -> move -> move(node, move, rankOf(tree.child(node, move), job)));
    }

    private long rankOf(long node, Job job) {
        return tree.childCount(node) == 0 ? tree.rank(node) : solve(node, job).rank();
    }

    private Valuation.Standing solve(long node, Job job) {
        if (node == tree.root()) {
            return solution.standing;
        }
        TreeProblem problem = whole.at(node);
        return Valuation.exact(problem, new ParallelSearch(problem, List.of(), job))
                .run(job);
    }

    private boolean isWorthColouring(long node, int plies) {
        return plies > 0
                && plies % PLIES_BETWEEN_TRIES == 0
                && SizeEstimate.nodes(new Subtree(tree, node)) <= MAX_NODES_TO_COLOUR;
    }

    private boolean hasManySmallChildren(long node) {
        int count = tree.childCount(node);
        return count >= MANY_MOVES
                && SizeEstimate.nodes(new Subtree(tree, node))
                        <= Math.min(MAX_NODES_TO_COLOUR, count * NODES_WORTH_A_SEARCH);
    }

    private List<Move<Integer>> movesByColouring(long node, Job job) {
        Colouring.Node top = colour(node, job);
        return IntStream.range(0, top.childCount())
                .mapToObj(move -> move(top, move))
                .toList();
    }

    private Colouring.Node colour(long top, Job job) {
        // A view of a stored tree would be stored all over again, labels and all.
        return Colouring.of(top == tree.root() ? tree : new Subtree(tree, top), job)
                .root();
    }

    private void finishByColouring(long top, List<Move<Integer>> line, Job job) {
        for (Colouring.Node node = colour(top, job); node.childCount() > 0; ) {
            int move = node.bestMove().orElseThrow();
            line.add(move(node, move));
            node = node.child(move);
        }
    }

    private static Move<Integer> move(Colouring.Node node, int move) {
        return Move.ofTree(
                move, node.child(move).label().orElse(null), node.child(move).value());
    }

    private Move<Integer> move(long node, int move, long rank) {
        return Move.ofTree(
                move, tree.label(tree.child(node, move)), tree.scale().value(rank));
    }

    private long follow(int[] path) {
        long node = tree.root();
        for (int ply = 0; ply < path.length; ply++) {
            if (path[ply] < 0 || path[ply] >= tree.childCount(node)) {
                throw new IllegalArgumentException("there is no move " + path[ply] + " after " + ply
                        + " plies, where there are " + tree.childCount(node) + ", counted from 0");
            }
            node = tree.child(node, path[ply]);
        }
        return node;
    }
}
