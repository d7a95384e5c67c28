import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Hex, without the swap rule: the first player joins top and bottom, and the second left and right.
 *
 * <pre>treesolve solve java:examples/sources/Hex.java,size=3,moves=a1 --all-moves</pre>
 */
public record Hex(int size) implements Game<Hex.Board, Hex.Cell>, Codec<Hex.Board> {
    /** Each player's stones, a bit for each cell, row by row. */
    public record Board(int first, int second) {}

    /** A move. Its {@code toString} is its name on the command line. */
    public record Cell(int column, int row) {
        @Override
        public String toString() {
            return (char) ('a' + column) + String.valueOf(row + 1);
        }
    }

    public Hex {
        if (size < 1 || size > 5) {
            throw new IllegalArgumentException("size must be from 1 to 5");
        }
    }

    /** Gives the keys their defaults. */
    public Hex() {
        this(3);
    }

    @Override
    public Board start() {
        return new Board(0, 0);
    }

    @Override
    public List<Cell> moves(Board board) {
        List<Cell> moves = new ArrayList<>();
        if (score(board) == 0) {
            for (int cell = 0; cell < size * size; cell++) {
                if (((board.first | board.second) & 1 << cell) == 0) {
                    moves.add(new Cell(cell % size, cell / size));
                }
            }
        }
        return moves;
    }

    @Override
    public Board play(Board board, Cell cell) {
        int stone = 1 << (cell.row * size + cell.column);
        return mover(board) == Player.FIRST
                ? new Board(board.first | stone, board.second)
                : new Board(board.first, board.second | stone);
    }

    @Override
    public Player mover(Board board) {
        return Integer.bitCount(board.first | board.second) % 2 == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long score(Board board) {
        int top = (1 << size) - 1;
        int left = ((1 << size * size) - 1) / top;
        if ((joinedTo(top, board.first, left) & top << size * (size - 1)) != 0) {
            return 1;
        }
        return (joinedTo(left, board.second, left) & left << (size - 1)) != 0 ? -1 : 0;
    }

    // The rest is optional. A key makes a search far faster, and a codec allows a table.

    @Override
    public boolean hasMargins() {
        return false;
    }

    @Override
    public Long key(Board board) {
        return encode(board);
    }

    @Override
    public Optional<Codec<Board>> codec() {
        return Optional.of(this);
    }

    @Override
    public long encode(Board board) {
        return (long) board.first << 32 | board.second;
    }

    @Override
    public Board decode(long code) {
        return new Board((int) (code >>> 32), (int) code);
    }

    @Override
    public boolean hasLevels() {
        return true;
    }

    /** Returns the stones that are connected to an edge. */
    private int joinedTo(int edge, int stones, int leftColumn) {
        int joined = edge & stones;
        for (int before = 0; joined != before; ) {
            before = joined;
            int canGoLeft = joined & ~leftColumn;
            int canGoRight = joined & ~(leftColumn << (size - 1));
            int straight = joined << size | joined >>> size | canGoLeft >>> 1 | canGoRight << 1;
            int slanted = canGoLeft << (size - 1) | canGoRight >>> (size - 1);
            joined |= (straight | slanted) & stones;
        }
        return joined;
    }
}
