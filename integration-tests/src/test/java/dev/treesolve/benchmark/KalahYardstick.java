package dev.treesolve.benchmark;

import dev.treesolve.embedding.Kalah;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import java.util.List;

/** Times Kalah, which has no key, in the solver on one thread or by plain recursion. It runs in a process of its own. */
public final class KalahYardstick {
    private KalahYardstick() {}

    public static void main(String[] args) {
        Kalah kalah = new Kalah(Integer.parseInt(args[1]), Integer.parseInt(args[2]));
        try (Solver solver = Solver.builder().threads(1).build()) {
            String value = args[0].equals("plain")
                    ? Long.toString(alphaBeta(kalah, kalah.start(), Long.MIN_VALUE, Long.MAX_VALUE))
                    : solver.solve(kalah).value().toString();
            System.out.println("{\"value\":\"" + value + "\"}");
        }
    }

    private static <S, M> long alphaBeta(Game<S, M> game, S state, long alpha, long beta) {
        List<M> moves = game.moves(state);
        if (moves.isEmpty()) {
            return game.score(state);
        }
        boolean maximises = game.mover(state) == Player.FIRST;
        for (int index = 0; index < moves.size() && alpha < beta; index++) {
            long value = alphaBeta(game, game.play(state, moves.get(index)), alpha, beta);
            if (maximises) {
                alpha = Math.max(alpha, value);
            } else {
                beta = Math.min(beta, value);
            }
        }
        return maximises ? alpha : beta;
    }
}
