package dev.treesolve.packed;

import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import org.jspecify.annotations.Nullable;

/** The game from one node on. It shares its handles with the whole, so a search keeps the whole's fast paths. */
public record Subtree(Tree whole, @Override long root) implements Tree {

    public Subtree {
        whole = wholeOf(whole);
    }

    public static Tree wholeOf(Tree tree) {
        return tree instanceof Subtree part ? part.whole : tree;
    }

    @Override
    public int childCount(long node) {
        return whole.childCount(node);
    }

    @Override
    public long child(long node, int move) {
        return whole.child(node, move);
    }

    @Override
    public Player mover(long node) {
        return whole.mover(node);
    }

    @Override
    public long rank(long leaf) {
        return whole.rank(leaf);
    }

    @Override
    public Scale scale() {
        return whole.scale();
    }

    @Override
    public @Nullable String label(long node) {
        return whole.label(node);
    }
}
