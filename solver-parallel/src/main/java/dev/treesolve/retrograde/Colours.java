package dev.treesolve.retrograde;

import dev.treesolve.array.Complete;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.Packer;
import dev.treesolve.array.Space;
import dev.treesolve.array.Workers;
import dev.treesolve.tree.Tree;

/**
 * The stored colour of every inner node of a tree.
 *
 * <p>Threading: any number of readers, but none during {@link #compute}.
 */
public interface Colours {

    /** Makes room for a tree's colours. A tree that is neither uniform nor packed is packed first. */
    static Colours of(Tree tree, Workers workers, long grainNanos) {
        if (tree instanceof Complete complete) {
            return new UniformColours(complete.asUniform());
        }
        LevelOrderTree stored = Packer.levelOrder(tree, workers, Space.HEAP);
        return new LevelOrderColours(stored, grainNanos);
    }

    /** Returns the tree whose handles {@link #rank} takes. */
    Tree tree();

    /** Colours every inner node from the leaves, whatever was stored before. */
    void compute(Workers workers);

    long rank(long node);

    /** Counts the colours of all nodes, on the calling thread. */
    Tally count();
}
