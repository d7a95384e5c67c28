package dev.treesolve.games.connect4;

import dev.treesolve.game.BoardInRowsException;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Cursor;
import dev.treesolve.games.common.Choice;
import dev.treesolve.games.lines.Grid;
import dev.treesolve.games.lines.LineGame;
import dev.treesolve.games.lines.Stones;
import dev.treesolve.rules.PositionLines;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Connect Four. Moves are the open columns from the left, named 1 to 9, or from 0, and then by letters. */
public final class Connect4 extends LineGame {
    private static final int MAX_BITS = 128;

    /** The squares of a drawn board's row. One of digits alone must show that 0 is an empty square, and no column. */
    private static final Pattern ROW = Pattern.compile("(?i)(?=.*([^-\\d]|--|000))[-._*·xory012]+");

    private static final Pattern ROW_MARKS = Pattern.compile("[\\s|\\[\\]']");

    /** Null if the board is larger than a word. */
    private final Connect4Cursor.@Nullable Layout layout;

    private Connect4(Spec spec, Grid grid, int firstColumn) {
        super(
                spec,
                grid,
                IntStream.range(0, grid.width)
                        .mapToObj(column -> new Choice(
                                column, Integer.toString(column + firstColumn, Character.MAX_RADIX), "column "))
                        .toList());
        this.layout = Connect4Board.suits(grid) ? new Connect4Cursor.Layout(grid) : null;
    }

    public static LineGame of(Spec spec) {
        spec.allowOnly("width", "height", "moves", "first-column");
        int width = (int) spec.integer("width", 7, 1, Character.MAX_RADIX - 1);
        int height = (int) spec.integer("height", 6, 1, MAX_BITS - 1);
        int bits = width * (height + 1);
        if (bits > MAX_BITS) {
            throw spec.refusal("the board must fit 128 bits, but width * (height + 1) is " + bits);
        }
        int firstColumn = (int) spec.integer("first-column", 1, 0, 1);
        Spec stored = firstColumn == 1 ? spec : countingFromOne(spec, width, height);
        return new Connect4(stored, new Grid(width, height, height + 1, 4), firstColumn).startingAt(spec);
    }

    /** A table keeps its game's spec, and must be the same file however its maker counted the columns. */
    private static Spec countingFromOne(Spec spec, int width, int height) {
        String moves = spec.parsed("moves", "", text -> text)
                .chars()
                .map(name -> Character.digit(name, Character.MAX_RADIX))
                .filter(column -> column >= 0)
                .mapToObj(column -> Integer.toString(column + 1, Character.MAX_RADIX))
                .collect(Collectors.joining());
        return new Spec("connect4:width=" + width + ",height=" + height + (moves.isEmpty() ? "" : ",moves=" + moves));
    }

    @Override
    public String positionIn(String line) {
        String text = PositionLines.withoutCellMarks(line);
        String moves = PositionLines.firstWord(text);
        if (isRow(text)) {
            throw new BoardInRowsException("the columns played, 4453");
        }
        // So early in a game no win is near, and two digits are more likely to be the next two moves.
        int highestScore = Math.min(moves.length() <= 2 ? 9 : grid.area(), (grid.area() + 1 - moves.length()) / 2);
        return PositionLines.cut(this, text, "", highestScore);
    }

    /** A row's squares may be digits, so a line that can be played is not taken for one. */
    private boolean isRow(String text) {
        String squares = ROW_MARKS.matcher(text).replaceAll("");
        return squares.length() == grid.width
                && ROW.matcher(squares).matches()
                && !PositionLines.isLegal(this, squares);
    }

    @Override
    public Optional<Cursor<Choice>> cursor(Stones stones) {
        return Optional.of(
                layout != null ? new Connect4Cursor(this, layout, stones) : new LargeConnect4Cursor(this, stones));
    }

    @Override
    public Optional<Codec<Stones>> codec() {
        return Optional.of(Connect4Codec.suits(grid) ? new Connect4Codec(grid, start()) : codecOfEmptySquares(true));
    }

    /** Pascal Pons' score: for a win, one more than the stones that the winner could still have played. */
    @Override
    public OptionalLong moverScore(Stones stones, long value, OptionalInt remoteness) {
        long sign = stones.mover() == Player.FIRST ? value : -value;
        if (remoteness.isEmpty()) {
            return OptionalLong.of(sign);
        }
        return OptionalLong.of(sign * ((grid.area() + 2 - stones.count() - remoteness.getAsInt()) / 2));
    }

    @Override
    protected int target(Stones stones, Choice move) {
        for (int row = 0; row < grid.height; row++) {
            if (!stones.cover(grid.square(move.code(), row))) {
                return grid.square(move.code(), row);
            }
        }
        return -1;
    }

    @Override
    protected List<String> split(String moves) {
        return moves.codePoints().mapToObj(Character::toString).toList();
    }

    @Override
    protected String hintFor(String unknownMove) {
        return unknownMove.equals("0") ? "; if your columns count from 0, give --first-column 0" : "";
    }

    @Override
    protected String whyBlocked(Choice move) {
        return "the column is full";
    }
}
