package dev.treesolve.search.game;

import dev.treesolve.array.Workers;
import dev.treesolve.tree.Player;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a strategy that secures a rank, by a sequential search, and keeps one line of it: the player's winning moves,
 * against the replies that took most work to answer. Any other reply took at most half the work, so a game that leaves
 * the line is cheap to search again.
 *
 * <p>Threading: for one thread.
 */
final class HeavyPath {
    /** A move, and the line after it. */
    record Step(int move, @Nullable Step next) {}

    private static final class Level {
        boolean ours;
        int count;
        int next;
        long enteredAt;
        long heaviestWork = -1;
        boolean secured;

        @Nullable
        Step line;
    }

    private final Walker<?> walker;
    private final Player player;
    private final long rank;
    private final Deque<Level> levels = new ArrayDeque<>();
    private long steps;

    private HeavyPath(Walker<?> walker, Player player, long rank) {
        this.walker = walker;
        this.player = player;
        this.rank = rank;
    }

    /** Returns the line from a position where the player moves, and can secure the rank. */
    static Step find(Walker<?> walker, Player player, long rank, Workers workers) {
        return walker.guard(() -> new HeavyPath(walker, player, rank).search(workers));
    }

    private Step search(Workers workers) {
        Level level = push(walker.cursor.findMoves());
        while (true) {
            if (level.next < level.count && level.secured != level.ours) {
                workers.advance(1);
                level = enter(level);
            } else if (levels.size() == 1) {
                return Objects.requireNonNull(level.line, "the game's values changed between two searches");
            } else {
                Level done = levels.pop();
                level = levels.element();
                leave(level, done.secured, done.line, steps - done.enteredAt);
            }
        }
    }

    private Level enter(Level parent) {
        steps++;
        walker.play(parent.next++);
        boolean atWorst = secures(player == Player.FIRST ? walker.lowerBound() : walker.upperBound());
        boolean atBest = secures(player == Player.FIRST ? walker.upperBound() : walker.lowerBound());
        int count = atWorst == atBest ? 0 : walker.cursor.findMoves();
        if (count > 0) {
            return push(count);
        }
        leave(parent, atWorst == atBest ? atWorst : secures(walker.score()), null, 0);
        return parent;
    }

    private void leave(Level parent, boolean secured, @Nullable Step line, long work) {
        walker.undo();
        parent.secured = secured;
        if (secured && work > parent.heaviestWork) {
            parent.heaviestWork = work;
            parent.line = new Step(parent.next - 1, line);
        }
    }

    private Level push(int count) {
        Level level = new Level();
        level.ours = walker.cursor.mover() == player;
        level.secured = !level.ours;
        level.count = count;
        level.enteredAt = steps;
        levels.push(level);
        return level;
    }

    private boolean secures(long result) {
        return player == Player.FIRST ? result >= rank : result <= rank;
    }
}
