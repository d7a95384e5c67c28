package dev.treesolve.search.game;

import dev.treesolve.array.bits.Specialised;
import dev.treesolve.game.Game;
import dev.treesolve.rules.AndOrGame;
import dev.treesolve.rules.ChanceRules;
import dev.treesolve.rules.Cursors;
import dev.treesolve.rules.KeepsTurn;
import dev.treesolve.rules.MutationWatch;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.Plan;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a game is searched, from whichever position. It chooses the cursor and the board that suit the game and the plan.
 *
 * <p>Threading: thread-safe.
 *
 * @param weak whether to leave out how soon a win comes, and by how much
 * @param table is used if the plan and the game allow
 * @param isSide whether this is a search for {@link ShortWins}, which is too small to learn much
 */
record Setup<S, M>(
        Game<S, M> game, Plan plan, boolean weak, Transpositions table, Ranks ranks, Horizon horizon, boolean isSide) {
    private static final Specialised<Board> BUILT_IN_BOARD =
            new Specialised<>(MethodHandles.lookup(), Board.class, BuiltInBoard.class);
    private static final Specialised<Board> USER_BOARD =
            new Specialised<>(MethodHandles.lookup(), Board.class, UserBoard.class);

    Setup {
        ChanceRules.refuse(game, "minimax search, such as a cluster runs");
    }

    Setup<S, M> cutOffAt(Horizon limit) {
        return new Setup<>(game, plan, weak, table, ranks, limit, isSide);
    }

    /** Returns the setup of a side search that times its wins, with a table of its own. */
    Setup<S, M> regraded(Ranks grades) {
        return new Setup<>(game, plan, false, table.newSideTable(), grades, horizon, true);
    }

    boolean asksOnlyWhoWins() {
        return ranks.areGrades() ? !timesWins() : weak;
    }

    boolean timesWins() {
        return ranks.areGrades() && plan.takesShortCuts() && !weak;
    }

    /** @param path the moves that led to the state, for messages */
    Walker<M> newWalker(S state, List<M> path) {
        return new Walker<>(
                () -> plan.takesShortCuts()
                        ? Cursors.fastest(game, state, table.packer(game, state), newWatch(path))
                        : Cursors.plain(game, state),
                path,
                ranks,
                horizon.estimates() ? Trail.MAX_PLIES : horizon.plies());
    }

    /** Returns what learns an order of moves for a board, or null if the game's own is to be kept. */
    @Nullable
    Guide newGuide(Board board, Supplier<Board> spareBoards) {
        // Our own cursors order their moves better than learning can, and no move of an AND/OR structure recurs.
        if (!plan.takesShortCuts() || board.walker.cursor instanceof KeepsTurn || game instanceof AndOrGame) {
            return null;
        }
        // A playout might pass a horizon.
        boolean playsOut = !horizon.estimates() && horizon.plies() == Trail.MAX_PLIES;
        Learning learning = table.annex(Learning.class, () -> new Learning(table, !isSide && !horizon.estimates()));
        return new Guide(board, learning, playsOut ? spareBoards : null, plan.seed());
    }

    Board newBoard(Walker<M> walker, boolean hasKeys) {
        if (horizon.estimates()) {
            return new HorizonBoard(walker, hasKeys ? table : null, horizon.plies());
        }
        return (walker.cursor instanceof KeepsTurn ? BUILT_IN_BOARD : USER_BOARD)
                .create(walker.cursor, walker, hasKeys ? table : null);
    }

    /** A position that moves have led to comes after a search of the start, which has watched the game closely. */
    MutationWatch<S, M> newWatch(List<M> path) {
        MutationWatch<S, M> watch = new MutationWatch<>(game);
        return path.isEmpty() ? watch : watch.sparse();
    }
}
