package dev.treesolve.solver;

import dev.treesolve.array.SizeEstimate;
import dev.treesolve.array.Subtree;
import dev.treesolve.proving.tree.Goal;
import dev.treesolve.retrograde.Colours;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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

    private final Jobs jobs;
    private final Tree tree;
    private final Valuation.Standing root;
    private final Options options;
    private final TreeProblem whole;

    Strategy(Jobs jobs, TreeProblem solved, Valuation.Standing root, Options options) {
        this.jobs = jobs;
        this.tree = solved.tree();
        this.root = root;
        this.options = options;
        this.whole = solved.withPlan(options.fastestPlan());
    }

    /** Returns a line of best play by both sides, from the root to a leaf. It starts with the solution's best move. */
    public List<Move> line() {
        return ask(job -> {
            List<Move> line = new ArrayList<>();
            long rank = root.rank();
            long node = tree.root();
            while (tree.childCount(node) > 0) {
                if (isWorthColouring(node, line.size())) {
                    finishByColouring(node, line, job);
                    break;
                }
                Goal goal = new Goal(tree.mover(node), rank);
                int move = line.isEmpty() ? root.bestMove() : goal.findMove(whole, node, job, jobs.grainNanos);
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
    public Optional<Move> reply(int... path) {
        long node = follow(path);
        if (tree.childCount(node) == 0) {
            return Optional.empty();
        }
        Valuation.Standing solved = ask(job -> solve(node, job));
        return Optional.of(move(node, solved.bestMove(), solved.rank()));
    }

    /**
     * Returns every move at the end of a path, in order, each with its exact value.
     *
     * @throws IllegalArgumentException if the path is not in the tree
     */
    public List<Move> moves(int... path) {
        long node = follow(path);
        List<Move> moves = new ArrayList<>();
        int known = path.length == 0 ? root.bestMove() : -1;
        if (known >= 0) {
            moves.add(move(node, known, root.rank()));
        }
        return ask(moves, job -> {
            if (hasManySmallChildren(node)) {
                return movesByColouring(node, job);
            }
            for (int move = 0, count = tree.childCount(node); move < count; move++) {
                job.advance(0);
                if (move != known) {
                    moves.add(move, move(node, move, rankOf(tree.child(node, move), job)));
                }
            }
            return List.copyOf(moves);
        });
    }

    private <T> T ask(Function<Job, T> question) {
        return ask(List.of(), question);
    }

    /** @param finished what a timeout should hand over, as the question fills it in */
    private <T> T ask(List<Move> finished, Function<Job, T> question) {
        return jobs.callEvenIfClosed(
                options, question, job -> Solving.timeout(whole, root, job).withFinished(finished, List.of()));
    }

    private long rankOf(long node, Job job) {
        return tree.childCount(node) == 0 ? tree.rank(node) : solve(node, job).rank();
    }

    private Valuation.Standing solve(long node, Job job) {
        if (node == tree.root()) {
            return root;
        }
        TreeProblem problem = whole.at(node);
        Valuation valuation = Valuation.exact(problem, new ParallelSearch(problem, List.of(), job, jobs.grainNanos));
        valuation.announce(job);
        valuation.start();
        return valuation.await();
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

    private List<Move> movesByColouring(long node, Job job) {
        Colouring.Node top = colour(node, job);
        return IntStream.range(0, top.childCount())
                .mapToObj(move -> new Move(
                        move,
                        top.child(move).label().orElse(null),
                        top.child(move).value()))
                .toList();
    }

    private Colouring.Node colour(long top, Job job) {
        // A view of a stored tree would be stored all over again, labels and all.
        Colours colours = Colours.of(top == tree.root() ? tree : new Subtree(tree, top), job, jobs.grainNanos);
        colours.compute(job);
        return new Colouring(colours).root();
    }

    private void finishByColouring(long top, List<Move> line, Job job) {
        for (Colouring.Node node = colour(top, job); node.childCount() > 0; ) {
            int move = node.bestMove().orElseThrow();
            node = node.child(move);
            line.add(new Move(move, node.label().orElse(null), node.value()));
        }
    }

    private Move move(long node, int move, long rank) {
        return new Move(move, tree.label(tree.child(node, move)), tree.scale().value(rank));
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
