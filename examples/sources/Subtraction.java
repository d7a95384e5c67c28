import dev.treesolve.game.Cursor;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.Optional;

/**
 * Each player takes one to three stones from a pile, and the last to take wins. The game shows how to write a cursor.
 *
 * <pre>treesolve solve java:examples/sources/Subtraction.java,stones=1003</pre>
 */
public record Subtraction(int stones) implements Game<Subtraction.Pile, Integer> {
    private static final List<Integer> TAKES = List.of(1, 2, 3);

    public record Pile(int left, Player mover) {}

    @Override
    public Pile start() {
        return new Pile(stones, Player.FIRST);
    }

    @Override
    public List<Integer> moves(Pile pile) {
        return TAKES.subList(0, Math.min(TAKES.size(), pile.left));
    }

    @Override
    public Pile play(Pile pile, Integer taken) {
        return new Pile(pile.left - taken, pile.mover.opponent());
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
    public Optional<Cursor<Integer>> cursor(Pile pile) {
        return Optional.of(new PileCursor(pile));
    }

    private static final class PileCursor implements Cursor<Integer> {
        /** The stones that are left at each ply, so that to undo a move is to step back. */
        private final int[] left;

        private final Player firstMover;
        private int ply;

        PileCursor(Pile pile) {
            left = new int[pile.left + 1];
            left[0] = pile.left;
            firstMover = pile.mover;
        }

        @Override
        public int findMoves() {
            return Math.min(TAKES.size(), left[ply]);
        }

        @Override
        public Integer move(int index) {
            return TAKES.get(index);
        }

        @Override
        public void play(int index) {
            left[ply + 1] = left[ply] - move(index);
            ply++;
        }

        @Override
        public void undo() {
            ply--;
        }

        @Override
        public Player mover() {
            return ply % 2 == 0 ? firstMover : firstMover.opponent();
        }

        @Override
        public long score() {
            return mover() == Player.FIRST ? -1 : 1;
        }

        @Override
        public boolean key(long[] words) {
            words[0] = left[ply];
            words[1] = 0;
            return true;
        }
    }
}
