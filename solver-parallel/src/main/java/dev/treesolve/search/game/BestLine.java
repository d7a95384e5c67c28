package dev.treesolve.search.game;

import dev.treesolve.game.GameException;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.Valuation;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/**
 * Finds best play by both sides to the end of a game, by asking at each ply for a move that keeps the value.
 *
 * <p>Without a table each of those searches starts from nothing, which would be quadratic on a long, thin game. So late
 * in such a line, each player follows the {@link HeavyPath} of one search for as long as the opponent stays on it.
 */
public final class BestLine {
    private static final int PLIES_SEARCHED_AFRESH = 128;

    /** Moves that keep the value may go round in a circle, which is looked for each time that the line has doubled. */
    private static final int FIRST_PLY_CHECKED = 64;

    private BestLine() {}

    /** {@code plies} hears each move, and its index among the legal ones. */
    public static <S, M> void find(
            GameProblem<S, M> start, Valuation.Standing solved, Job job, ObjIntConsumer<M> plies) {
        List<M> line = new ArrayList<>();
        Map<Player, HeavyPath.Step> paths = new EnumMap<>(Player.class);
        GameProblem<S, M> here = start;
        for (int ply = 0; here.moveCount() > 0; ply++) {
            job.advance(0);
            long rank = start.later(solved.rank(), ply);
            Player mover = here.mover();
            boolean first = mover == Player.FIRST;
            int move;
            if (ply == 0) {
                move = solved.bestMove();
            } else if (paths.containsKey(mover)) {
                move = paths.get(mover).move();
            } else if (here.moveCount() == 1 || rank == (first ? here.lowest() : here.highest())) {
                move = 0;
            } else if (ply < PLIES_SEARCHED_AFRESH || here.hasKeys()) {
                move = Valuation.solve(here, first ? rank - 1 : rank, first ? rank : rank + 1, job)
                        .bestMove();
            } else {
                HeavyPath.Step path = HeavyPath.find(here.newWalker(), mover, rank, job);
                paths.put(mover, path);
                move = path.move();
            }
            int played = move;
            for (Player player : Player.values()) {
                paths.computeIfPresent(player, (key, step) -> step.move() == played ? step.next() : null);
            }
            line.add(here.move(move));
            plies.accept(line.get(ply), here.userIndex(move));
            boolean isDue = ply >= FIRST_PLY_CHECKED && Integer.bitCount(ply) == 1;
            if (ply == Trail.MAX_PLIES || (isDue && start.repeatsOn(line))) {
                throw new GameException("the game loops: its line of best play does not end", line, null);
            }
            here = here.after(line.get(ply), line);
        }
    }
}
