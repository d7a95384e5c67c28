package dev.treesolve.io.text.notation;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.array.Walk;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.util.BitSet;

/**
 * A <em>wrapper</em> is a list or object that stands alone after a label, a mover, or the only key of an object that is
 * not itself a key's value. By the notation's rules it is a forced move, but many people mean it to hold the children.
 *
 * <pre>
 * ('A', [3, 5])    max([3, 5])    {"game": [3, 5]}
 * </pre>
 */
record Wrappers(Tree tree, Styles styles) {
    /** Returns whether the inner node of this number has a wrapper for its only child. */
    boolean follow(long node, long number, boolean isKeysValue) {
        if (!hasLoneSubtree(node)) {
            return false;
        }
        Style inner = styles.get(number + 1);
        return switch (styles.get(number)) {
            case MAP -> !isKeysValue;
            case LABELLED, MOVER, CALL ->
                inner == Style.LIST
                        || inner == Style.TUPLE
                        || (inner == Style.MAP && !hasLoneSubtree(tree.child(node, 0)));
            default -> false;
        };
    }

    /**
     * Returns how many lone keys at the root can only be names of the tree. A key before named moves may be a move as well,
     * unless it is a word such as "game".
     */
    int namesOfTree() {
        int names = 0;
        for (long node = tree.root(); styles.get(names) == Style.MAP && hasLoneSubtree(node); names++) {
            node = tree.child(node, 0);
            if ((names > 0 || styles.get(1) == Style.MAP) && !Vocabulary.namesTree(String.valueOf(tree.label(node)))) {
                break;
            }
        }
        return names;
    }

    /** Returns the tree with so many levels at its top, and every wrapper if asked, merged with the nodes above them. */
    Wrappers merged(int topLevels, boolean all, Player rootMover) {
        PackingBuilder builder = new PackingBuilder();
        builder.defaultRootMover(rootMover);
        Styles kept = styles.withoutNodes();
        // By depth.
        BitSet isMerged = new BitSet();
        BitSet isMap = new BitSet();
        long number = 0;
        int open = 0;
        boolean mergesNext = false;
        for (Walk walk = new Walk(tree, tree.root()); ; ) {
            boolean hasNext = walk.next();
            for (; open > (hasNext ? walk.depth() : 0); open--) {
                if (!isMerged.get(open - 1)) {
                    builder.close();
                }
            }
            if (!hasNext) {
                return new Wrappers(builder.build(), kept);
            }
            long node = walk.node();
            if (walk.childCount() == 0) {
                FlatList.copyLeaf(tree, node, builder);
                continue;
            }
            if (!mergesNext) {
                builder.open();
            }
            Style style = styles.get(number);
            if (style.namesMover()) {
                builder.mover(tree.mover(node));
            }
            if (style.namesMover() || !kept.get(builder.innerNumber()).namesMover()) {
                Place place = styles.place(number);
                kept.set(builder.innerNumber(), style, () -> place);
            }
            String label = tree.label(node);
            if (label != null) {
                builder.label(label);
            }
            isMerged.set(open, mergesNext);
            isMap.set(open, style == Style.MAP);
            mergesNext = number < topLevels || (all && follow(node, number, open > 0 && isMap.get(open - 1)));
            number++;
            open++;
        }
    }

    private boolean hasLoneSubtree(long node) {
        return tree.childCount(node) == 1 && tree.childCount(tree.child(node, 0)) > 0;
    }
}
