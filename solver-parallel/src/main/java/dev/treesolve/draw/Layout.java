package dev.treesolve.draw;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Spreads a sketch from left to right. Each subtree has a column to itself, so nothing overlaps and no edges cross. */
final class Layout {
    private static final int SPACING = 10;

    private final ToIntFunction<Branch> ownWidth;
    private final Map<Branch, Integer> columns = new HashMap<>();
    private final Map<Branch, Integer> centres = new HashMap<>();
    private final Branch root;

    Layout(Branch root, ToIntFunction<Branch> ownWidth) {
        this.root = root;
        this.ownWidth = ownWidth;
        measure(root);
        place(root, 0);
    }

    int width() {
        return column(root);
    }

    int centre(Branch branch) {
        return Objects.requireNonNull(centres.get(branch));
    }

    private void measure(Branch branch) {
        branch.children.forEach(this::measure);
        columns.put(branch, Math.max(ownWidth.applyAsInt(branch) + SPACING, widthOfChildren(branch)));
    }

    private void place(Branch branch, int left) {
        List<Branch> children = branch.children;
        int next = left + (column(branch) - widthOfChildren(branch)) / 2;
        for (Branch child : children) {
            place(child, next);
            next += column(child);
        }
        int wanted = children.isEmpty()
                ? left + column(branch) / 2
                : (centre(children.get(0)) + centre(children.get(children.size() - 1))) / 2;
        int reach = (ownWidth.applyAsInt(branch) + SPACING) / 2;
        centres.put(branch, Math.max(left + reach, Math.min(left + column(branch) - reach, wanted)));
    }

    private int widthOfChildren(Branch branch) {
        return branch.children.stream().mapToInt(this::column).sum();
    }

    private int column(Branch branch) {
        return Objects.requireNonNull(columns.get(branch));
    }
}
