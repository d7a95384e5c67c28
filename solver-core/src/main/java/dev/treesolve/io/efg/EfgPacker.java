package dev.treesolve.io.efg;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs an .efg game for as long as it has two players, no chance and payoffs of a constant sum. From the first sign that it
 * has not, a {@link GeneralGameBuilder} takes over, and is told what came before.
 */
public final class EfgPacker implements EfgListener {
    private final PackingBuilder builder = new PackingBuilder();
    private @Nullable Value payoffSum;
    private long nodes;
    private int depth;

    private @Nullable GeneralGameBuilder general;
    private String reason = "";

    @Override
    public void players(int count, Place place) {
        if (count == 0) {
            throw place.unexpected("a game of no players", "at least one");
        }
        if (count != 2) {
            generalise(place, "a game of " + count + (count == 1 ? " player" : " players"));
        }
    }

    @Override
    public void decision(String label, int player) {
        if (general != null) {
            general.decision(label, player);
            return;
        }
        builder.open().mover(player == 1 ? Player.FIRST : Player.SECOND);
        depth++;
        label(label);
    }

    @Override
    public void chance(String label, List<Value> probabilities, Place place) {
        (general == null ? generalise(place, "a chance node") : general).chance(label, probabilities, place);
    }

    @Override
    public void leaf(String label, List<Value> payoffs, Place place) {
        if (general != null) {
            general.leaf(label, payoffs, place);
            return;
        }
        Value sum = payoffs.get(0).plus(payoffs.get(1));
        if (payoffSum == null) {
            payoffSum = sum;
            builder.payoffSum(sum);
        }
        if (sum.equals(payoffSum)) {
            builder.leaf(payoffs.get(0));
            label(label);
        } else {
            String found = "a general-sum game, whose payoffs add up to " + Wording.excerpt(sum) + " here and to "
                    + Wording.excerpt(payoffSum) + " at the first leaf";
            generalise(place, found).leaf(label, payoffs, place);
        }
    }

    @Override
    public void close() {
        if (general != null) {
            general.close();
            return;
        }
        builder.close();
        depth--;
    }

    /** Returns the packed tree, or else a {@link GeneralTree} with the first reason why the game is general. */
    public Tree build() {
        return general == null ? builder.build() : new GeneralTree(general.build(), reason);
    }

    private GeneralGameBuilder generalise(Place place, String found) {
        reason = place + ": found " + found;
        // A stand-in for the node in hand lets the tree so far be finished, and so be read.
        builder.leaf(0);
        for (int open = 0; open < depth; open++) {
            builder.close();
        }
        GeneralGameBuilder heir = new GeneralGameBuilder();
        Tree tree = builder.build();
        heir.replay(tree, nodes, depth, GeneralGameBuilder.byMovers(tree));
        general = heir;
        return heir;
    }

    private void label(String label) {
        nodes++;
        if (!label.isEmpty()) {
            builder.label(label);
        }
    }
}
