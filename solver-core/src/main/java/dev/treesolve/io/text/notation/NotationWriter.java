package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.array.Walk;
import dev.treesolve.io.text.lexer.TextOutput;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * What the bracket and JSON writers share: the walk, strings, and the object that can describe any inner node. Movers
 * are always written as max and min, because "or" and "and" would turn scores of 0 and 1 into losses and wins.
 */
abstract class NotationWriter {
    // What is kept of each open node.
    private static final int SECOND_MOVES = 1;
    private static final int IS_OBJECT = 2;

    final Tree tree;
    final TextOutput out;
    private final DepthArray openNodes = new DepthArray();
    private int depth;

    NotationWriter(Tree tree, OutputStream out) {
        this.tree = tree;
        this.out = new TextOutput(out);
    }

    abstract void writeLeaf(long rank, @Nullable String label) throws IOException;

    /**
     * Writes what precedes the children of a node that has a label or a mover other than the default. Returns false,
     * having written nothing, if it takes an object to say that.
     */
    abstract boolean openAsList(long node, @Nullable String label, @Nullable String mover) throws IOException;

    final void writeTree() throws IOException {
        refuseConstantSum();
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            TextOutput.checkDepth(walk.depth());
            closeDownTo(walk.depth());
            if (walk.depth() > 0 && walk.move() > 0) {
                out.ascii(',');
            }
            long node = walk.node();
            if (walk.childCount() == 0) {
                writeLeaf(tree.rank(node), tree.label(node));
            } else {
                open(node);
            }
        }
        closeDownTo(0);
        out.ascii('\n').flush();
    }

    /** Writes an object's opening brace, and its label if it has one. */
    final void openObject(@Nullable String label) throws IOException {
        out.ascii('{');
        if (label != null) {
            out.ascii("\"label\":");
            writeString(label);
            out.ascii(',');
        }
    }

    final void writeString(String text) throws IOException {
        TextOutput.checkLabel(text);
        out.ascii('"');
        for (int i = 0; i < text.length(); ) {
            int character = text.codePointAt(i);
            if (character == '"' || character == '\\') {
                out.ascii('\\').ascii((char) character);
            } else if (character < ' ' || Character.getType(character) == Character.SURROGATE) {
                out.ascii("\\u").ascii(HexFormat.of().toHexDigits((char) character));
            } else {
                out.codePoint(character);
            }
            i += Character.charCount(character);
        }
        out.ascii('"');
    }

    /** The sum decides who is ahead, and the notation always takes it to be 0. */
    private void refuseConstantSum() {
        Value sum = tree.scale().payoffSum().orElse(Value.of(0));
        if (sum.numerator().signum() != 0) {
            throw new InvalidInputException("the game's payoffs add up to " + Wording.excerpt(sum)
                    + ", and brackets and JSON hold only zero-sum games; write .efg instead");
        }
    }

    private void open(long node) throws IOException {
        boolean second = tree.mover(node) == Player.SECOND;
        boolean secondByDefault = depth > 0 && (openNodes.get(depth - 1) & SECOND_MOVES) == 0;
        String label = tree.label(node);
        // A label such as "min" or "chance" is a mere name only beside a mover.
        boolean isKeyword = label != null && (Vocabulary.mover(label) != null || Vocabulary.namesChance(label));
        String mover = second == secondByDefault && !isKeyword ? null : second ? "min" : "max";
        int state = second ? SECOND_MOVES : 0;
        if (label == null && mover == null) {
            out.ascii('[');
        } else if (!openAsList(node, label, mover)) {
            openObject(label);
            if (mover != null) {
                out.ascii("\"op\":\"").ascii(mover).ascii("\",");
            }
            out.ascii("\"children\":[");
            state |= IS_OBJECT;
        }
        openNodes.set(depth++, state);
    }

    private void closeDownTo(int level) throws IOException {
        while (depth > level) {
            out.ascii(']');
            if ((openNodes.get(--depth) & IS_OBJECT) != 0) {
                out.ascii('}');
            }
        }
    }
}
