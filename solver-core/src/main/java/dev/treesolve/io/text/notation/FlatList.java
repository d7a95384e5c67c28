package dev.treesolve.io.text.notation;

import dev.treesolve.array.Census;
import dev.treesolve.array.PackingBuilder;
import dev.treesolve.array.Workers;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A list of leaves that stands for a uniform tree, as course work often gives one. */
public final class FlatList {
    private FlatList() {}

    /** Reads a lone leaf, or leaves without brackets as a spreadsheet saves them, or in the braces of an array in C. */
    static void readBare(Lexer lexer, TreeAssembler tree, boolean hasBranching) throws IOException {
        boolean inBraces = lexer.skip(Token.OPEN_BRACE);
        Scalar first = readCell(lexer);
        if (lexer.at(Token.END) && first.token().isLeaf() && !hasBranching) {
            tree.leaf(first);
            return;
        }
        tree.open();
        tree.leaf(first.asLeaf(lexer.numbers(), Wording.EXAMPLE));
        int firstRow = 1;
        while (inBraces ? !lexer.skip(Token.CLOSE_BRACE) : !lexer.at(Token.END)) {
            firstRow += lexer.line() == first.place().line() ? 1 : 0;
            tree.leaf(readCell(lexer).asLeaf(lexer.numbers(), Wording.EXAMPLE));
        }
        tree.close();
        if (!hasBranching) {
            // A first row of another length than the rest is a header, which the advice would count among the leaves.
            long rows = tree.leaves() / firstRow;
            boolean isEven = tree.leaves() % firstRow == 0
                    && lexer.line() - first.place().line() >= rows - 1;
            OptionalInt branching = isEven ? likelyBranching((int) tree.leaves()) : OptionalInt.empty();
            String hint = branching.isEmpty()
                    ? Wording.EXAMPLE
                    : "; if all are leaves of a uniform one, with no header, give --branching " + branching.getAsInt();
            throw first.place().unexpected("values outside brackets", "a tree" + hint);
        }
    }

    private static Scalar readCell(Lexer lexer) throws IOException {
        if (!Scalar.isAt(lexer)) {
            throw lexer.unexpected("a leaf: a number, win, draw or loss", Wording.EXAMPLE);
        }
        Scalar cell = Scalar.at(lexer);
        lexer.advancePastComma();
        lexer.skip(Token.SEMICOLON);
        return cell;
    }

    /** Returns the uniform tree whose leaves are those of a tree with one level. */
    public static Tree regroup(Tree flat, int branching, Place place) {
        TreeInfo info = Census.measure(flat, Workers.CALLER);
        if (info.depth() != 1) {
            throw place.unexpected(
                    info.depth() == 0 ? "a lone leaf" : "nested lists", "a flat list of leaves with --branching");
        }
        int leaves = info.maxBranching();
        long power = firstPowerFrom(leaves, branching);
        if (power != leaves) {
            String expected = "a power of " + branching + ", such as " + Wording.count(power) + ", with --branching";
            throw place.unexpected(Wording.count(leaves) + (leaves == 1 ? " leaf" : " leaves"), expected);
        }
        PackingBuilder builder = new PackingBuilder();
        builder.defaultRootMover(flat.mover(flat.root()));
        add(flat, 0, leaves, branching, builder);
        return builder.build();
    }

    /** Says so if a tree of one move could be the leaves of a deeper one. It is a valid tree, which we write ourselves. */
    static void note(WrittenNode root, Consumer<String> warnings) {
        OptionalInt branching = likelyBranching(root.moves());
        if (branching.isPresent() && root.bareLeaves().count() == root.moves()) {
            String found = "this looks like the leaves of a uniform tree, but was read as one move with "
                    + Wording.count(root.moves()) + " choices";
            warnings.accept(root.place() + ": " + found + "; give --branching " + branching.getAsInt()
                    + " for the tree, or write max[...] for the one move");
        }
    }

    /** Returns the least branching with which so many leaves make a tree of several levels, if there is one. */
    private static OptionalInt likelyBranching(int leaves) {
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
