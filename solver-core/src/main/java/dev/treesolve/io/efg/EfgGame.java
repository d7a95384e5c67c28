package dev.treesolve.io.efg;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs the nodes of an .efg file, in pre-order, as a tree of player 1's payoffs. What such a tree cannot hold is kept beside
 * it, and makes it a general game at the end. A label is the action that leads to the node, or the root's own name.
 */
final class EfgGame {
    private final PackingBuilder builder = new PackingBuilder();
    private @Nullable Value payoffSum;

    /** The first sign that the game is general, with its place. */
    private @Nullable String reason;

    /** The nodes before that sign, of which the tree says all. */
    private long plainNodes;

    /** Those from there on. */
    private final Deque<GeneralGames.Facts> generalNodes = new ArrayDeque<>();

    EfgGame(int players, Place place) {
        if (players == 0) {
            throw place.unexpected("a game of no players", "at least one");
        }
        if (players != 2) {
            generalise(place, "a game of " + players + (players == 1 ? " player" : " players"));
        }
    }

    void decision(String label, int player) {
        builder.open().mover(player == 1 ? Player.FIRST : Player.SECOND);
        describe(label, player, List.of());
    }

    void chance(String label, List<Value> probabilities, Place place) {
        generalise(place, "a chance node");
        builder.open();
        describe(label, GeneralGames.NOBODY, probabilities);
    }

    void leaf(String label, List<Value> payoffs, Place place) {
        if (reason == null) {
            Value sum = payoffs.get(0).plus(payoffs.get(1));
            if (payoffSum == null) {
                payoffSum = sum;
                builder.payoffSum(sum);
            } else if (!sum.equals(payoffSum)) {
                generalise(
                        place,
                        "a general-sum game, whose payoffs add up to " + Wording.excerpt(sum) + " here and to "
                                + Wording.excerpt(payoffSum) + " at the first leaf");
            }
        }
        builder.leaf(reason == null ? payoffs.get(0) : Value.of(0));
        describe(label, GeneralGames.NOBODY, payoffs);
    }

    void close() {
        builder.close();
    }

    Tree build() {
        Tree tree = builder.build();
        if (reason == null) {
            return tree;
        }
        return new GeneralTree(
                GeneralGames.of(
                        tree,
                        walk -> plainNodes-- > 0 ? GeneralGames.factsOf(tree, walk.node()) : generalNodes.remove()),
                reason);
    }

    private void generalise(Place place, String found) {
        if (reason == null) {
            reason = place + ": found " + found;
        }
    }

    private void describe(String label, int player, List<Value> numbers) {
        if (!label.isEmpty()) {
            builder.label(label);
        }
        if (reason == null) {
            plainNodes++;
        } else {
            generalNodes.add(new GeneralGames.Facts(player, numbers));
        }
    }
}
