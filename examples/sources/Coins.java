import dev.treesolve.game.Evaluation;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.List;

/**
 * The players take turns to take a coin from either end of a row. The score is the first player's lead. The game also
 * rates its unfinished positions, so it can be played when it is too long to solve.
 *
 * <pre>treesolve suggest java:examples/sources/Coins.java,count=5000 --time 200ms</pre>
 */
public record Coins(int count) implements Game<Coins.Row, Coins.End>, Evaluation<Coins.Row> {
    /** The coins from {@code left} to {@code right} are still there. */
    public record Row(int left, int right, long lead, Player mover) {}

    public enum End {
        LEFT,
        RIGHT
    }

    @Override
    public Row start() {
        return new Row(0, count - 1, 0, Player.FIRST);
    }

    @Override
    public List<End> moves(Row row) {
        return row.left > row.right ? List.of() : List.of(End.LEFT, End.RIGHT);
    }

    @Override
    public Row play(Row row, End end) {
        long coin = worth(end == End.LEFT ? row.left : row.right);
        long lead = row.mover == Player.FIRST ? row.lead + coin : row.lead - coin;
        return end == End.LEFT
                ? new Row(row.left + 1, row.right, lead, row.mover.opponent())
                : new Row(row.left, row.right - 1, lead, row.mover.opponent());
    }

    @Override
    public Player mover(Row row) {
        return row.mover;
    }

    @Override
    public long score(Row row) {
        return row.lead;
    }

    @Override
    public long estimate(Row row) {
        return row.lead;
    }

    private static long worth(int coin) {
        return 1 + coin * 7919L % 23;
    }
}
