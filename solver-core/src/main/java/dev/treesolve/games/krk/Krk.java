package dev.treesolve.games.krk;

import dev.treesolve.game.Codec;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.games.common.Choice;
import dev.treesolve.rules.PositionLines;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chess with a white king and rook against a black king, and no rule of fifty moves. White is the first player. Squares
 * count from 0 at a1, rank by rank. A position is its own code.
 */
public final class Krk extends BuiltInGame<Krk.Men, Krk.Step> implements Codec<Krk.Men> {
    private static final int[][] DIRECTIONS = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    private static final int STRAIGHT_DIRECTIONS = 4;
    private static final int OFF_THE_BOARD = -1;
    private static final int CODES = 1 << 19;

    /** Stands for every position with two bare kings. */
    private static final Men ROOK_TAKEN = new Men(0, 0, 0, Player.FIRST);

    record Men(int whiteKing, int rook, int blackKing, Player mover) {}

    /** A move of {@code K}ing or {@code R}ook. */
    record Step(char piece, int to) {
        @Override
        public String toString() {
            return piece + Choice.square(to, to % 8, to / 8).name();
        }
    }

    private final Men start;

    public Krk(Spec spec) {
        super(spec);
        spec.allowOnly("position");
        this.start = spec.parsed("position", "a1/b3/c2/b", this::position);
    }

    @Override
    public Men start() {
        return start;
    }

    @Override
    public List<Step> moves(Men men) {
        List<Step> moves = new ArrayList<>();
        if (men.equals(ROOK_TAKEN)) {
            return moves;
        }
        boolean white = men.mover == Player.FIRST;
        for (int direction = 0; direction < DIRECTIONS.length; direction++) {
            int to = next(white ? men.whiteKing : men.blackKing, direction);
            if (to != OFF_THE_BOARD
                    && !touch(to, white ? men.blackKing : men.whiteKing)
                    && (white ? to != men.rook : !rookAttacks(men, to))) {
                moves.add(new Step('K', to));
            }
        }
        for (int direction = 0; white && direction < STRAIGHT_DIRECTIONS; direction++) {
            for (int to = next(men.rook, direction);
                    to != OFF_THE_BOARD && to != men.whiteKing;
                    to = next(to, direction)) {
                moves.add(new Step('R', to));
            }
        }
        return moves;
    }

    @Override
    public Men play(Men men, Step move) {
        if (men.mover == Player.SECOND) {
            return move.to == men.rook ? ROOK_TAKEN : new Men(men.whiteKing, men.rook, move.to, Player.FIRST);
        }
        return move.piece == 'K'
                ? new Men(move.to, men.rook, men.blackKing, Player.SECOND)
                : new Men(men.whiteKing, move.to, men.blackKing, Player.SECOND);
    }

    @Override
    public Player mover(Men men) {
        return men.mover;
    }

    @Override
    public long score(Men finished) {
        return rookAttacks(finished, finished.blackKing) ? 1 : 0;
    }

    @Override
    public boolean hasMargins() {
        return false;
    }

    @Override
    public Optional<Codec<Men>> codec() {
        return Optional.of(this);
    }

    @Override
    public Men position(String text) {
        Matcher fen = Fen.FIELDS.matcher(text);
        Men men = fen.matches() ? Fen.read(fen) : readSquares(text);
        String fault = fault(men);
        if (fault != null) {
            throw new InvalidInputException("it cannot arise: " + fault);
        }
        return men;
    }

    @Override
    public String positionIn(String line) {
        String text = PositionLines.withoutCellMarks(line);
        Matcher fen = Fen.FIELDS.matcher(text);
        return fen.lookingAt() ? fen.group() : PositionLines.firstWord(text);
    }

    @Override
    public long encode(Men men) {
        return (men.mover == Player.FIRST ? 0 : 1L << 18) + 4096L * men.whiteKing + 64L * men.blackKing + men.rook;
    }

    @Override
    public Men decode(long code) {
        int bits = (int) code;
        return new Men(bits >> 12 & 63, bits & 63, bits >> 6 & 63, bits >> 18 == 0 ? Player.FIRST : Player.SECOND);
    }

    @Override
    public Stream<Men> otherStarts() {
        return LongStream.range(0, CODES).mapToObj(this::decode).filter(men -> fault(men) == null);
    }

    private static Men readSquares(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (!lower.matches("([a-h][1-8]/){3}[wb]")) {
            throw new InvalidInputException(
                    "a position is a FEN, or the white king, the rook, the black king and the mover, such as a1/b3/c2/b, not '"
                            + text + "'");
        }
        return new Men(
                square(lower, 0),
                square(lower, 3),
                square(lower, 6),
                lower.endsWith("w") ? Player.FIRST : Player.SECOND);
    }

    private static @Nullable String fault(Men men) {
        if (men.rook == men.whiteKing || men.rook == men.blackKing || men.whiteKing == men.blackKing) {
            return "two men share a square";
        }
        if (touch(men.whiteKing, men.blackKing)) {
            return "the kings touch";
        }
        return men.mover == Player.FIRST && rookAttacks(men, men.blackKing)
                ? "Black is in check, but White is to move"
                : null;
    }

    /** The black king casts no shadow, since it cannot escape along the line of a check. */
    private static boolean rookAttacks(Men men, int square) {
        boolean sameFile = square % 8 == men.rook % 8;
        boolean sameRank = square / 8 == men.rook / 8;
        boolean shielded = (men.whiteKing - men.rook) * (men.whiteKing - square) < 0
                && (sameRank || men.whiteKing % 8 == square % 8);
        return sameFile != sameRank && !shielded;
    }

    private static boolean touch(int one, int other) {
        return Math.abs(one % 8 - other % 8) <= 1 && Math.abs(one / 8 - other / 8) <= 1;
    }

    private static int next(int square, int direction) {
        int file = square % 8 + DIRECTIONS[direction][0];
        int rank = square / 8 + DIRECTIONS[direction][1];
        return ((file | rank) & ~7) == 0 ? 8 * rank + file : OFF_THE_BOARD;
    }

    private static int square(String text, int at) {
        return 8 * (text.charAt(at + 1) - '1') + text.charAt(at) - 'a';
    }
}
