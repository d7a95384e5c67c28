package dev.treesolve.proof;

import dev.treesolve.tree.Player;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A proof's file is sound, but what it says does not hold for the tree or the game.
 *
 * <p>Threading: immutable, apart from what every exception has.
 */
public final class WrongProofException extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MAX_MOVES_SHOWN = 200;

    private final int[] path;

    /** The message has the {@code place}, then the moves as people know them, and what is wrong with the strategy there. */
    WrongProofException(Player player, int[] path, String place, List<?> moves, String fault) {
        super("the proof fails " + place + join(moves) + ": the " + (player == Player.FIRST ? "first" : "second")
                + " player's strategy " + fault);
        this.path = path;
    }

    /** Returns the moves from the root to where the proof fails. They count from 0 here, and from 1 in the message. */
    public List<Integer> path() {
        return Arrays.stream(path).boxed().toList();
    }

    private static String join(List<?> moves) {
        return moves.stream().limit(MAX_MOVES_SHOWN).map(String::valueOf).collect(Collectors.joining("/"))
                + (moves.size() > MAX_MOVES_SHOWN ? "/... (" + moves.size() + " moves)" : "");
    }
}
