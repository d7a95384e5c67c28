package dev.treesolve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.array.Walk;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** Compares trees through the public view. */
public final class SameTree {
    private SameTree() {}

    public static void assertSame(Tree actual, Tree expected) {
        assertThat(actual.scale().kind()).isEqualTo(expected.scale().kind());
        assertThat(actual.scale().payoffSum()).isEqualTo(expected.scale().payoffSum());
        assertThat(describe(actual)).isEqualTo(describe(expected));
    }

    /** Returns a line for each node, in pre-order. */
    public static List<String> describe(Tree tree) {
        List<String> lines = new ArrayList<>();
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            long node = walk.node();
            String label = tree.label(node) == null ? "" : tree.label(node) + "=";
            lines.add(label
                    + (walk.childCount() == 0
                            ? tree.scale().value(tree.rank(node))
                            : tree.mover(node) + "/" + walk.childCount()));
        }
        return lines;
    }
}
