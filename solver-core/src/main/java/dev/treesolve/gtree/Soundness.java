package dev.treesolve.gtree;

import dev.treesolve.bits.Bits;
import dev.treesolve.bits.HeapWords;
import dev.treesolve.bits.IndexedBits;
import dev.treesolve.bits.Words;
import dev.treesolve.packed.Coding;
import dev.treesolve.packed.LevelOrderTree;
import dev.treesolve.packed.StoredUniformTree;
import dev.treesolve.packed.Workers;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.util.function.Function;

/**
 * Checks that a stored tree's arrays agree with each other. Checksums catch accidents; this catches a file that some other
 * program wrote wrongly.
 */
final class Soundness {
    private final Function<String, InvalidInputException> damage;

    private Soundness(Function<String, InvalidInputException> damage) {
        this.damage = damage;
    }

    static void check(Tree tree, Function<String, InvalidInputException> damage, Workers workers) {
        Soundness soundness = new Soundness(damage);
        if (tree instanceof LevelOrderTree levelOrder) {
            soundness.checkIndex(
                    levelOrder.hasChildren(),
                    levelOrder.info().nodes(),
                    levelOrder.info().nodes() - levelOrder.info().leaves());
            soundness.checkIndex(
                    levelOrder.lastSibling(),
                    levelOrder.info().nodes(),
                    levelOrder.info().nodes() - levelOrder.info().leaves() + 1);
            soundness.checkNodes(levelOrder, workers);
        } else if (tree instanceof StoredUniformTree uniform) {
            soundness.checkLeaves(uniform, workers);
        }
    }

    private void checkIndex(IndexedBits indexed, long length, long ones) {
        Words bits = indexed.bits();
        long counted = 0;
        for (long word = 0; word < bits.length(); word++) {
            counted += Long.bitCount(bits.get(word));
        }
        require(counted == ones && endsClean(bits, length), "its shape does not have the nodes that it says");
        IndexedBits expected = IndexedBits.of(bits, ones, HeapWords::zeros);
        require(
                expected.ranks().digest() == Words.digestOf(indexed.ranks())
                        && expected.samples().digest() == Words.digestOf(indexed.samples()),
                "its index does not match its shape");
    }

    private void checkNodes(LevelOrderTree tree, Workers workers) {
        TreeInfo info = tree.info();
        Words[] planes = {tree.plane(0), tree.plane(tree.coding().planes() - 1)};
        require(
                tree.lastSibling().bits().bit(0) && tree.lastSibling().bits().bit(info.nodes() - 1),
                "its shape is not a tree");
        long reached = 1;
        long levelEnd = 1;
        long depth = 0;
        long least = info.nodes() == 1 ? 0 : Long.MAX_VALUE;
        long most = 0;
        for (long position = 0; position < info.nodes(); position++) {
            require(position < reached, "its shape is not a tree");
            if (position == levelEnd) {
                depth++;
                levelEnd = reached;
            }
            if (tree.hasChildren().bits().bit(position)) {
                long count = tree.lastSibling().nextOne(reached) + 1 - reached;
                least = Math.min(least, count);
                most = Math.max(most, count);
                reached += count;
            } else {
                checkLeaf(tree.coding(), tree.scale(), planes, position);
            }
            if (position % Words.PAGE_BITS == 0) {
                workers.advance(0);
            }
        }
        require(
                depth == info.depth() && least == info.minBranching() && most == info.maxBranching(),
                "its depth or branching is not what it says");
    }

    private void checkLeaves(StoredUniformTree tree, Workers workers) {
        Coding coding = tree.coding();
        Words[] planes = {tree.plane(0), tree.plane(coding.planes() - 1)};
        long bits = tree.shape().leaves() * coding.width();
        require(endsClean(planes[0], bits) && endsClean(planes[1], bits), "it has bits past its last leaf");
        boolean anyCodeFits =
                Long.compareUnsigned(Bits.lowest(coding.width()), tree.scale().highest() - coding.base()) <= 0;
        for (long word = 0; word < planes[0].length(); word++) {
            require((planes[0].get(word) & ~planes[1].get(word)) == 0, "a leaf is both won and lost");
            long first = word * (Long.SIZE / coding.width());
            for (long leaf = first; !anyCodeFits && leaf < first + Long.SIZE / coding.width(); leaf++) {
                checkLeaf(coding, tree.scale(), planes, leaf);
            }
            if (word % Words.PAGE_WORDS == 0) {
                workers.advance(0);
            }
        }
    }

    private void checkLeaf(Coding coding, Scale scale, Words[] planes, long index) {
        long code = coding.codeAt(planes[0], index);
        require(
                Long.compareUnsigned(code, scale.highest() - coding.base()) <= 0,
                "a leaf's score is not among those listed");
        require((code & ~coding.codeAt(planes[1], index)) == 0, "a leaf is both won and lost");
    }

    private static boolean endsClean(Words words, long bits) {
        return (words.get(words.length() - 1) & ~Bits.lowest((int) bits)) == 0;
    }

    private void require(boolean holds, String fault) {
        if (!holds) {
            throw damage.apply(fault);
        }
    }
}
