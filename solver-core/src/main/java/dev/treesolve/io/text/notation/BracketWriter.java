package dev.treesolve.io.text.notation;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a tree in brackets, such as {@code [[3,12],max[("H",1/2),4]]}. Nothing is lost. */
public final class BracketWriter extends NotationWriter {

    private BracketWriter(Tree tree, OutputStream out) {
        super(tree, out);
    }

    /**
     * Writes a tree as UTF-8, and flushes the stream but leaves it open.
     *
     * @throws InvalidInputException if the payoffs have a sum other than 0, or the tree is beyond the readers' limits;
     *     part of it may have been written by then
     */
    public static void write(Tree tree, OutputStream out) throws IOException {
        new BracketWriter(tree, out).writeTree();
    }

    @Override
    void writeLeaf(long rank, @Nullable String label) throws IOException {
        if (label == null) {
            writeBareLeaf(rank);
        } else {
            out.ascii('(');
            writeString(label);
            out.ascii(',');
            writeBareLeaf(rank);
            out.ascii(')');
        }
    }

    @Override
    boolean openAsList(long node, @Nullable String label, @Nullable String mover) throws IOException {
        if (label != null && (mover != null || hasLoneBareChild(node) || bareLeaves(node) == 1)) {
            return false;
        }
        out.ascii(mover == null ? "" : mover).ascii('[');
        if (label != null) {
            writeString(label);
            out.ascii(',');
        }
        return true;
    }

    private long bareLeaves(long node) {
        return IntStream.range(0, tree.childCount(node))
                .mapToLong(move -> tree.child(node, move))
                .filter(child -> tree.childCount(child) == 0 && tree.label(child) == null)
                .count();
    }

    /** After a label, a lone leaf would read as a labelled leaf, and a lone list would look like a list of children. */
    private boolean hasLoneBareChild(long node) {
        return tree.childCount(node) == 1 && tree.label(tree.child(node, 0)) == null;
    }

    private void writeBareLeaf(long rank) throws IOException {
        if (tree.scale().kind() == Scale.Kind.SCORE) {
            out.number(tree.scale().value(rank));
        } else {
            out.ascii(rank > 0 ? "win" : rank < 0 ? "loss" : "draw");
        }
    }
}
