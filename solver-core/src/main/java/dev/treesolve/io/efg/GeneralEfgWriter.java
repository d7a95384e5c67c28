package dev.treesolve.io.efg;

import dev.treesolve.general.GeneralGame;
import dev.treesolve.io.text.lexer.TextOutput;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Writes a general game in Gambit's .efg format, as {@link EfgWriter} does a tree. */
public final class GeneralEfgWriter {
    private final TextOutput out;

    /** By player, and first for chance: the information sets so far. */
    private final long[] sets;

    private long outcomes;

    private GeneralEfgWriter(OutputStream out, int players) {
        this.out = new TextOutput(out);
        this.sets = new long[players + 1];
    }

    public static void write(GeneralGame game, OutputStream out) throws IOException {
        new GeneralEfgWriter(out, game.players()).writeGame(game);
    }

    private void writeGame(GeneralGame game) throws IOException {
        out.append("EFG 2 R \"\" {");
        for (int player = 1; player <= game.players(); player++) {
            out.append(" \"Player ").integer(player).append('"');
        }
        out.append(" }\n\"\"\n\n");
        Deque<Iterator<GeneralGame>> path =
                new ArrayDeque<>(List.of(List.of(game).iterator()));
        while (!path.isEmpty()) {
            if (path.element().hasNext()) {
                out.startNode(path.size() - 1);
                GeneralGame node = path.element().next();
                writeNode(node, path.size() == 1 ? node.label() : "");
                path.push(node.moves().iterator());
            } else {
                path.pop();
            }
        }
        out.flush();
    }

    private void writeNode(GeneralGame node, String name) throws IOException {
        int player = node.player().orElse(0);
        EfgWriter.writeString(out.append(node.moves().isEmpty() ? "t " : player == 0 ? "c " : "p "), name);
        if (player > 0) {
            out.append(' ').integer(player);
        }
        out.append(' ')
                .integer(node.moves().isEmpty() ? ++outcomes : ++sets[player])
                .append(" \"\" {");
        for (Value payoff : node.payoffs()) {
            out.append(' ').number(payoff);
        }
        for (int move = 0; move < node.moves().size(); move++) {
            EfgWriter.writeString(out.append(' '), node.moves().get(move).label());
            if (player == 0) {
                out.append(' ').number(node.probabilities().get(move));
            }
        }
        out.append(node.moves().isEmpty() ? " }\n" : " } 0\n");
    }
}
