import dev.treesolve.game.Chance;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Shut the Box, for one player: roll two dice, and shut any open tiles that add up to the roll. The value is the chance of
 * shutting them all.
 *
 * <pre>
 * treesolve solve java:examples/sources/ShutTheBox.java
 * treesolve solve java:examples/sources/ShutTheBox.java,moves=9 --all-moves
 * </pre>
 */
public final class ShutTheBox implements Game<ShutTheBox.Box, ShutTheBox.Move>, Chance<ShutTheBox.Box> {
    private static final int ALL_TILES = 0b11_1111_1110;
    private static final int UNROLLED = 0;
    private static final List<Move> ROLLS =
            IntStream.rangeClosed(2, 12).mapToObj(roll -> new Move(roll, 0)).toList();
    private static final List<Long> WAYS_TO_ROLL = List.of(1L, 2L, 3L, 4L, 5L, 6L, 5L, 4L, 3L, 2L, 1L);

    /** Bit n of {@code open} is set while tile n is open. */
    public record Box(int open, int roll) {}

    /** A roll, such as {@code 9}, or the tiles to shut, such as {@code 4+5}. */
    public record Move(int roll, int shut) {
        @Override
        public String toString() {
            BitSet tiles = BitSet.valueOf(new long[] {shut});
            return shut == 0
                    ? String.valueOf(roll)
                    : tiles.stream().mapToObj(String::valueOf).collect(Collectors.joining("+"));
        }
    }

    @Override
    public Box start() {
        return new Box(ALL_TILES, UNROLLED);
    }

    @Override
    public List<Move> moves(Box box) {
        if (box.roll() == UNROLLED) {
            return box.open() == 0 ? List.of() : ROLLS;
        }
        List<Move> choices = new ArrayList<>();
        for (int shut = box.open(); shut != 0; shut = (shut - 1) & box.open()) {
            if (sum(shut) == box.roll()) {
                choices.add(new Move(UNROLLED, shut));
            }
        }
        return choices;
    }

    @Override
    public List<Long> weights(Box box) {
        return box.roll() == UNROLLED ? WAYS_TO_ROLL : List.of();
    }

    @Override
    public Box play(Box box, Move move) {
        return new Box(box.open() & ~move.shut(), move.roll());
    }

    @Override
    public Player mover(Box box) {
        return Player.FIRST;
    }

    @Override
    public long score(Box box) {
        return box.open() == 0 ? 1 : 0;
    }

    private static int sum(int tiles) {
        return tiles == 0 ? 0 : Integer.numberOfTrailingZeros(tiles) + sum(tiles & (tiles - 1));
    }
}
