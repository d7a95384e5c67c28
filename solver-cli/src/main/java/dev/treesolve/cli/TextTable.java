package dev.treesolve.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Columns of text: the first lined up on the left, and the rest on the right. */
final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final int[] widths;

    TextTable(List<String> headings) {
        widths = new int[headings.size()];
        add(headings);
    }

    void add(List<String> cells) {
        rows.add(cells);
        for (int column = 0; column < widths.length; column++) {
            widths[column] = Math.max(widths[column], cells.get(column).length());
        }
    }

    void print(PrintWriter out) {
        for (List<String> cells : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - cells.get(column).length());
                line.append(column == 0 ? cells.get(0) + padding : "  " + padding + cells.get(column));
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
