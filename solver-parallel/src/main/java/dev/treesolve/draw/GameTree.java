package dev.treesolve.draw;

import dev.treesolve.game.Chance;
import dev.treesolve.game.Game;
import dev.treesolve.rules.ChanceRules;
import dev.treesolve.rules.MutationWatch;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.game.MoveDigest;
import dev.treesolve.solver.GameSolution;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.TranspositionTable;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game as a tree that grows as it is looked at, so that a picture plays only the moves that it shows or counts. Its nodes
 * are valued by searching the game, with its hooks and one transposition table, and never by walking this tree.
 *
 * <p>Threading: for one thread.
 */
final class GameTree<S, M> implements Tree {
    private final class Node {
        final S state;
        final List<M> path;
        final List<M> moves;
        final Map<Integer, Long> children = new HashMap<>();

        Node(S state, List<M> path) {
            this.state = state;
            this.path = path;
            this.moves = Trail.guard(path, () -> game.moves(state));
        }
    }

    private final Game<S, M> game;
    private final MutationWatch<S, M> watch;
    private final Scale scale;
    private final List<Node> nodes = new ArrayList<>();
    private final TranspositionTable table;

    GameTree(Game<S, M> game, S start) {
        this.game = game;
        this.watch = new MutationWatch<>(game);
        this.table = new TranspositionTable(game);
        this.scale = Trail.guard(List.of(), game::hasMargins) ? Scale.INTEGERS : Scale.WIN_DRAW_LOSS;
        nodes.add(new Node(start, List.of()));
    }

    /** Solves a node, without asking how soon a win comes, which a colour does not show. */
    GameSolution<M> solveWeakly(Solver solver, long node, Options options) {
        return solver.solve(game, at(node).state, options.withTable(table).withWeak(scale != Scale.INTEGERS));
    }

    /**
     * Returns the first move that keeps a node's value, and wins as soon or loses as late. The search names some such move.
     * An earlier one may be far harder to solve, so each of those has only a little of the time.
     */
    int firstBestMove(Solver solver, long node, Duration time) {
        Options options = Options.DEFAULTS.withTable(table);
        GameSolution<M> solution = solver.solve(game, at(node).state, options.withTimeout(time));
        int best = MoveDigest.indexOf(at(node).moves, solution.bestMove().orElseThrow());
        for (int move = 0; move < (best < 0 ? childCount(node) : best); move++) {
            try {
                GameSolution<M> next = solver.solve(
                        game, at(child(node, move)).state, options.withTimeout(time.dividedBy(2L * childCount(node))));
                if (next.value().equals(solution.value())
                        && next.remoteness().orElse(-1) + 1
                                == solution.remoteness().orElse(0)) {
                    return move;
                }
            } catch (SolveTimeoutException tooHard) {
                // A later move will do.
            }
        }
        return best;
    }

    boolean hasChance() {
        return game instanceof Chance;
    }

    /** Returns the probabilities of an inner node's moves, or none if a player moves. */
    List<Value> probabilities(long node) {
        List<Value> weights =
                Trail.guard(at(node).path, () -> ChanceRules.weights(game, at(node).state, childCount(node)));
        Value total = weights.stream().reduce(Value.of(0), Value::plus);
        return weights.stream()
                .map(weight -> Value.of(weight.numerator(), total.numerator()))
                .toList();
    }

    @Override
    public long root() {
        return 0;
    }

    @Override
    public int childCount(long node) {
        return at(node).moves.size();
    }

    @Override
    public long child(long node, int move) {
        Node parent = at(node);
        return parent.children.computeIfAbsent(move, index -> {
            List<M> path = new ArrayList<>(parent.path);
            path.add(parent.moves.get(move));
            nodes.add(new Node(
                    Trail.guard(path, () -> watch.play(parent.state, parent.moves.get(move), parent.moves.size())),
                    path));
            return nodes.size() - 1L;
        });
    }

    @Override
    public Player mover(long node) {
        return Trail.guard(at(node).path, () -> game.mover(at(node).state));
    }

    @Override
    public long rank(long leaf) {
        long score = Trail.guard(at(leaf).path, () -> game.score(at(leaf).state));
        return scale == Scale.INTEGERS ? score : Long.signum(score);
    }

    @Override
    public Scale scale() {
        return scale;
    }

    @Override
    public @Nullable String label(long node) {
        List<M> path = at(node).path;
        return path.isEmpty() ? null : Trail.guard(path, () -> String.valueOf(path.get(path.size() - 1)));
    }

    private Node at(long node) {
        return nodes.get((int) node);
    }
}
