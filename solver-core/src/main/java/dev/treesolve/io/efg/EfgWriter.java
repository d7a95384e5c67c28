package dev.treesolve.io.efg;

import dev.treesolve.array.Walk;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.TextOutput;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tree or a general game in Gambit's .efg format, a node a line. Wins, draws and losses become payoffs of 1, 0 and -1. Labels
 * become actions, and the root's becomes its name. An empty label is dropped, and a character that Gambit or the format
 * does not allow where it stands is spelled out, as {@code <U+00E9>}.
 */
public final class EfgWriter {
    private static final int CHANCE = 0;

    private final TextOutput out;

    /** By player, and first for chance: the information sets so far. */
    private final long[] sets;

    private long outcomes;

    private EfgWriter(OutputStream stream, int players) {
        out = new TextOutput(stream).append("EFG 2 R \"\" {");
        sets = new long[players + 1];
        for (int player = 1; player <= players; player++) {
            out.append(" \"Player ").integer(player).append('"');
        }
        out.append(" }\n\"\"\n\n");
    }

    /**
     * Writes a tree as ASCII, and flushes the stream but leaves it open.
     *
     * @throws InvalidInputException if a leaf is infinite, or the tree is beyond the readers' limits; part of it may
     *     have been written by then
     */
    public static void write(Tree tree, OutputStream stream) throws IOException {
        EfgWriter writer = new EfgWriter(stream, 2);
        Value sum = tree.scale().payoffSum().orElse(Value.of(0));
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            long node = walk.node();
            writer.out.startNode(walk.depth());
            // Only the root is named, since Gambit refuses a name that two nodes share.
            String name = walk.depth() == 0 ? tree.label(node) : null;
            if (walk.childCount() == 0) {
                writer.writeLeaf(name, payoffs(tree.scale().value(tree.rank(node)), sum));
            } else {
                int player = tree.mover(node) == Player.FIRST ? 1 : 2;
                writer.writeChoice(
                        name, player, walk.childCount(), move -> tree.label(tree.child(node, move)), List.of());
            }
        }
        writer.out.flush();
    }

    public static void write(GeneralGame game, OutputStream stream) throws IOException {
        EfgWriter writer = new EfgWriter(stream, game.players());
        Deque<Iterator<GeneralGame>> path =
                new ArrayDeque<>(List.of(List.of(game).iterator()));
        while (!path.isEmpty()) {
            if (!path.element().hasNext()) {
                path.pop();
                continue;
            }
            writer.out.startNode(path.size() - 1);
            GeneralGame node = path.element().next();
            String name = path.size() == 1 ? node.label() : null;
            List<GeneralGame> moves = node.moves();
            if (moves.isEmpty()) {
                writer.writeLeaf(name, node.payoffs());
            } else {
                writer.writeChoice(
                        name,
                        node.player().orElse(CHANCE),
                        moves.size(),
                        move -> moves.get(move).label(),
                        node.probabilities());
                path.push(moves.iterator());
            }
        }
        writer.out.flush();
    }

    private static List<Value> payoffs(Value score, Value sum) {
        if (!score.isFinite()) {
            throw new InvalidInputException("the tree has a leaf of " + score
                    + ", and .efg holds only finite payoffs; write brackets or JSON instead");
        }
        return List.of(score, sum.equals(Value.of(0)) ? score.negate() : sum.plus(score.negate()));
    }

    private void writeLeaf(@Nullable String name, List<Value> payoffs) {
        out.append("t ").append(quoted(name)).append(' ').integer(++outcomes).append(" \"\" { ");
        for (int player = 0; player < payoffs.size(); player++) {
            out.append(player == 0 ? "" : ", ").number(payoffs.get(player));
        }
        out.append(" }\n");
    }

    private void writeChoice(
            @Nullable String name,
            int player,
            int moves,
            IntFunction<@Nullable String> labels,
            List<Value> probabilities) {
        if (moves > Limits.ACTIONS) {
            throw new InvalidInputException("the tree has a node with more than " + Wording.count(Limits.ACTIONS)
                    + " moves, which .efg cannot hold; write brackets or JSON instead");
        }
        out.append(player == CHANCE ? "c " : "p ").append(quoted(name)).append(' ');
        if (player != CHANCE) {
            out.integer(player).append(' ');
        }
        out.integer(++sets[player]).append(" \"\" { ");
        for (int move = 0; move < moves; move++) {
            out.append(quoted(labels.apply(move))).append(' ');
            if (player == CHANCE) {
                out.number(probabilities.get(move)).append(' ');
            }
        }
        out.append("} 0\n");
    }

    private static String quoted(@Nullable String label) {
        return label == null ? "\"\"" : '"' + spellOut(label).replace("\"", "\\\"") + '"';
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
