package dev.treesolve.proving.game;

/**
 * A position of a strategy's graph.
 *
 * <p>Threading: the task that made it fills it in. Others only mark it as shared and look at {@link #isComplete}, until
 * all tasks have ended.
 */
final class Position {
    /** Stands for every finished game. */
    static final Position OVER = new Position();

    /** Stands for every position in which the strategy's player can end the game at once, and well enough. */
    static final Position ENDS_AT_ONCE = new Position();

    static final int OPPONENTS = -1;
    static final int WRITTEN = -1;

    /** The strategy's move, or {@link #OPPONENTS}. */
    int move = OPPONENTS;

    int moveCount;

    /** What follows each of the opponent's moves, or the strategy's one. */
    Position[] next = {};

    boolean isShared;

    /** Whether the task that made it has been through all that follows. A stale answer only makes the proof larger. */
    boolean isComplete;

    /** Which of the positions that follow the {@link GraphWriter} comes to next, or {@link #WRITTEN}. */
    int nextToWrite;

    /** How many shared positions were written before this one. */
    int sharedBefore;

    /** The lines of play from here that are written so far. */
    long leaves;
}
