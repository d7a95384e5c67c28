package dev.treesolve.io.efg;

import dev.treesolve.array.Walk;
import dev.treesolve.array.Workers;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.TextWriter;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tree or a general game in Gambit's .efg format, a node a line. Wins, draws and losses become payoffs of 1, 0 and -1. Labels
 * become actions, and the root's becomes its name. An empty label is dropped, and a character that Gambit or the format
 * does not allow where it stands is spelled out, as {@code <U+00E9>}.
 */
public final class EfgWriter extends TextWriter {
    /** By player, and first for chance: the information sets so far. */
    private final long[] sets;

    private long outcomes;

    public EfgWriter(Tree tree, Workers workers) {
        super(tree, workers);
        int players = tree instanceof GeneralTree general ? general.game().players() : 2;
        sets = new long[players + 1];
        out.append("EFG 2 R \"\" {");
        for (int player = 1; player <= players; player++) {
            out.append(" \"Player ").append(player).append('"');
        }
        out.append(" }\n\"\"\n");
    }

    @Override
    protected void write(Walk walk) {
        GeneralGames.Facts facts = GeneralGames.factsOf(tree, walk.node());
        // Only the root is named, since Gambit refuses a name that two nodes share.
        String name = quoted(walk.depth() == 0 ? tree.label(walk.node()) : null);
        if (walk.childCount() == 0) {
            writeLeaf(name, facts.numbers());
        } else {
            writeChoice(name, walk, facts.player(), facts.numbers());
        }
    }

    private void writeLeaf(String name, List<Value> payoffs) {
        out.append("\nt ").append(name).append(' ').append(++outcomes).append(" \"\" { ");
        for (int player = 0; player < payoffs.size(); player++) {
            number(payoffs.get(player)).append(player + 1 < payoffs.size() ? ", " : " }");
        }
    }

    private void writeChoice(String name, Walk walk, int player, List<Value> probabilities) {
        if (walk.childCount() > Limits.ACTIONS) {
            throw new InvalidInputException("the tree has a node with more than " + Wording.count(Limits.ACTIONS)
                    + " moves, which .efg cannot hold; write brackets or JSON instead");
        }
        boolean isChance = player == GeneralGames.NOBODY;
        out.append(isChance ? "\nc " + name : "\np " + name + " " + player);
        out.append(' ').append(++sets[player]).append(" \"\" { ");
        for (int move = 0; move < walk.childCount(); move++) {
            out.append(quoted(tree.label(child(walk.node(), move)))).append(' ');
            if (isChance) {
                number(probabilities.get(move)).append(' ');
            }
        }
        out.append("} 0");
    }

    private static String quoted(@Nullable String label) {
        return label == null ? "\"\"" : '"' + spellOut(label).replace("\"", "\\\"") + '"';
    }

    private static String spellOut(String label) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < label.length(); i = label.offsetByCodePoints(i, 1)) {
            text.append(isAllowed(label, i) ? label.substring(i, i + 1) : Wording.codePoint(label.codePointAt(i)));
        }
        checkLabel(text);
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
