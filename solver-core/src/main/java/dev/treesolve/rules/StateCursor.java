package dev.treesolve.rules;

import dev.treesolve.game.Cursor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cursor on a game of immutable states, and what a search may ask of it beyond what a user's cursor offers.
 *
 * <p>Threading: for one thread.
 */
public interface StateCursor<M> extends Cursor<M> {
    /** A position with its moves, by which any cursor on the same game can go there without asking the rules again. */
    record Bookmark(Object state, List<?> moves, int legalMoves) {}

    /** Returns the object that completes the key that a cursor last wrote, if its two words are only a hash. */
    static @Nullable Object keyObject(Cursor<?> cursor) {
        return cursor instanceof StateCursor<?> states ? states.keyObject() : null;
    }

    @Nullable
    Object keyObject();

    /** Returns whether the words of a cursor's keys are the same in every process, so that a file may hold them. */
    static boolean hasLastingKeys(Cursor<?> cursor) {
        KeyPacker packer = cursor instanceof StateCursor<?> states ? states.packer() : null;
        return packer == null || packer.writesLastingWords();
    }

    /** Returns whether a cursor's keys are the content of its states, which the game did not ask for. */
    static boolean takesStates(Cursor<?> cursor) {
        KeyPacker packer = cursor instanceof StateCursor<?> states ? states.packer() : null;
        return packer != null && packer.takesStates;
    }

    @Nullable
    KeyPacker packer();

    /** Returns whether the game is over, without the cost of putting its moves in order. */
    boolean isOver();

    /** Returns whether the game's {@code order} has ever changed a list of moves. */
    boolean hasOwnOrder();

    /** Rates the present position, in an {@link EstimatedGame}. */
    long estimate();

    /** Returns whether this state is its own key, as was every other of which that was asked. */
    boolean isOwnKey();

    /** Returns a position on the way to the present one, whose moves have been found. */
    Bookmark bookmark(int ply);

    /** Makes a move that is known to lead to a bookmark. */
    void playTo(Bookmark next);

    /** Does what {@link #findMoves} does, from a bookmark of the present position. */
    void recall(Bookmark here);
}
