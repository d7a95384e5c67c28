package dev.treesolve.games.othello;

import dev.treesolve.game.Cursor;
import dev.treesolve.games.common.Choice;
import dev.treesolve.games.common.Ranking;
import dev.treesolve.rules.KeepsTurn;
import dev.treesolve.tree.Player;
import java.util.Arrays;

/** Othello on bitboards. It tries first the moves that leave the fewest replies, and bounds a game by its stable discs. */
final class OthelloCursor implements Cursor<Choice>, KeepsTurn {
    private static final int FEWEST_EMPTIES_REMEMBERED = 7;
    private static final int FEWEST_EMPTIES_BOUNDED = 6;
    private static final int FEWEST_EMPTIES_ORDERED = 5;

    // What a move's promise is made of. These were fitted to the nodes searched, and cannot change a result.
    private static final int REPLY = -16;
    private static final int CORNER_REPLY = -14;
    private static final int CORNER = 12;
    private static final int BESIDE_AN_EMPTY_CORNER = -12;
    private static final int OPENING = -1;
    private static final int ODD_REGION = 4;

    /** Keys fold symmetries only up to so many discs. Later, a position and its mirror image seldom both come up. */
    private static final int DISCS_FOLDED = 10;

    private static final int MAX_MOVES = 64;

    /** A position on the path, from its mover's side. */
    private static final class Ply {
        long own;
        long other;
        int lower;
        int upper;
        final int[] moves = new int[MAX_MOVES];
    }

    private final int size;
    private final long squares;
    private final long corners;
    private final long[] quadrants = new long[64];
    private final int firstMovesAt;
    private final Ply[] path;
    private int depth;

    OthelloCursor(Othello.Discs start) {
        this.size = start.size();
        this.squares = OthelloBoard.squares(size);
        this.corners = OthelloBoard.corners(size);
        for (int square = 0; square < quadrants.length; square++) {
            int half = size / 2;
            quadrants[square] =
                    OthelloBoard.squares(half) << ((square % 8 < half ? 0 : half) + (square / 8 < half ? 0 : 8 * half));
        }
        this.firstMovesAt = start.mover() == Player.FIRST ? 0 : 1;
        // Each move may follow a pass.
        this.path = new Ply[2 * Long.bitCount(start.empty()) + 1];
        Arrays.setAll(path, index -> new Ply());
        enter(start.own(), start.other());
    }

    @Override
    public int findMoves() {
        Ply ply = path[depth];
        long empty = squares ^ ply.own ^ ply.other;
        long legal = OthelloBoard.moves(ply.own, ply.other, empty);
        if (legal == 0) {
            ply.moves[0] = Othello.PASS;
            return OthelloBoard.moves(ply.other, ply.own, empty) == 0 ? 0 : 1;
        }
        boolean thorough = Long.bitCount(empty) >= FEWEST_EMPTIES_ORDERED && Long.bitCount(legal) > 1;
        int count = 0;
        for (; legal != 0; legal &= legal - 1) {
            int square = Long.numberOfTrailingZeros(legal);
            // The last move in a region tends to be the one that counts.
            int promise = ODD_REGION * (Long.bitCount(empty & quadrants[square]) & 1);
            Ranking.insert(ply.moves, 0, count++, thorough ? promise + promise(ply, square, empty) : promise, square);
        }
        return count;
    }

    @Override
    public void play(int index) {
        Ply from = path[depth++];
        int square = Ranking.square(from.moves[index]);
        if (square == Othello.PASS) {
            enter(/* own= */ from.other, /* other= */ from.own);
        } else {
            long flips = OthelloBoard.flips(from.own, from.other, square);
            enter(from.other ^ flips, from.own | flips | 1L << square);
        }
    }

    @Override
    public void undo() {
        depth--;
    }

    @Override
    public Choice move(int index) {
        return Othello.choice(Ranking.square(path[depth].moves[index]));
    }

    @Override
    public Player mover() {
        return firstMoves() ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long score() {
        Ply ply = path[depth];
        int margin = OthelloBoard.margin(ply.own, ply.other, squares ^ ply.own ^ ply.other);
        return firstMoves() ? margin : -margin;
    }

    @Override
    public long lowerBound() {
        return firstMoves() ? path[depth].lower : -path[depth].upper;
    }

    @Override
    public long upperBound() {
        return firstMoves() ? path[depth].upper : -path[depth].lower;
    }

    /** Squares off a small board are set in both words, which tells the sizes apart. */
    @Override
    public boolean key(long[] words) {
        Ply ply = path[depth];
        long own = ply.own;
        long other = ply.other;
        for (int symmetry = 1; symmetry < 8 && Long.bitCount(own | other) <= DISCS_FOLDED; symmetry++) {
            long ownImage = OthelloBoard.image(ply.own, symmetry, size);
            long otherImage = OthelloBoard.image(ply.other, symmetry, size);
            if (ownImage < own || (ownImage == own && otherImage < other)) {
                own = ownImage;
                other = otherImage;
            }
        }
        words[0] = own | ~squares;
        words[1] = other | ~squares;
        return true;
    }

    @Override
    public boolean isWorthRemembering() {
        return Long.bitCount(squares ^ path[depth].own ^ path[depth].other) >= FEWEST_EMPTIES_REMEMBERED;
    }

    private boolean firstMoves() {
        return (depth & 1) == firstMovesAt;
    }

    private void enter(long own, long other) {
        Ply ply = path[depth];
        ply.own = own;
        ply.other = other;
        long empty = squares ^ own ^ other;
        if (Long.bitCount(empty) == 1) {
            ply.lower = marginAfterLastMove(own, other, empty);
            ply.upper = ply.lower;
            return;
        }
        boolean bounded = Long.bitCount(empty) >= FEWEST_EMPTIES_BOUNDED && ((own | other) & corners) != 0;
        long stable = bounded ? stable(own, other, empty) : 0;
        ply.lower = 2 * Long.bitCount(own & stable) - size * size;
        ply.upper = size * size - 2 * Long.bitCount(other & stable);
    }

    private static int marginAfterLastMove(long own, long other, long empty) {
        int square = Long.numberOfTrailingZeros(empty);
        long flips = OthelloBoard.flips(own, other, square);
        if (flips != 0) {
            return OthelloBoard.margin(own | flips | empty, other ^ flips, 0);
        }
        flips = OthelloBoard.flips(other, own, square);
        return flips == 0
                ? OthelloBoard.margin(own, other, empty)
                : OthelloBoard.margin(own ^ flips, other | flips | empty, 0);
    }

    /** A disc can never be turned if, on each axis, its line is full or it is beside the edge or a stable friend. */
    private long stable(long own, long other, long empty) {
        long rows = OthelloBoard.inFullLines(empty, 0);
        long columns = OthelloBoard.inFullLines(empty, 1);
        long rising = OthelloBoard.inFullLines(empty, 2);
        long falling = OthelloBoard.inFullLines(empty, 3);
        return stable(own, rows, columns, rising, falling) | stable(other, rows, columns, rising, falling);
    }

    private long stable(long discs, long rows, long columns, long rising, long falling) {
        long stable = 0;
        for (long before = -1; stable != before; ) {
            before = stable;
            long firm = stable | ~squares;
            stable = discs
                    & (rows | OthelloBoard.beside(firm, 0))
                    & (columns | OthelloBoard.beside(firm, 1))
                    & (rising | OthelloBoard.beside(firm, 2))
                    & (falling | OthelloBoard.beside(firm, 3));
        }
        return stable;
    }

    private int promise(Ply ply, int square, long emptyBefore) {
        long disc = 1L << square;
        long flips = OthelloBoard.flips(ply.own, ply.other, square);
        long own = ply.own | flips | disc;
        long empty = emptyBefore ^ disc;
        long replies = OthelloBoard.moves(ply.other ^ flips, own, empty);
        return REPLY * Long.bitCount(replies)
                + CORNER_REPLY * Long.bitCount(replies & corners)
                + CORNER * Long.bitCount(disc & corners)
                + BESIDE_AN_EMPTY_CORNER * Long.bitCount(disc & OthelloBoard.neighbours(corners & empty))
                + OPENING * Long.bitCount(OthelloBoard.neighbours(own) & empty);
    }
}
