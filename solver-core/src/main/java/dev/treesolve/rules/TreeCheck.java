package dev.treesolve.rules;

import dev.treesolve.array.CheckedTree;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Follows random paths to see that a tree keeps its contract. Each path is followed twice, with another in between, which
 * exposes a tree that keeps its position in a field.
 *
 * <p>Threading: for one thread.
 */
public final class TreeCheck {
    /** As deep as a tree that is read from text may be. */
    private static final int MAX_DEPTH = 4_000_000;

    private static final int MOVES_SHOWN = 40;

    /** What a node answered. Handles are left out, since a tree may give a node a new one each time. */
    private record Answers(int childCount, Object moverOrRank, String label) {}

    private final Tree tree;
    private final SplittableRandom seeds;
    private final List<Integer> path = new ArrayList<>();

    public TreeCheck(Tree tree, long seed) {
        this.tree = tree;
        this.seeds = new SplittableRandom(seed);
    }

    public void followPaths(int paths) {
        long earlierSeed = 0;
        List<Answers> earlier = List.of();
        for (int done = 0; done < paths; done++) {
            long seed = seeds.nextLong();
            List<Answers> answers = follow(seed, List.of());
            if (done > 0) {
                follow(earlierSeed, earlier);
            }
            earlierSeed = seed;
            earlier = answers;
        }
        follow(earlierSeed, earlier);
    }

    /** Follows the path of a seed to its leaf, and compares the nodes' answers with those expected, if any are. */
    private List<Answers> follow(long seed, List<Answers> expected) {
        SplittableRandom moves = new SplittableRandom(seed);
        List<Answers> seen = new ArrayList<>();
        Set<Long> ancestors = new HashSet<>();
        path.clear();
        long node = ask("root", tree::root);
        while (true) {
            long parent = node;
            require(ancestors.add(node), "a node has the handle of one of its ancestors, so the tree never ends");
            require(path.size() <= MAX_DEPTH, "no leaf lies within " + MAX_DEPTH + " moves");
            Answers answers = answersOf(node);
            if (!expected.isEmpty() && !answers.equals(expected.get(path.size()))) {
                throw fault("the same moves led to two different nodes, so the tree's methods are not pure");
            }
            seen.add(answers);
            if (answers.childCount == 0) {
                return seen;
            }
            int move = moves.nextInt(answers.childCount);
            // A search holds several children of a node at once, so making one must not change the node.
            node = ask("child", () -> tree.child(parent, move));
            require(
                    answers.equals(answersOf(parent)),
                    "a node changed when it was read, so the tree's methods are not pure");
            path.add(move);
        }
    }

    private Answers answersOf(long node) {
        int childCount = ask("childCount", () -> tree.childCount(node));
        if (childCount < 0) {
            throw fault("childCount is " + childCount);
        }
        String label = ask("label", () -> Objects.requireNonNullElse(tree.label(node), ""));
        if (childCount > 0) {
            return new Answers(childCount, ask("mover", () -> tree.mover(node)), label);
        }
        Scale scale = ask("scale", tree::scale);
        long rank = ask("rank", () -> tree.rank(node));
        if (!CheckedTree.isOnScale(scale, rank)) {
            throw fault(CheckedTree.offScale(scale, rank));
        }
        return new Answers(0, rank, label);
    }

    private <T> T ask(String method, Supplier<@Nullable T> call) {
        T answer;
        try {
            answer = call.get();
        } catch (RuntimeException thrown) {
            InvalidInputException fault = fault(method + " threw " + thrown);
            fault.initCause(thrown);
            throw fault;
        }
        if (answer == null) {
            throw fault(method + " returned null");
        }
        return answer;
    }

    private void require(boolean kept, String fault) {
        if (!kept) {
            throw fault(fault);
        }
    }

    private InvalidInputException fault(String cause) {
        String moves = path.stream().limit(MOVES_SHOWN).map(String::valueOf).collect(Collectors.joining(", "));
        String rest = path.size() > MOVES_SHOWN ? " and " + (path.size() - MOVES_SHOWN) + " more" : "";
        return new InvalidInputException(
                cause + (path.isEmpty() ? ", at the root" : ", after the moves " + moves + rest + " (counted from 0)"));
    }
}
