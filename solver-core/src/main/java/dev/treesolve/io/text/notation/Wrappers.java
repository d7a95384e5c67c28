package dev.treesolve.io.text.notation;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.array.Walk;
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
final class Wrappers {
    private Wrappers() {}

    /** Returns whether a node has a wrapper for its only child. */
    static boolean follow(WrittenNode node) {
        if (!node.hasLoneSubtree()) {
            return false;
        }
        WrittenNode inner = node.firstSubtree();
        return switch (node.style()) {
            case MAP -> true;
            case LABELLED, MOVER, CALL, CHANCE, CHANCE_CALL ->
                inner.style().isList() || (inner.style().isMap() && !inner.hasLoneSubtree());
            default -> false;
        };
    }

    /**
     * Merges the lone keys that name the tree with what they hold, and every other wrapper too if asked. The styles are
     * renumbered to suit the tree that is returned.
     */
    static Tree merge(Tree tree, Styles styles, boolean all, Player rootMover) {
        int names = namesOfTree(new WrittenNode(tree, styles, tree.root(), 0));
        if (names == 0 && !all) {
            return tree;
        }
        PackingBuilder builder = new PackingBuilder();
        builder.defaultRootMover(rootMover);
        BitSet isMergedAtDepth = new BitSet();
        long number = 0;
        int depth = 0;
        for (Walk walk = new Walk(tree, tree.root()); ; ) {
            boolean hasNext = walk.next();
            for (; depth > (hasNext ? walk.depth() : 0); depth--) {
                if (!isMergedAtDepth.get(depth - 1)) {
                    builder.close();
                }
            }
            if (!hasNext) {
                return builder.build();
            }
            if (walk.childCount() == 0) {
                FlatList.copyLeaf(tree, walk.node(), builder);
                continue;
            }
            WrittenNode node = new WrittenNode(tree, styles, walk.node(), number);
            isMergedAtDepth.set(depth + 1, number++ < names || (all && follow(node)));
            copy(node, isMergedAtDepth.get(depth++), builder);
        }
    }

    /** A key before named moves may be a move as well, so it names the tree only if it is a word such as "game". */
    private static int namesOfTree(WrittenNode root) {
        int names = 0;
        for (WrittenNode node = root; node.style().isMap() && node.hasLoneSubtree(); node = node.firstSubtree()) {
            if ((names > 0 || node.firstSubtree().style().isMap()) && !Vocabulary.WHOLE_TREE.test(node.key(0))) {
                break;
            }
            names++;
        }
        return names;
    }

    private static void copy(WrittenNode node, boolean isMerged, PackingBuilder builder) {
        if (!isMerged) {
            builder.open();
        }
        Style style = isMerged && node.style().isMap() ? Style.MAP : node.style();
        if (style.namesMover()) {
            builder.mover(node.tree().mover(node.handle()));
        }
        if (!isMerged || !node.styles().get(builder.innerNumber()).namesMover()) {
            node.styles().set(builder.innerNumber(), style, node.place());
        }
        String label = node.tree().label(node.handle());
        if (label != null) {
            builder.label(label);
        }
    }
}
