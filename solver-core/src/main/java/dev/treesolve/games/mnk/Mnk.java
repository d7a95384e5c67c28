package dev.treesolve.games.mnk;

import dev.treesolve.game.BoardInRowsException;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Cursor;
import dev.treesolve.games.common.Choice;
import dev.treesolve.games.common.Squares;
import dev.treesolve.games.lines.Grid;
import dev.treesolve.games.lines.LineGame;
import dev.treesolve.games.lines.Stones;
import dev.treesolve.rules.PositionLines;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The m,n,k-game, such as tic-tac-toe. Moves are the empty squares, row by row from a1. */
public final class Mnk extends LineGame {
    private static final int LETTERS = 26;
    private static final Pattern BOARD = Pattern.compile("(?i)[-._xo/|]+");

    /** For each symmetry of the board, where each square goes. */
    final int[][] symmetries;

    private Mnk(Spec spec, Grid grid) {
        super(
                spec,
                grid,
                IntStream.range(0, grid.area())
                        .mapToObj(index -> Choice.square(
                                grid.square(index % grid.width, index / grid.width),
                                index % grid.width,
                                index / grid.width))
                        .toList());
        this.symmetries = new int[grid.width == grid.height ? 8 : 4][grid.area()];
        for (int symmetry = 0; symmetry < symmetries.length; symmetry++) {
            for (int square = 0; square < grid.area(); square++) {
                int column = (symmetry & 1) == 0 ? square / grid.height : grid.width - 1 - square / grid.height;
                int row = (symmetry & 2) == 0 ? square % grid.height : grid.height - 1 - square % grid.height;
                symmetries[symmetry][square] = symmetry < 4 ? grid.square(column, row) : row * grid.stride + column;
            }
        }
    }

    public static LineGame ticTacToe(Spec spec) {
        spec.allowOnly("moves", "position");
        return new Mnk(spec, new Grid(3, 3, 3, 3)).startingAt(spec);
    }

    public static LineGame of(Spec spec) {
        spec.allowOnly("width", "height", "k", "moves", "position");
        int width = (int) spec.integer("width", 4, 1, LETTERS);
        int height = (int) spec.integer("height", 4, 1, Long.SIZE);
        if (width * height > Long.SIZE) {
            throw spec.refusal("the board must fit 128 bits, so it has at most 64 squares, not " + width * height);
        }
        return new Mnk(spec, new Grid(width, height, height, (int) spec.integer("k", 3, 1, Long.SIZE)))
                .startingAt(spec);
    }

    @Override
    public Optional<Cursor<Choice>> cursor(Stones stones) {
        return Optional.of(new MnkCursor(this, stones));
    }

    @Override
    public Optional<Codec<Stones>> codec() {
        return Optional.of(codecOfEmptySquares(false));
    }

    /** Reads moves, or a board such as {@code XX-OO----}: the squares row by row from a1. */
    @Override
    public Stones position(String text) {
        String squares = text.replaceAll("[\\s/|]", "").toUpperCase(Locale.ROOT);
        if (text.equals("-") || !BOARD.matcher(squares).matches()) {
            return super.position(text);
        }
        if (squares.length() != grid.area()) {
            throw new InvalidInputException("this board has " + grid.area() + " squares, not " + squares.length());
        }
        Squares first = squaresOf('X', squares);
        Squares second = squaresOf('O', squares);
        int lead = first.size() - second.size();
        String ifOBegan = lead == 0 || lead == -1 ? "; if O began, " + swapTheMarks(squares) : "";
        if (lead != 0 && lead != 1) {
            throw new InvalidInputException("it cannot arise: X moves first, but there are " + first.size() + " X and "
                    + second.size() + " O" + ifOBegan);
        }
        if (grid.position(lead == 0 ? first : second, Squares.NONE).won()) {
            throw new InvalidInputException(
                    "it cannot arise: play went on after " + (lead == 0 ? "X" : "O") + " had won" + ifOBegan);
        }
        return grid.position(first, second);
    }

    /** A board may have blanks between its rows or squares, and its mover after them. */
    @Override
    public String positionIn(String line) {
        String text = PositionLines.withoutCellMarks(line);
        List<String> words = Stream.of(text.split("\\s+"))
                .takeWhile(BOARD.asMatchPredicate())
                .toList();
        String board = String.join("", words);
        int squares = countSquares(board);
        if (squares <= 1) {
            return PositionLines.cut(this, text, "/", 1);
        }
        if (squares == grid.width && grid.height > 1) {
            throw new BoardInRowsException(String.join("/", Collections.nCopies(grid.height, "-".repeat(grid.width))));
        }
        if (squares == grid.area() + 1 && words.get(words.size() - 1).matches("(?i)[xo]")) {
            return withoutMover(board);
        }
        return squares > grid.area() && countSquares(words.get(0)) == grid.area() ? words.get(0) : board;
    }

    /** With as many X as O on the board, an O after it is either the mover, in a game that O began, or a remark. */
    private String withoutMover(String boardAndMover) {
        String board = boardAndMover.substring(0, boardAndMover.length() - 1);
        if (boardAndMover.matches("(?i).*o") && position(board).mover() == Player.FIRST) {
            throw new InvalidInputException("the O after this board has two readings: if O began and is to move, "
                    + swapTheMarks(board) + "; if it is a remark, put # before it");
        }
        return board;
    }

    private static int countSquares(String board) {
        return board.replaceAll("[/|]", "").length();
    }

    private static String swapTheMarks(String board) {
        return "swap the marks: "
                + board.toLowerCase(Locale.ROOT).replace('x', 'O').replace('o', 'X');
    }

    private Squares squaresOf(char player, String board) {
        Squares squares = Squares.NONE;
        for (int index = board.indexOf(player); index >= 0; index = board.indexOf(player, index + 1)) {
            squares = squares.with(choice(index).code());
        }
        return squares;
    }

    @Override
    protected int target(Stones stones, Choice move) {
        return stones.cover(move.code()) ? -1 : move.code();
    }

    @Override
    protected List<String> split(String moves) {
        return List.of(moves.split("/", -1));
    }

    @Override
    protected String whyBlocked(Choice move) {
        return "the square is taken";
    }
}
