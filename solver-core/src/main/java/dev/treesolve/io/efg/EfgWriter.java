package dev.treesolve.io.efg;

import dev.treesolve.array.Walk;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.TextOutput;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tree in Gambit's .efg format, a node a line. Wins, draws and losses become payoffs of 1, 0 and -1. Labels
 * become actions, and the root's becomes its name. An empty label is dropped, and a character that Gambit or the format
 * does not allow where it stands is spelled out, as {@code <U+00E9>}.
 */
public final class EfgWriter {
    private final Tree tree;
    private final TextOutput out;
    private final Value payoffSum;
    private long firstPlayerSets;
    private long secondPlayerSets;
    private long outcomes;

    private EfgWriter(Tree tree, OutputStream out) {
        this.tree = tree;
        this.out = new TextOutput(out);
        this.payoffSum = tree.scale().payoffSum().orElse(Value.of(0));
    }

    /**
     * Writes a tree as ASCII, and flushes the stream but leaves it open.
     *
     * @throws InvalidInputException if a leaf is infinite, or the tree is beyond the readers' limits; part of it may
     *     have been written by then
     */
    public static void write(Tree tree, OutputStream out) throws IOException {
        new EfgWriter(tree, out).writeTree();
    }

    private void writeTree() throws IOException {
        out.append("EFG 2 R \"\" { \"Player 1\" \"Player 2\" }\n\"\"\n\n");
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            out.startNode(walk.depth());
            out.append(walk.childCount() == 0 ? "t " : "p ");
            // Only the root is named, since Gambit refuses a name that two nodes share.
            writeString(out, walk.depth() == 0 ? tree.label(walk.node()) : null);
            if (walk.childCount() == 0) {
                writeOutcome(tree.scale().value(tree.rank(walk.node())));
            } else {
                writeDecision(walk.node(), walk.childCount());
            }
        }
        out.flush();
    }

    private void writeDecision(long node, int childCount) throws IOException {
        if (childCount > Limits.ACTIONS) {
            throw new InvalidInputException("the tree has a node with more than " + Wording.count(Limits.ACTIONS)
                    + " moves, which .efg cannot hold; write brackets or JSON instead");
        }
        if (tree.mover(node) == Player.FIRST) {
            out.append(" 1 ").integer(++firstPlayerSets);
        } else {
            out.append(" 2 ").integer(++secondPlayerSets);
        }
        out.append(" \"\" { ");
        for (int move = 0; move < childCount; move++) {
            writeString(out, tree.label(tree.child(node, move)));
            out.append(' ');
        }
        out.append("} 0\n");
    }

    private void writeOutcome(Value score) throws IOException {
        if (!score.isFinite()) {
            throw new InvalidInputException("the tree has a leaf of " + score
                    + ", and .efg holds only finite payoffs; write brackets or JSON instead");
        }
        Value rest = payoffSum.equals(Value.of(0)) ? score.negate() : payoffSum.plus(score.negate());
        out.append(' ').integer(++outcomes).append(" \"\" { ");
        out.number(score).append(", ").number(rest).append(" }\n");
    }

    static void writeString(TextOutput out, @Nullable String label) throws IOException {
        out.append('"');
        if (label != null) {
            out.append(spellOut(label).replace("\"", "\\\""));
        }
        out.append('"');
    }

    private static String spellOut(String label) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < label.length(); i = label.offsetByCodePoints(i, 1)) {
            text.append(isAllowed(label, i) ? label.substring(i, i + 1) : Wording.codePoint(label.codePointAt(i)));
        }
        TextOutput.checkLabel(text);
        return text.toString();
    }

    /** Gambit takes printable ASCII with single blanks inside. A last backslash would escape the closing quote. */
    private static boolean isAllowed(String label, int index) {
        char character = label.charAt(index);
        boolean isLast = index == label.length() - 1;
        return switch (character) {
            case ' ' -> index > 0 && !isLast && label.charAt(index - 1) != ' ';
            case '\\' -> !isLast;
            default -> character > ' ' && character <= '~';
        };
    }
}
