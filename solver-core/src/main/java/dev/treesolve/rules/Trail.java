package dev.treesolve.rules;

import dev.treesolve.game.Cursor;
import dev.treesolve.game.GameException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The moves that a cursor has made, as indices. They bound a game's length, and say where its code failed.
 *
 * <p>Threading: for one thread.
 */
public final class Trail {
    public static final int MAX_PLIES = 1 << 20;

    private final int maxPlies;
    private int[] indices;
    private int plies;

    public Trail(int maxPlies) {
        this.maxPlies = maxPlies;
        this.indices = new int[Math.min(64, maxPlies)];
    }

    public int plies() {
        return plies;
    }

    public int index(int ply) {
        return indices[ply];
    }

    /** Notes a move that is about to be made. */
    public void push(int index) {
        if (plies == indices.length) {
            grow();
        }
        indices[plies++] = index;
    }

    public void pop() {
        plies--;
    }

    public int[] first(int count) {
        return Arrays.copyOf(indices, count);
    }

    /** Returns what to throw for something that a game threw here. A fresh cursor at the start names the moves. */
    public RuntimeException blame(Throwable thrown, List<?> pathToStart, Supplier<? extends Cursor<?>> fresh) {
        if (thrown instanceof OutOfMemoryError notTheGames) {
            throw notTheGames;
        }
        List<Object> path = new ArrayList<>(pathToStart);
        int shown = thrown instanceof Breach breach ? Math.min(plies, breach.plies) : plies;
        try {
            Cursor<?> cursor = fresh.get();
            for (int ply = 0; ply < shown && indices[ply] < cursor.findMoves(); ply++) {
                path.add(cursor.move(indices[ply]));
                cursor.play(indices[ply]);
            }
        } catch (Throwable again) {
            // The path goes as far as the game lets it.
        }
        return blame(thrown, path);
    }

    /** Returns what to throw for something that a game threw in the position that a path leads to. */
    public static GameException blame(Throwable thrown, List<?> path) {
        if (thrown instanceof OutOfMemoryError notTheGames) {
            throw notTheGames;
        }
        if (thrown instanceof Breach breach) {
            String fault = String.valueOf(breach.getMessage());
            return breach.plies == Breach.NO_PATH
                    ? new GameException(fault, null)
                    : new GameException(
                            fault,
                            Stream.concat(path.stream(), breach.detour.stream()).toList(),
                            null);
        }
        return new GameException("the game threw " + thrown, path, thrown);
    }

    /** Returns what to throw for something that a game threw in a position to which no path is known. */
    public static GameException blameIn(Object position, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError notTheGames) {
            throw notTheGames;
        }
        return thrown instanceof Breach
                ? new GameException(String.valueOf(thrown.getMessage()), null)
                : new GameException("the game threw " + thrown + ", in the position " + position, thrown);
    }

    /** Calls a game's code in the position that a path leads to. Code in Kotlin or Scala may throw anything. */
    public static <T> T guard(List<?> path, Supplier<T> call) {
        try {
            return call.get();
        } catch (Throwable thrown) {
            throw blame(thrown, path);
        }
    }

    private void grow() {
        if (plies == maxPlies) {
            throw Breach.ofLoop("the game seems to loop: it is not over after " + maxPlies + " plies", plies);
        }
        indices = Arrays.copyOf(indices, Math.min(2 * plies, maxPlies));
    }
}
