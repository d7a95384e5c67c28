package dev.treesolve;

import dev.treesolve.packed.PackingBuilder;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeBuilder;

public final class Trees {
    private Trees() {}

    public static TreeBuilder builder() {
        return new PackingBuilder();
    }

    public static Tree generate(String spec) {
        return NamedSources.create(spec);
    }
}
