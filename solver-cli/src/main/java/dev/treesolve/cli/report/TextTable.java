package dev.treesolve.cli.report;

import java.io.PrintWriter;
import java.util.List;

/** Columns of text: the first lined up on the left, and the rest on the right. */
public final class TextTable {
    private static final int ROWS_PER_FLUSH = 1024;

    private TextTable() {}

    /** Reads the rows twice and keeps none. Stops early if nobody reads the output any more. */
    public static void print(PrintWriter out, List<String> headings, List<List<String>> rows) {
        int[] widths = headings.stream().mapToInt(String::length).toArray();
        for (List<String> cells : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], cells.get(column).length());
            }
        }
        out.print(line(headings, widths));
        for (int row = 0; row < rows.size() && (row % ROWS_PER_FLUSH != 0 || !out.checkError()); row++) {
            out.print(line(rows.get(row), widths));
        }
        out.flush();
    }

    private static String line(List<String> cells, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String padding = " ".repeat(widths[column] - cells.get(column).length());
            line.append(column == 0 ? cells.get(0) + padding : "  " + padding + cells.get(column));
        }
        return line.toString().stripTrailing() + System.lineSeparator();
    }
}
