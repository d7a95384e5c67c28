package dev.treesolve.format;

import dev.treesolve.packed.PackingBuilder;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs an .efg game that has two players, no chance and payoffs of a constant sum, and refuses any other. */
final class ConstantSumPacker implements EfgListener {
    private final PackingBuilder builder = new PackingBuilder();
    private @Nullable Value payoffSum;
    private @Nullable InvalidInputException refusal;

    @Override
    public void players(int count, Place place) {
        if (count != 2) {
            refusal = place.unexpected("a game of " + count + (count == 1 ? " player" : " players"), "two players");
        }
    }

    @Override
    public void decision(String label, int player, Place place) {
        if (refusal == null) {
            builder.open().mover(player == 1 ? Player.FIRST : Player.SECOND);
            label(label);
        }
    }

    @Override
    public void chance(String label, List<Value> probabilities, Place place) {
        if (refusal == null) {
            refusal = place.unexpected("a chance node", "a game without chance");
        }
    }

    @Override
    public void leaf(String label, List<Value> payoffs, Place place) {
        if (refusal != null) {
            return;
        }
        Value sum = payoffs.get(0).plus(payoffs.get(1));
        if (payoffSum == null) {
            payoffSum = sum;
            builder.payoffSum(sum);
        } else if (!sum.equals(payoffSum)) {
            refusal = place.unexpected(
                    "a general-sum game, whose payoffs add up to " + Wording.excerpt(sum) + " here and to "
                            + Wording.excerpt(payoffSum) + " at the first leaf",
                    "a constant sum");
            return;
        }
        builder.leaf(payoffs.get(0));
        label(label);
    }

    @Override
    public void close() {
        if (refusal == null) {
            builder.close();
        }
    }

    /** Returns the tree, or throws the first reason why the game is not one. */
    Tree build() {
        if (refusal != null) {
            throw refusal;
        }
        return builder.build();
    }

    private void label(String label) {
        if (!label.isEmpty()) {
            builder.label(label);
        }
    }
}
