package dev.treesolve.rules;

import dev.treesolve.array.Digraph;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An adjacency list that is no tree, because it has cycles, or ends whose result depends on who is to move. A position is
 * a node's number, doubled, plus 1 if the second player moves.
 *
 * @param movers gives the player whom a node names, or null if it is the turn of whoever did not move last
 * @param scores gives the result at a node without children, by who would move there
 */
public record GraphGame(
        Digraph graph,
        int root,
        IntFunction<String> names,
        IntFunction<@Nullable Player> movers,
        ToLongBiFunction<Integer, Player> scores,
        @Override boolean hasMargins)
        implements Game<Long, GraphGame.Edge> {
    /** A move, which is named for the node that it leads to. */
    public record Edge(int node, String name) {
        @Override
        public String toString() {
            return name;
        }
    }

    @Override
    public Long start() {
        return stateAt(root, Player.FIRST);
    }

    @Override
    public List<Edge> moves(Long state) {
        return IntStream.range(0, graph.childCount(nodeOf(state)))
                .map(move -> graph.child(nodeOf(state), move))
                .mapToObj(child -> new Edge(child, names.apply(child)))
                .toList();
    }

    @Override
    public Long play(Long state, Edge move) {
        return stateAt(move.node, mover(state).opponent());
    }

    @Override
    public Player mover(Long state) {
        return (state & 1) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long score(Long finished) {
        return scores.applyAsLong(nodeOf(finished), mover(finished));
    }

    private long stateAt(int node, Player inTurn) {
        Player named = movers.apply(node);
        return 2L * node + ((named == null ? inTurn : named) == Player.FIRST ? 0 : 1);
    }

    private static int nodeOf(long state) {
        return (int) (state >>> 1);
    }
}
