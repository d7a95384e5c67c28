package dev.treesolve.cli.report;

import java.io.PrintWriter;

/** What came of a question about a tree or a position, in each of the forms that are printed. */
public interface Printable {
    /** Adds this report's keys. */
    JsonObject json(JsonObject json);

    void print(PrintWriter out);

    /** Returns the answer as it stands in a list of positions. */
    String listed(String position);
}
