package dev.treesolve.array;

import dev.treesolve.tree.Tree;

/** The game from one node on. It shares its handles with the whole, so a search keeps the whole's fast paths. */
public record Subtree(@Override Tree whole, @Override long root) implements ForwardingTree {

    public Subtree {
        whole = wholeOf(whole);
    }

    public static Tree wholeOf(Tree tree) {
        return tree instanceof Subtree part ? part.whole : tree;
    }
}
