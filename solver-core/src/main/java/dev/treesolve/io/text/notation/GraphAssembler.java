package dev.treesolve.io.text.notation;

import dev.treesolve.array.Digraph;
import dev.treesolve.array.GraphTree;
import dev.treesolve.game.GraphGameException;
import dev.treesolve.io.text.lexer.Numbers;
import dev.treesolve.io.text.lexer.Source;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.rules.GraphGame;
import dev.treesolve.rules.NotatedGame;
import dev.treesolve.tree.DeadEnd;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the tree of an adjacency list, or names what keeps it from being one. A child that is never defined is a leaf if it
 * spells one, such as {@code 7}, unless it is a number and nodes are numbered.
 */
final class GraphAssembler {
    private static final int MOST_NAMES_SHOWN = 6;

    private final NodeGraph nodes;
    private final Digraph graph;
    private final Reading reading;
    private final String otherReading;
    private final BitSet deadEnds = new BitSet();

    /** @param mayBeNested whether the text may be a map of moves instead, as a refusal then says */
    GraphAssembler(NodeGraph nodes, Reading reading, boolean mayBeNested) {
        this.nodes = nodes;
        this.graph = Digraph.of(nodes.names.size(), nodes.parents, nodes.children);
        this.reading = reading;
        this.otherReading = mayBeNested ? "; if the numbers are leaves, give --form plain" : "";
    }

    Tree build() {
        if (graph.nodes() == 0) {
            throw nodes.lexer.unexpected("at least one node");
        }
        refuseMergedNames();
        // A tree of one level with every leaf gives them their ranks by the notation's own rules.
        TreeAssembler leaves = new TreeAssembler(nodes.lexer, null);
        leaves.usesAndOr = nodes.usesAndOr;
        leaves.open();
        int[] ranks = new int[graph.nodes()];
        String[] labels = new String[graph.nodes()];
        Numbers numbers = new Numbers();
        for (int node = 0; node < graph.nodes(); node++) {
            long state = nodes.states.get(node);
            if (reading.deadEnd() != null && isDeadEnd(node, numbers)) {
                deadEnds.set(node);
            } else if (state == NodeGraph.MENTIONED || state == NodeGraph.HAS_VALUE) {
                ranks[node] = (int) leaves.leaves();
                leaves.leaf(leafAt(node, numbers));
            } else if (graph.childCount(node) == 0) {
                throw refusal(
                        node,
                        "the node " + nodes.quoted(node) + " with neither children nor a value",
                        "one or the other, or --dead-end to say whether its mover loses or wins");
            }
            if (state != NodeGraph.MENTIONED) {
                labels[node] = nodes.label(node);
            }
        }
        Scale scale = rank(leaves, ranks);
        int root = findRoot();
        if (!deadEnds.isEmpty()) {
            int first = deadEnds.nextSetBit(0);
            throw asGame(
                    refusal(first, "the dead end " + nodes.quoted(first), "a tree's leaves to have values"),
                    root,
                    ranks,
                    scale);
        }
        int[] childrenFirst = graph.childrenFirst(cycle -> {
            String found = "a cycle, " + joined(cycle, " -> ") + " -> " + nodes.quoted(cycle[0]);
            InvalidInputException refusal = refusal(cycle[0], found, "every line of play to end");
            // Where the numbers may be leaves, a cycle is a sign that they are.
            return otherReading.isEmpty() ? asGame(refusal, root, ranks, scale) : refusal;
        });
        refuseTitle(root);
        return new GraphTree(
                        graph, childrenFirst, nodes.namesFirstPlayer, nodes.namesSecondPlayer, ranks, scale, labels)
                .packedIfSmall();
    }

    /** Turns each leaf's place among the leaves into its rank, and returns their scale. */
    private static Scale rank(TreeAssembler leaves, int[] ranks) {
        if (leaves.leaves() == 0) {
            return Scale.WIN_DRAW_LOSS;
        }
        leaves.close();
        Tree ranked = leaves.build();
        Arrays.setAll(ranks, node -> (int) ranked.rank(ranked.child(ranked.root(), ranks[node])));
        return ranked.scale();
    }

    /** Returns the refusal of a graph as a tree, with the game that it is. */
    private InvalidInputException asGame(InvalidInputException refusal, int root, int[] ranks, Scale scale) {
        int stray = graph.reachableFrom(root).nextClearBit(0);
        if (stray < graph.nodes()) {
            return refusal(
                    stray, "the node " + nodes.quoted(stray), "only nodes that " + nodes.quoted(root) + " leads to");
        }
        long[] scores = new long[graph.nodes()];
        for (int node = 0; node < graph.nodes(); node++) {
            if (graph.childCount(node) == 0 && !deadEnds.get(node)) {
                OptionalLong score = scale.value(ranks[node]).asLong();
                if (score.isEmpty()) {
                    return refusal(
                            node,
                            "the score " + scale.value(ranks[node]),
                            "whole numbers in a graph with cycles or dead ends");
                }
                scores[node] = score.getAsLong();
            }
        }
        Player stuckWinner = reading.deadEnd() == DeadEnd.WINS ? Player.FIRST : Player.SECOND;
        GraphGame game = new GraphGame(
                graph,
                root,
                nodes::label,
                node -> nodes.namesSecondPlayer.get(node)
                        ? Player.SECOND
                        : nodes.namesFirstPlayer.get(node) ? Player.FIRST : null,
                (node, mover) -> !deadEnds.get(node) ? scores[node] : mover == stuckWinner ? 1 : -1,
                scale.kind() == Scale.Kind.SCORE);
        return new GraphGameException(String.valueOf(refusal.getMessage()), NotatedGame.after(game, "", ""));
    }

    private boolean isDeadEnd(int node, Numbers numbers) {
        long state = nodes.states.get(node);
        Scalar leaf = nodes.spelling(node).asLeafOrNull(numbers);
        boolean spellsALeaf = state == NodeGraph.MENTIONED && leaf != null && !isId(leaf);
        return graph.childCount(node) == 0 && state != NodeGraph.HAS_VALUE && !spellsALeaf;
    }

    private boolean isId(@Nullable Scalar leaf) {
        return nodes.hasNumberedNodes() && leaf != null && leaf.number() != null;
    }

    private Scalar leafAt(int node, Numbers numbers) {
        Scalar leaf = nodes.spelling(node).asLeafOrNull(numbers);
        boolean isId = isId(leaf);
        if (leaf == null || (nodes.states.get(node) == NodeGraph.MENTIONED && (isId || graph.childCount(node) > 0))) {
            String hint = isId ? "; where nodes are numbered, a number in a list is a node" : Wording.EXAMPLE;
            throw refusal(
                    node,
                    "the node " + nodes.quoted(node) + ", which is missing",
                    "its children or its value to be given" + hint);
        }
        return leaf;
    }

    /** Two names that differed only in lost accents show as one node that is listed twice by a parent, or given twice. */
    private void refuseMergedNames() {
        int[] latestParents = new int[graph.nodes()];
        for (int node = 0; node < graph.nodes(); node++) {
            for (int move = 0; move < graph.childCount(node); move++) {
                int child = graph.child(node, move);
                int earlier = latestParents[child] - 1;
                latestParents[child] = node + 1;
                boolean isDoubled = earlier == node || (earlier >= 0 && nodes.isDefinedTwice.get(child));
                if (isDoubled && Source.hasLostAccents(nodes.names.get(child))) {
                    throw refusal(child, "what may be two nodes named " + nodes.quoted(child), "names that differ");
                }
            }
        }
    }

    /** The root is the node that is nobody's child. If there is none, it is the one named as such, or else the first. */
    private int findRoot() {
        int[] sources = graph.sources();
        if (sources.length > 1) {
            String found =
                    (sources.length == 2 ? "two" : Wording.count(sources.length)) + " roots, " + joined(sources, ", ");
            throw refusal(
                    sources[1], found, "one; every other node must be some node's child, and a remark starts with #");
        }
        Scalar named = nodes.rootName;
        int root = sources.length == 1 ? sources[0] : named == null ? 0 : nodes.mention(named);
        if (named != null && (root >= graph.nodes() || !named.text().equals(nodes.names.get(root)))) {
            String expected =
                    sources.length == 1 ? nodes.quoted(root) + ", which is no node's child" : "one of the nodes";
            throw named.place().unexpected(Wording.quoted(named.text()) + " named as the root", expected);
        }
        Player rootMover = reading.rootMover();
        if (rootMover != null && !nodes.giveTo(rootMover, root)) {
            throw TreeAssembler.contradictsRootOption(nodes.place(root));
        }
        return root;
    }

    private void refuseTitle(int root) {
        if (nodes.rootName == null
                && nodes.hasUnmarkedChild.get(root)
                && graph.childCount(root) == 1
                && !reading.isPlain()) {
            String child = Wording.excerpt(nodes.names.get(graph.child(root, 0)));
            String expected = "'root = " + child + "' if it does, or [" + child + "] for a forced move";
            throw nodes.place(root).ambiguous("a line that may only name the root", expected, "as that move");
        }
    }

    private InvalidInputException refusal(int node, String found, String expected) {
        return nodes.place(node).unexpected(found, expected + otherReading);
    }

    private String joined(int[] some, String separator) {
        Stream<String> names = IntStream.of(some).limit(MOST_NAMES_SHOWN).mapToObj(nodes::quoted);
        return String.join(separator, names.toList()) + (some.length > MOST_NAMES_SHOWN ? separator + "..." : "");
    }
}
