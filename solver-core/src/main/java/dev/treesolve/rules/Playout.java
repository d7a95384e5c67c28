package dev.treesolve.rules;

import dev.treesolve.game.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * A random game. Rules that are pure give the same one each time for a seed.
 *
 * @param seen for each position, a description of its moves, and then its {@linkplain ChanceRules#turnIn turn}
 */
record Playout<S>(S end, List<Object> seen) {
    static <S, M> Playout<S> of(Game<S, M> game, S start, long seed, int maxPlies, Function<List<M>, ?> describe) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Object> seen = new ArrayList<>();
        S state = start;
        for (int ply = 0; ; ply++) {
            List<M> moves = game.moves(state);
            seen.add(describe.apply(moves));
            seen.add(ChanceRules.turnIn(game, state, moves.size()));
            if (moves.isEmpty() || ply == maxPlies) {
                return new Playout<>(state, seen);
            }
            state = game.play(state, moves.get(random.nextInt(moves.size())));
        }
    }
}
