package dev.treesolve.general;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A general game as a tree, which is how the readers return one. It can be solved, measured, drawn and written. Its values
 * are on no scale of ranks, so all that rests on minimax, such as a proof, gets the {@link #refusal}.
 *
 * <p>Threading: thread-safe.
 */
public final class GeneralTree implements Tree {
    private final String reason;

    // Nodes get their handles as they are reached.
    private final List<GeneralGame> nodes = new ArrayList<>();
    private final Map<GeneralGame, Long> handles = new HashMap<>();

    /** Creates the tree. The {@code reason} opens its refusal, and says what makes the game general, and where. */
    public GeneralTree(GeneralGame game, String reason) {
        this.reason = reason;
        nodes.add(game);
    }

    /** Returns the whole game. */
    public GeneralGame game() {
        return at(root());
    }

    /** Returns the game that starts at a node. */
    public synchronized GeneralGame at(long node) {
        return nodes.get((int) node);
    }

    /** Returns what to throw where only minimax will do. */
    public InvalidInputException refusal() {
        return new InvalidInputException(reason + ", expected two players, no chance and a constant sum;"
                + " a general game can only be solved, measured, drawn and written as text");
    }

    @Override
    public long root() {
        return 0;
    }

    @Override
    public int childCount(long node) {
        return at(node).moves().size();
    }

    @Override
    public synchronized long child(long node, int move) {
        return handles.computeIfAbsent(at(node).moves().get(move), child -> {
            nodes.add(child);
            return nodes.size() - 1L;
        });
    }

    @Override
    public Player mover(long node) {
        return switch (at(node).player().orElse(0)) {
            case 1 -> Player.FIRST;
            case 2 -> Player.SECOND;
            default -> throw refusal();
        };
    }

    @Override
    public long rank(long leaf) {
        throw refusal();
    }

    @Override
    public Scale scale() {
        throw refusal();
    }

    @Override
    public @Nullable String label(long node) {
        return at(node).label().isEmpty() ? null : at(node).label();
    }
}
