package dev.treesolve.io.text.notation;

import dev.treesolve.array.Census;
import dev.treesolve.array.PackingBuilder;
import dev.treesolve.array.Workers;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Warnings;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A list of leaves that stands for a uniform tree, as course work often gives one. */
final class FlatList {
    private FlatList() {}

    /** Returns the uniform tree whose leaves are those of a tree with one level. */
    static Tree regroup(Tree flat, int branching, Place place) {
        TreeInfo info = Census.measure(flat, Workers.CALLER);
        if (info.depth() != 1) {
            throw place.unexpected(
                    info.depth() == 0 ? "a lone leaf" : "nested lists", "a flat list of leaves with --branching");
        }
        int leaves = info.maxBranching();
        long power = firstPowerFrom(leaves, branching);
        if (power != leaves) {
            throw place.unexpected(
                    Wording.count(leaves) + (leaves == 1 ? " leaf" : " leaves"),
                    "a power of " + branching + ", such as " + Wording.count(power) + ", with --branching "
                            + branching);
        }
        PackingBuilder builder = new PackingBuilder();
        builder.defaultRootMover(flat.mover(flat.root()));
        add(flat, 0, leaves, branching, builder);
        return builder.build();
    }

    /** Says so if a tree of one move could be the leaves of a deeper one. It is a valid tree, which we write ourselves. */
    static void note(Tree tree, Place place, Warnings warnings) {
        int leaves = tree.childCount(tree.root());
        OptionalInt branching = likelyBranching(leaves);
        if (branching.isPresent()
                && IntStream.range(0, leaves)
                        .mapToLong(move -> tree.child(tree.root(), move))
                        .allMatch(child -> tree.childCount(child) == 0 && tree.label(child) == null)) {
            warnings.add(
                    place,
                    "this looks like the leaves of a uniform tree, but was read as one move with "
                            + Wording.count(leaves)
                            + " choices; give --branching " + branching.getAsInt()
                            + " for the tree, or write max[...] for the one move");
        }
    }

    /** Returns the least branching with which so many leaves make a tree of several levels, if there is one. */
    static OptionalInt likelyBranching(int leaves) {
        return IntStream.rangeClosed(2, (int) Math.sqrt(leaves))
                .filter(branching -> firstPowerFrom(leaves, branching) == leaves)
                .findFirst();
    }

    private static long firstPowerFrom(int least, int branching) {
        long power = branching;
        while (power < least) {
            power *= branching;
        }
        return power;
    }

    private static void add(Tree flat, int first, int leaves, int branching, PackingBuilder builder) {
        if (leaves > 1) {
            builder.open();
            for (int move = 0; move < branching; move++) {
                add(flat, first + move * (leaves / branching), leaves / branching, branching, builder);
            }
            builder.close();
            return;
        }
        copyLeaf(flat, flat.child(flat.root(), first), builder);
    }

    static void copyLeaf(Tree tree, long leaf, PackingBuilder builder) {
        if (tree.scale().kind() == Scale.Kind.SCORE) {
            builder.leaf(tree.scale().value(tree.rank(leaf)));
        } else {
            builder.leaf(tree.scale().outcome(tree.rank(leaf)));
        }
        String label = tree.label(leaf);
        if (label != null) {
            builder.label(label);
        }
    }
}
