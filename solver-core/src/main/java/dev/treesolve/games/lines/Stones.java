package dev.treesolve.games.lines;

import dev.treesolve.games.common.Squares;
import dev.treesolve.tree.Player;

/** A position in a game of lines. The players alternate, and {@code won} says that the last stone made a line. */
public record Stones(Squares first, Squares second, boolean won) {
    static final Stones NONE = new Stones(Squares.NONE, Squares.NONE, false);

    public int count() {
        return first.size() + second.size();
    }

    public Player mover() {
        return count() % 2 == 0 ? Player.FIRST : Player.SECOND;
    }

    public boolean cover(int square) {
        return first.has(square) || second.has(square);
    }

    long score() {
        return won ? (mover() == Player.FIRST ? -1 : 1) : 0;
    }
}
