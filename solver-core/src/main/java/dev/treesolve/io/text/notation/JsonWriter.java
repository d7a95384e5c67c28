package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.TextOutput;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a tree as JSON: arrays, integers and booleans where they suffice, and objects elsewhere. Nothing is lost. */
public final class JsonWriter extends NotationWriter {

    private JsonWriter(Tree tree, OutputStream out) {
        super(tree, out);
    }

    /**
     * Writes a tree as UTF-8, and flushes the stream but leaves it open.
     *
     * @throws InvalidInputException if the payoffs have a sum other than 0, or the tree is beyond the readers' limits;
     *     part of it may have been written by then
     */
    public static void write(Tree tree, OutputStream out) throws IOException {
        new JsonWriter(tree, out).writeTree();
    }

    @Override
    void writeLeaf(long rank, @Nullable String label) throws IOException {
        Value value = tree.scale().value(rank);
        boolean isScore = tree.scale().kind() == Scale.Kind.SCORE;
        // Fractions, infinities and draws need a string, and a string in an array would be a label.
        boolean needsString = isScore ? !TextOutput.isInteger(value) : rank == 0;
        boolean needsObject = needsString || label != null;
        if (needsObject) {
            openObject(label);
            out.ascii(needsString ? "\"value\":\"" : "\"value\":");
        }
        if (isScore) {
            out.number(value);
        } else {
            out.ascii(rank > 0 ? "true" : rank < 0 ? "false" : "draw");
        }
        if (needsObject) {
            out.ascii(needsString ? "\"}" : "}");
        }
    }

    @Override
    boolean openAsList(long node, @Nullable String label, @Nullable String mover) {
        return false;
    }
}
