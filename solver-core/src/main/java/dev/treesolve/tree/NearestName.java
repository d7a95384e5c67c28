package dev.treesolve.tree;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds what a mistyped name was meant to be, for the message of an {@link InvalidInputException}. */
public final class NearestName {
    private NearestName() {}

    /** Returns a message such as {@code unknown key 'dpeth': did you mean 'depth'? The choices are ...}. */
    public static String complaint(String what, String typed, Collection<String> known) {
        String guess =
                find(typed, known).map(name -> ": did you mean '" + name + "'?").orElse(".");
        return "unknown " + what + " '" + typed + "'" + guess + " The choices are " + String.join(", ", known);
    }

    /** Returns the closest known name, if it is close enough to be a slip or an abbreviation. */
    public static Optional<String> find(String typed, Collection<String> known) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(name -> (!lower.isEmpty() && name.startsWith(lower))
                        || distance(lower, name) <= Math.max(1, (name.length() + 1) / 3))
                .min(Comparator.comparingInt(name -> distance(lower, name)));
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
