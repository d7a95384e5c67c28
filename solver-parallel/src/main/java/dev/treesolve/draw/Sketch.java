package dev.treesolve.draw;

import dev.treesolve.array.Walk;
import dev.treesolve.draw.Branch.Gap;
import dev.treesolve.draw.Branch.Node;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Step;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The part of a tree that a budget has room for, with its values: the best line first, and then whole levels from the
 * root down.
 *
 * <p>Threading: for one thread at a time.
 */
final class Sketch {
    record StepAt(Step step, Branch branch) {}

    final Node root;
    final Budget budget;

    /** The first steps that the picture's search, if any, takes at these branches. */
    final List<StepAt> steps = new ArrayList<>();

    private final List<Branch> branches = new ArrayList<>();

    private Sketch(Position start, Budget budget) {
        this.root = new Node(start, 0, 0);
        this.budget = budget;
        branches.add(root);
    }

    static Sketch of(Solver solver, Tree tree, Budget budget) {
        Valuer valuer = new Valuer(solver, tree, budget);
        Sketch sketch = new Sketch(valuer.root(), fitsWhole(tree, budget) ? budget.whole() : budget);
        sketch.openBestLine(valuer);
        sketch.openLevels();
        valuer.judge(sketch.nodes());
        sketch.nodes().forEach(Sketch::extendBestLine);
        for (Node node : sketch.nodes()) {
            if (isClosed(node)) {
                Walk walk = new Walk(tree, node.position.handle());
                for (walk.next(); node.nodesCut < budget.counted() && walk.next(); ) {
                    node.nodesCut++;
                }
            }
        }
        return sketch;
    }

    private static boolean fitsWhole(Tree tree, Budget budget) {
        long nodes = 1;
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            nodes += walk.childCount();
            if (nodes > budget.wholeNodes() || walk.depth() > Budget.WHOLE_DEPTH) {
                return false;
            }
        }
        return true;
    }

    /** Returns all that is drawn, with parents before their children. */
    List<Branch> branches() {
        return Collections.unmodifiableList(branches);
    }

    /** Returns the same without the gaps. */
    List<Node> nodes() {
        return branches.stream()
                .filter(Node.class::isInstance)
                .map(Node.class::cast)
                .toList();
    }

    boolean isWhole() {
        return branches.stream().allMatch(branch -> branch instanceof Node node && node.nodesCut == 0);
    }

    int unsolvedNodes() {
        return (int) nodes().stream().filter(node -> node.verdict == null).count();
    }

    /**
     * Opens the nodes on the best line. Where time is too short to prove a move best, the line goes on by first moves,
     * unmarked. That leads down to nodes that can be solved, where whole levels at the top would all stay unknown.
     */
    private void openBestLine(Valuer valuer) {
        Node node = root;
        boolean isProven = true;
        while (node.depth < budget.depth() && node.position.childCount() > 0 && !node.position.isChance()) {
            OptionalInt best = isProven ? valuer.firstBestMove(node.position) : OptionalInt.empty();
            isProven = best.isPresent();
            int move = best.orElse(0);
            List<Branch> children = childrenOf(node, move);
            if (branches.size() + children.size() > budget.nodes()) {
                return;
            }
            attach(node, children);
            node.onBestLine |= isProven;
            for (Branch child : children) {
                if (child instanceof Node next && child.firstMove == move) {
                    next.onBestLine = isProven;
                    node = next;
                }
            }
        }
    }

    /** Marks more of a best line that stopped for lack of time, if values that were found later show how it goes on. */
    private static void extendBestLine(Node node) {
        boolean goesOn = node.children.stream().anyMatch(child -> child.onBestLine);
        if (goesOn || node.verdict == null || node.position.isChance() || (node.depth > 0 && !node.onBestLine)) {
            return;
        }
        for (Branch child : node.children) {
            if (!(child instanceof Node next) || next.verdict == null) {
                return;
            }
            if (next.verdict.equals(node.verdict)) {
                node.onBestLine = true;
                next.onBestLine = true;
                return;
            }
        }
    }

    /** Opens whole levels while they fit. One that was opened in part would make the tree look lopsided. */
    private void openLevels() {
        for (int depth = 0; depth < budget.depth(); depth++) {
            List<Node> closed = closedAt(depth);
            long needed = closed.stream()
                    .mapToLong(node -> Math.min(node.position.childCount(), budget.moves() + 1))
                    .sum();
            if (branches.size() + needed > budget.nodes()) {
                return;
            }
            closed.forEach(node -> attach(node, childrenOf(node, 0)));
        }
    }

    private List<Node> closedAt(int depth) {
        return nodes().stream()
                .filter(node -> node.depth == depth && isClosed(node))
                .toList();
    }

    /** Returns a node's first moves, one more that must be among them, and gaps for the rest. */
    private List<Branch> childrenOf(Node parent, int requiredMove) {
        int count = parent.position.childCount();
        int[] shown = IntStream.range(0, Math.min(count, budget.moves())).toArray();
        shown[shown.length - 1] = Math.max(shown[shown.length - 1], requiredMove);

        List<Branch> children = new ArrayList<>();
        int depth = parent.depth + 1;
        List<Value> probabilities = parent.position.probabilities();
        int next = 0;
        for (int move : shown) {
            Node child = new Node(parent.position.child(move), depth, move);
            child.probability = probabilities.isEmpty() ? null : probabilities.get(move);
            if (move > next) {
                children.add(new Gap(depth, next, move - next));
                child.followsGap = true;
            }
            children.add(child);
            next = move + 1;
        }
        if (next < count) {
            children.add(new Gap(depth, next, count - next));
        }
        return children;
    }

    private void attach(Node parent, List<Branch> children) {
        parent.children.addAll(children);
        branches.addAll(children);
    }

    private static boolean isClosed(Node node) {
        return node.children.isEmpty() && node.position.childCount() > 0;
    }
}
