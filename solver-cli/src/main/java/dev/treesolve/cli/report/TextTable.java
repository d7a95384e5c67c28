package dev.treesolve.cli.report;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Reports side by side, with a column for each heading that some report fills. The first is lined up on the left, and the rest on the right. */
public final class TextTable {
    private static final int ROWS_PER_FLUSH = 1024;

    private TextTable() {}

    /** Reads the rows twice and keeps none. Stops early if nobody reads the output any more. */
    public static void print(PrintWriter out, List<Report> rows) {
        Map<String, Integer> widths = new LinkedHashMap<>();
        rows.forEach(row -> cells(row).forEach((heading, cell) -> widths.merge(heading, cell.length(), Math::max)));
        widths.values().removeIf(width -> width == 0);
        widths.replaceAll((heading, width) -> Math.max(width, heading.length()));
        out.print(line(widths, heading -> heading));
        for (int row = 0; row < rows.size() && (row % ROWS_PER_FLUSH != 0 || !out.checkError()); row++) {
            Map<String, String> cells = cells(rows.get(row));
            out.print(line(widths, heading -> cells.getOrDefault(heading, "")));
        }
    }

    private static Map<String, String> cells(Report row) {
        Map<String, String> cells = new LinkedHashMap<>();
        row.lines.forEach(line -> cells.put(String.valueOf(line.heading()), line.text()));
        return cells;
    }

    private static String line(Map<String, Integer> widths, UnaryOperator<String> cellUnder) {
        StringBuilder line = new StringBuilder();
        widths.forEach((heading, width) -> {
            String cell = cellUnder.apply(heading);
            String padding = " ".repeat(width - cell.length());
            line.append(line.isEmpty() ? cell + padding : "  " + padding + cell);
        });
        return line.toString().stripTrailing() + System.lineSeparator();
    }
}
