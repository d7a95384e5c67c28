package dev.treesolve.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.game.Game;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutationWatchTest {
    @Test
    void theFirstMovesAreAllWatchedAndThenAboutOneInAThousand() {
        assertThat(watchedAmong(Games.named("nim"), 16)).isEqualTo(16);
        assertThat(watchedAmong(Games.named("nim"), 200_000)).isBetween(200, 400);
    }

    private static <S, M> int watchedAmong(Game<S, M> game, int plays) {
        MutationWatch<S, M> watch = new MutationWatch<>(game);
        List<M> moves = game.moves(game.start());
        int watched = 0;
        for (int play = 0; play < plays; play++) {
            if (watch.isDue()) {
                watch.playWatched(game.start(), moves.get(0), moves.size());
                watched++;
            }
        }
        return watched;
    }
}
