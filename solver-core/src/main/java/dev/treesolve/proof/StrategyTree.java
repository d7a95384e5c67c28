package dev.treesolve.proof;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Copies the part of a tree that a strategy reaches. The strategy has been checked, so nothing is checked here. */
final class StrategyTree {
    /** An inner node on the present line, with the moves from {@code next} to {@code last} still to copy. */
    private static final class Step {
        long node;
        int next;
        int last;

        @Nullable
        String label;
    }

    private StrategyTree() {}

    static Tree of(Tree tree, ProofFile file, Player player) {
        StrategyReader in = new StrategyReader(file.moves(), file.startBit(player), file.endBit(player));
        TreeBuilder copy = new PackingBuilder();
        Deque<Step> line = new ArrayDeque<>();
        try {
            add(tree, tree.root(), tree.label(tree.root()), player, in, copy, line);
            while (!line.isEmpty()) {
                Step step = line.element();
                if (step.next > step.last) {
                    label(copy.close().mover(tree.mover(line.pop().node)), step.label);
                } else {
                    long child = tree.child(step.node, step.next++);
                    String label = tree.label(child);
                    boolean isChosen = label == null && tree.mover(step.node) == player;
                    add(tree, child, isChosen ? "move " + step.next : label, player, in, copy, line);
                }
            }
        } catch (StrategyReader.Flaw flaw) {
            throw new IllegalStateException("the tree changed after its proof was checked", flaw);
        }
        return copy.build();
    }

    private static void add(
            Tree tree,
            long node,
            @Nullable String label,
            Player player,
            StrategyReader in,
            TreeBuilder copy,
            Deque<Step> line)
            throws StrategyReader.Flaw {
        int count = tree.childCount(node);
        if (count == 0) {
            Scale scale = tree.scale();
            long rank = tree.rank(node);
            label(
                    scale.kind() == Scale.Kind.SCORE ? copy.leaf(scale.value(rank)) : copy.leaf(scale.outcome(rank)),
                    label);
            return;
        }
        Step step = new Step();
        step.node = node;
        step.label = label;
        step.next = tree.mover(node) == player ? in.move(count) : 0;
        step.last = tree.mover(node) == player ? step.next : count - 1;
        line.push(step);
        copy.open();
    }

    private static void label(TreeBuilder copy, @Nullable String label) {
        if (label != null) {
            copy.label(label);
        }
    }
}
