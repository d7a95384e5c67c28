package dev.treesolve.search.game;

import dev.treesolve.game.Cursor;
import dev.treesolve.game.GameException;
import dev.treesolve.rules.Grades;
import dev.treesolve.task.Image;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Search;
import dev.treesolve.task.SteppedSearch;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a quick win by iterative deepening, for each player in turn. A depth-first search can spend for ever on its
 * first move, while another wins in five plies.
 *
 * <p>It needs no loop of its own. On the scale of {@link Grades}, a null window just below "a win in n plies" cuts
 * every line off at that depth.
 *
 * <p>Threading: for one thread at a time.
 */
final class ShortWins {
    /** A player's win, as a grade, with the move that keeps it if they are to move. */
    record Win(long grade, int move) {}

    private static final int HOPELESS = Integer.MAX_VALUE;

    /** A win that takes more of the rest of the game is no easier to find here than by the main search. */
    private static final double SHORT_SHARE = 0.6;

    private final SteppedSearch search;
    private final double furthest;

    // By player: the plies within which to look next, and the steps spent so far.
    private final int[] horizons;
    private final long[] spent = new long[2];

    /** The player whose pass is under way, or -1. */
    private int player = -1;

    private @Nullable Win found;

    /** @param graded a position whose ranks are grades */
    ShortWins(GameProblem<?, ?> graded) {
        this.search = new SteppedSearch(graded, 0);
        this.furthest = SHORT_SHARE * graded.pliesLeft;
        this.horizons = graded.mover() == Player.FIRST ? new int[] {1, 2} : new int[] {2, 1};
    }

    @Nullable
    Win found() {
        return found;
    }

    /** Returns whether there is nothing more to look for. */
    boolean isDone() {
        return found != null || (horizons[0] == HOPELESS && horizons[1] == HOPELESS);
    }

    long steps() {
        return search.steps();
    }

    long leavesRead() {
        return search.leavesRead();
    }

    /** Searches as a part of a job, for at most so many steps. A line that is long enough to show a loop ends that. */
    @Nullable
    Win find(long maxSteps, Job job) {
        try {
            advance(() -> search.finish(maxSteps - steps(), Long.MAX_VALUE, job));
        } catch (GameException fault) {
            if (fault.getCause() != null) {
                throw fault;
            }
        }
        return found;
    }

    /** Searches on until it is done, its steps reach a count, or the caller's own assignment needs attention. */
    void advance(long untilStep, OpenNode waiting) {
        advance(() -> search.advance(untilStep, waiting));
    }

    private void advance(Supplier<Search.@Nullable Bound> pass) {
        while (!isDone()) {
            if (player < 0) {
                player = horizons[1] == HOPELESS || (horizons[0] != HOPELESS && spent[0] <= spent[1]) ? 0 : 1;
                long win = Cursor.winIn(horizons[player]);
                search.start(player == 0 ? Image.unstarted(win - 1, win) : Image.unstarted(-win, 1 - win));
            }
            long before = search.steps();
            Search.Bound result = pass.get();
            spent[player] += search.steps() - before;
            if (result == null) {
                return;
            }
            long grade = player == 0 ? result.rank() : -result.rank();
            if (grade >= Cursor.winIn(horizons[player])) {
                found = new Win(result.rank(), result.move());
            } else {
                int next = grade <= 0 ? HOPELESS : Math.max(horizons[player] + 2, Grades.plies(grade));
                horizons[player] = next > furthest ? HOPELESS : next;
            }
            player = -1;
        }
    }
}
