package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.game.Game;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A proof that has merged states by their {@code equals}, as those of release 0.2.0 did, is checked all the same. */
class PartialEqualsTest {
    /** Its {@code equals} overlooks how often the second player has taken two. */
    private record Left(int count, boolean firstMoves, int greed) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Left left && left.count == count && left.firstMoves == firstMoves;
        }

        @Override
        public int hashCode() {
            return count;
        }
    }

    /** Take one or two, and the last to take wins, unless the second player has taken two so often. */
    private record Pile(boolean countsGreed, int greedThatWins) implements Game<Left, Integer> {
        @Override
        public Left start() {
            return new Left(31, true, 0);
        }

        @Override
        public List<Integer> moves(Left left) {
            return List.of(1, 2).subList(0, Math.min(2, left.count));
        }

        @Override
        public Left play(Left left, Integer taken) {
            int greed = left.greed + (countsGreed && !left.firstMoves ? taken - 1 : 0);
            return new Left(left.count - taken, !left.firstMoves, greed);
        }

        @Override
        public Player mover(Left left) {
            return left.firstMoves ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Left left) {
            return left.firstMoves || left.greed == greedThatWins ? -1 : 1;
        }

        @Override
        public boolean hasMargins() {
            return false;
        }
    }

    private Path proof;

    @BeforeEach
    void proveWithoutTheOverlookedField(@TempDir Path folder) throws IOException {
        proof = folder.resolve("proof");
        Pile pile = new Pile(false, -1);
        try (Solver solver = Solver.builder().threads(1).build()) {
            solver.prove(pile, pile.start(), proof, Options.DEFAULTS);
        }
    }

    @Test
    void itHoldsIfWhatIsOverlookedDoesNotMatter() throws Exception {
        Pile pile = new Pile(true, -1);
        assertThat(Proofs.verify(pile, pile.start(), proof).exactValue()).hasValue(Value.of(1));
    }

    @Test
    void itFailsIfWhatIsOverlookedDecidesTheGame() {
        Pile pile = new Pile(true, 5);
        assertThatThrownBy(() -> Proofs.verify(pile, pile.start(), proof)).isInstanceOf(WrongProofException.class);
    }
}
