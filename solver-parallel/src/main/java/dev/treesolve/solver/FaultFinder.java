package dev.treesolve.solver;

import dev.treesolve.array.CheckedTree;
import dev.treesolve.task.NodesInHand;
import dev.treesolve.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the moves that make a user's tree throw. A search keeps no path, which would slow it, so the fault is sought
 * afterwards: first near the nodes that the worker held, and then from the root for up to three seconds.
 */
public final class FaultFinder {
    private static final long NANOS_TO_SEEK = 3_000_000_000L;

    /** More than a worker finishes without taking a node in hand. */
    private static final long NODES_NEARBY = 1 << 17;

    private static final int MOVES_SHOWN = 100;

    /** A node, and the way to it. */
    private static final class Step {
        final @Nullable Step parent;
        final int move;
        long node;
        int childCount;
        int nextMove;

        Step(@Nullable Step parent, int move) {
            this.parent = parent;
            this.move = move;
        }
    }

    private final Tree tree;
    private final Throwable original;
    private final long end = System.nanoTime() + NANOS_TO_SEEK;
    private @Nullable String found;

    private FaultFinder(Tree tree, Throwable original) {
        this.tree = tree;
        this.original = original;
    }

    /** Returns whether a job failed because a tree broke its contract, as by a rank that is not on its scale. */
    public static boolean isBreachOfContract(Throwable thrown) {
        return thrown instanceof CheckedTree.Breach;
    }

    /** Returns what the tree threw or did wrong in a job, and after which moves, counted from 1, if those were found. */
    public static String explain(Tree tree, Throwable thrown) {
        return new FaultFinder(isBreachOfContract(thrown) ? CheckedTree.of(tree) : tree, thrown).seek();
    }

    private String seek() {
        Set<Long> inHand = new HashSet<>(NodesInHand.of(original));
        List<Step> held = new ArrayList<>(List.of(visit(null, 0)));
        for (int index = 0; index < held.size(); index++) {
            Step parent = held.get(index);
            for (int move = 0; move < parent.childCount && !inHand.isEmpty() && isSeeking(); move++) {
                Step child = visit(parent, move);
                if (inHand.remove(child.node)) {
                    held.add(child);
                }
            }
        }
        for (int index = held.size() - 1; index >= 0; index--) {
            walk(held.get(index), index == 0 ? Long.MAX_VALUE : NODES_NEARBY);
        }
        return Objects.requireNonNullElse(
                found, causeOf(original) + ", and no moves were found that make it do so again");
    }

    private void walk(Step top, long mostNodes) {
        Step at = top;
        for (long visited = 0; visited < mostNodes && isSeeking(); visited++) {
            while (at.nextMove == at.childCount) {
                if (at == top) {
                    return;
                }
                at = Objects.requireNonNull(at.parent);
            }
            at = visit(at, at.nextMove++);
        }
    }

    /** Asks a node all that a job may ask. One that throws counts as a leaf. */
    private Step visit(@Nullable Step parent, int move) {
        Step step = new Step(parent, move);
        try {
            if (parent == null) {
                tree.scale();
            }
            step.node = parent == null ? tree.root() : tree.child(parent.node, move);
            int childCount = tree.childCount(step.node);
            if (childCount == 0) {
                tree.rank(step.node);
            } else {
                tree.mover(step.node);
            }
            step.childCount = Math.max(0, childCount);
            tree.label(step.node);
        } catch (Throwable thrown) {
            if (isLikeOriginal(thrown)) {
                found = causeOf(thrown) + describe(step);
            }
        }
        return step;
    }

    private boolean isSeeking() {
        return found == null && System.nanoTime() - end < 0;
    }

    /** Any breach will do for another, since each says what it is. */
    private boolean isLikeOriginal(Throwable thrown) {
        return original instanceof CheckedTree.Breach
                ? thrown instanceof CheckedTree.Breach
                : topFrame(thrown).equals(topFrame(original));
    }

    private static String causeOf(Throwable thrown) {
        return thrown instanceof CheckedTree.Breach ? String.valueOf(thrown.getMessage()) : "the tree threw " + thrown;
    }

    private static String topFrame(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .limit(1)
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + ":" + frame.getLineNumber())
                .collect(Collectors.joining());
    }

    private static String describe(Step last) {
        Deque<Integer> moves = new ArrayDeque<>();
        for (Step step = last; step.parent != null; step = step.parent) {
            moves.addFirst(step.move + 1);
        }
        String rest = moves.size() > MOVES_SHOWN ? " and " + (moves.size() - MOVES_SHOWN) + " more" : "";
        return moves.isEmpty()
                ? ", at the root"
                : moves.stream()
                        .limit(MOVES_SHOWN)
                        .map(String::valueOf)
                        .collect(Collectors.joining("/", ", after the moves ", rest));
    }
}
