package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.game.Game;
import dev.treesolve.proof.Proofs;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game whose moves and states have no {@code equals}, and whose moves all print alike. */
class BareObjectsTest {
    private static final class Taking {
        final int count;

        Taking(int count) {
            this.count = count;
        }

        @Override
        public String toString() {
            return "some";
        }
    }

    private static final class Pile {
        final int left;
        final Player mover;

        Pile(int left, Player mover) {
            this.left = left;
            this.mover = mover;
        }
    }

    /** Whoever leaves a multiple of four wins. */
    private record Subtraction(int size, boolean rotatesOrder) implements Game<Pile, Taking> {
        @Override
        public Pile start() {
            return new Pile(size, Player.FIRST);
        }

        @Override
        public List<Taking> moves(Pile pile) {
            return IntStream.rangeClosed(1, Math.min(3, pile.left))
                    .mapToObj(Taking::new)
                    .collect(Collectors.toCollection(ArrayList::new));
        }

        @Override
        public List<Taking> order(Pile pile, List<Taking> moves) {
            List<Taking> ordered = new ArrayList<>(moves);
            Collections.rotate(ordered, rotatesOrder ? 1 : 0);
            return ordered;
        }

        @Override
        public Pile play(Pile pile, Taking move) {
            return new Pile(pile.left - move.count, pile.mover.opponent());
        }

        @Override
        public Player mover(Pile pile) {
            return pile.mover;
        }

        @Override
        public long score(Pile pile) {
            return pile.mover == Player.FIRST ? -1 : 1;
        }
    }

    @AutoClose
    private final Solver solver = Solver.builder().threads(2).grainNanos(0).build();

    @ParameterizedTest
    @CsvSource({"9, false", "10, false", "11, false", "9, true", "10, true", "11, true"})
    void eachMoveHasItsOwnValueAndAProofHolds(int size, boolean rotates, @TempDir Path folder) throws Exception {
        Subtraction game = new Subtraction(size, rotates);
        assertThat(solver.solve(game).moves())
                .hasSize(3)
                .allMatch(move -> move.value().equals(Value.of(move.move().count == size % 4 ? 1 : -1)));

        Path file = folder.resolve("proof");
        solver.prove(game, game.start(), file, Options.DEFAULTS);
        assertThat(Proofs.verify(game, game.start(), file).exactValue()).hasValue(Value.of(1));
        assertThat(Proofs.open(game, game.start(), file).reply(game.start()).orElseThrow().count)
                .isEqualTo(size % 4);
    }
}
