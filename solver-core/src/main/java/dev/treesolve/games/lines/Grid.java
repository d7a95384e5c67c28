package dev.treesolve.games.lines;

import dev.treesolve.games.common.Squares;
import dev.treesolve.tree.Player;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A board on which so many stones in a row win. Square {@code column * stride + row} counts from 0.
 *
 * <p>Threading: immutable.
 */
public final class Grid {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    public final int width;
    public final int height;
    public final int stride;
    final int run;
    final List<Squares> lines;

    private final List<List<Squares>> linesThrough;

    public Grid(int width, int height, int stride, int run) {
        this.width = width;
        this.height = height;
        this.stride = stride;
        this.run = run;
        this.lines = findLines();
        this.linesThrough = IntStream.range(0, width * stride)
                .mapToObj(square ->
                        lines.stream().filter(line -> line.has(square)).toList())
                .toList();
    }

    public int area() {
        return width * height;
    }

    public int square(int column, int row) {
        return column * stride + row;
    }

    public int linesThrough(int square) {
        return linesThrough.get(square).size();
    }

    /** Returns the position after the mover takes an empty square. */
    Stones place(Stones stones, int square) {
        boolean firstMoves = stones.mover() == Player.FIRST;
        Squares own = (firstMoves ? stones.first() : stones.second()).with(square);
        boolean won = false;
        for (Squares line : linesThrough.get(square)) {
            won |= own.hasAll(line);
        }
        return firstMoves ? new Stones(own, stones.second(), won) : new Stones(stones.first(), own, won);
    }

    /** Returns the position that has these stones. */
    public Stones position(Squares first, Squares second) {
        return new Stones(first, second, lines.stream().anyMatch(line -> first.hasAll(line) || second.hasAll(line)));
    }

    private List<Squares> findLines() {
        Set<Squares> found = new LinkedHashSet<>();
        for (int[] step : DIRECTIONS) {
            for (int start = 0; start < area(); start++) {
                int column = start / height;
                int row = start % height;
                Squares line = Squares.NONE;
                for (; line.size() < run && column < width && row >= 0 && row < height; row += step[1]) {
                    line = line.with(square(column, row));
                    column += step[0];
                }
                if (line.size() == run) {
                    found.add(line);
                }
            }
        }
        return List.copyOf(found);
    }
}
