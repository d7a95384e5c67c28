package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultyCodecTest {
    private record Pile(int stones, Player mover) {}

    /** Players take up to three stones, and the last to take wins. A code is only the number of stones. */
    private record Forgetful(boolean levels) implements Game<Pile, Integer>, Codec<Pile> {
        @Override
        public Pile start() {
            return new Pile(21, Player.FIRST);
        }

        @Override
        public List<Integer> moves(Pile pile) {
            return IntStream.rangeClosed(1, Math.min(3, pile.stones)).boxed().toList();
        }

        @Override
        public Pile play(Pile pile, Integer taken) {
            return new Pile(pile.stones - taken, pile.mover.opponent());
        }

        @Override
        public Player mover(Pile pile) {
            return pile.mover;
        }

        @Override
        public long score(Pile pile) {
            return pile.mover == Player.FIRST ? -1 : 1;
        }

        @Override
        public Optional<Codec<Pile>> codec() {
            return Optional.of(this);
        }

        @Override
        public long encode(Pile pile) {
            return pile.stones;
        }

        @Override
        public Pile decode(long code) {
            return new Pile((int) code, Player.FIRST);
        }

        @Override
        public boolean hasLevels() {
            return levels;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCodeThatOmitsTheMoverIsRefused(boolean levels) {
        try (Solver solver = Solver.builder().threads(2).build()) {
            assertThatThrownBy(() -> solver.tabulate(new Forgetful(levels), Options.DEFAULTS))
                    .isInstanceOf(GameException.class)
                    .hasMessageContaining("a code must tell who moves");
        }
    }
}
