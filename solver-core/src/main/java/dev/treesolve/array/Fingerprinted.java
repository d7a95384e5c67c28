package dev.treesolve.array;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;

/** A tree that can hash all that defines it. Checkpoints keep the hash, so a tree's fingerprint never changes. */
public interface Fingerprinted {
    int SAMPLED_PATHS = 16;

    long fingerprint();

    /** Returns whether reading the tree runs only our own code, which waits for nothing. */
    default boolean isProcessorBound() {
        return true;
    }

    static long hash(long... words) {
        long hash = 0;
        for (long word : words) {
            hash = SplitMix.draw(hash, word);
        }
        return hash;
    }

    /** Returns a tree's fingerprint. A tree of someone else's class can only be sampled, along a few paths. */
    static long of(Tree tree) {
        long hash = of(tree.scale());
        if (tree instanceof Fingerprinted own) {
            return hash(hash, own.fingerprint());
        }
        for (int path = 0; path < SAMPLED_PATHS; path++) {
            hash = ofPath(tree, hash, () -> {});
        }
        return hash;
    }

    /** Hashes the way to the leaf that a seed picks. */
    static long ofPath(Tree tree, long seed, Runnable poll) {
        long hash = seed;
        long node = tree.root();
        for (int count = tree.childCount(node); count > 0; count = tree.childCount(node)) {
            poll.run();
            hash = hash(hash, node, count, tree.mover(node).name().hashCode());
            node = tree.child(node, SplitMix.below(hash, count));
        }
        return hash(hash, tree.rank(node));
    }

    static long of(Scale scale) {
        long hash = hash(
                scale.kind().name().hashCode(),
                scale.highest(),
                scale.payoffSum().map(Value::toString).orElse("").hashCode());
        for (long rank = 1; scale.lowest() == 0 && rank < scale.highest(); rank++) {
            hash = hash(hash, scale.value(rank).toString().hashCode());
        }
        return hash;
    }
}
