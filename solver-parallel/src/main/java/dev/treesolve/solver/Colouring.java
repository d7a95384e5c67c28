package dev.treesolve.solver;

import dev.treesolve.retrograde.Colours;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The exact value of every node of a tree, from {@link Solver#colour}. Walk down from {@link #root()} to any of them.
 *
 * <p>Threading: any number of readers, but none during {@link Storage#recolour}.
 */
public final class Colouring {
    final Colours colours;
    private final Tree tree;

    private Colouring(Colours colours) {
        this.colours = colours;
        this.tree = colours.tree();
    }

    static Colouring of(Tree tree, Job job) {
        Colours colours = Colours.of(tree, job, job.grainNanos());
        colours.compute(job);
        return new Colouring(colours);
    }

    /** Returns the node where the game starts. */
    public Node root() {
        return new Node(tree.root());
    }

    /** Counts the nodes of each colour, which reads them all. */
    public ColourCounts counts() {
        return ColourCounts.of(colours.count());
    }

    /** A coloured node. Each of its answers takes constant time, apart from {@link #bestMove()}. */
    public final class Node {
        private final long handle;

        private Node(long handle) {
            this.handle = handle;
        }

        /** Returns the result of best play from here, from the first player's side. */
        public Value value() {
            return tree.scale().value(colours.rank(handle));
        }

        /** Returns the node's colour: who wins from here. */
        public Outcome outcome() {
            return tree.scale().outcome(colours.rank(handle));
        }

        /** Returns the number of moves, which is 0 at a leaf. */
        public int childCount() {
            return tree.childCount(handle);
        }

        /** Returns the node that a move, counted from 0, leads to. */
        public Node child(int move) {
            return new Node(tree.child(handle, Objects.checkIndex(move, childCount())));
        }

        /** Returns who moves, unless this is a leaf. */
        public Optional<Player> mover() {
            return childCount() == 0 ? Optional.empty() : Optional.of(tree.mover(handle));
        }

        /** Returns the node's label, if it has one. */
        public Optional<String> label() {
            return Optional.ofNullable(tree.label(handle));
        }

        /** Returns the first move that keeps this node's value, unless this is a leaf. */
        public OptionalInt bestMove() {
            long rank = colours.rank(handle);
            for (int move = 0, count = childCount(); move < count; move++) {
                if (colours.rank(tree.child(handle, move)) == rank) {
                    return OptionalInt.of(move);
                }
            }
            return OptionalInt.empty();
        }
    }
}
