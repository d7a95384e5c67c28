package dev.treesolve.io.text.notation;

import dev.treesolve.array.Digraph;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.Labels;
import dev.treesolve.array.TextPool;
import dev.treesolve.array.bits.PackedList;
import dev.treesolve.io.text.Reading;
import dev.treesolve.io.text.lexer.Decoding;
import dev.treesolve.io.text.lexer.Hints;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.Numbers;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of an adjacency list, as they are mentioned and defined in any order, and the tree that they make. A child
 * that is never defined is a leaf if it spells one, such as {@code 7}, unless it is a number and nodes are numbered.
 */
final class NodeGraph {
    // What has been said of a node.
    private static final int MENTIONED = 0;
    private static final int DECLARED = 1;
    private static final int HAS_CHILDREN = 2;
    private static final int HAS_VALUE = 3;

    private static final int MOST_NAMES_SHOWN = 6;

    /** Moves, in the order read. */
    private record Edges(PackedList parents, PackedList children) {
        Edges() {
            this(new PackedList(), new PackedList());
        }

        void add(int parent, int child) {
            parents.add(parent);
            children.add(child);
        }
    }

    private final Lexer lexer;
    private final Reading reading;
    private final NameTable names = new NameTable();

    /** Leaves wait as text, which takes far less room than their values. */
    private final TextPool spellings = new TextPool();

    // By node. The place is that of its definition, or else of its first mention.
    private final PackedList states = new PackedList();
    private final PackedList lines = new PackedList();
    private final PackedList columns = new PackedList();
    private final PackedList spellingCodes = new PackedList();
    private final BitSet isDefinedTwice = new BitSet();
    private final BitSet hasUnmarkedChild = new BitSet();
    private final BitSet namesFirstPlayer = new BitSet();
    private final BitSet namesSecondPlayer = new BitSet();
    private final Labels labels = new Labels();

    private final Edges listed = new Edges();

    /** From a table's {@code parent} keys, which count only if no node lists its children. */
    private final Edges toParents = new Edges();

    /** A tree of one level with every leaf, which gives them their ranks by the notation's own rules. */
    private final TreeAssembler leaves;

    private int moves;
    private int definitions;
    private boolean hasNumberedNodes;

    /** The {@code A} of {@code root = A}. */
    private @Nullable Scalar rootName;

    NodeGraph(Lexer lexer, Reading reading) {
        this.lexer = lexer;
        this.reading = reading;
        this.leaves = new TreeAssembler(lexer, null);
        leaves.open();
    }

    int definitions() {
        return definitions;
    }

    /** Returns the nodes that have children, once all have been read. */
    BitSet innerNodes() {
        BitSet inner = new BitSet();
        for (long edge = 0; edge < edges().parents.size(); edge++) {
            inner.set((int) edges().parents.get(edge));
        }
        return inner;
    }

    boolean isPastLimit() {
        return names.size() > Limits.GRAPH_NODES || moves > Limits.GRAPH_MOVES;
    }

    boolean hasNumberedNodes() {
        return hasNumberedNodes;
    }

    /** Counts a child that is about to be listed. */
    void countMove() {
        if (++moves > Limits.GRAPH_MOVES) {
            throw lexer.place().unexpected("a larger graph", "at most " + Wording.count(Limits.GRAPH_MOVES) + " moves");
        }
    }

    /**
     * Returns the node's number.
     *
     * @param adds whether the node may have children already, as in a list of edges
     */
    int defineChildren(Scalar name, int[] children, boolean adds) {
        int node = define(name, children.length == 0 ? DECLARED : HAS_CHILDREN, adds);
        for (int child : children) {
            listed.add(node, child);
        }
        return node;
    }

    /** Returns the node's number. */
    int defineValue(Scalar name, Scalar leaf) {
        int node = define(name, HAS_VALUE, false);
        spellingCodes.set(
                node, spellings.add(leaf.number() == null ? leaf.token().name() : leaf.text()));
        return node;
    }

    /** Defines a node by one item without brackets: its value if it spells one, and otherwise its only child. */
    void defineByOneItem(Scalar name, Scalar item, boolean adds) {
        Scalar leaf = item.asLeafOrNull(lexer.numbers());
        boolean isRootKey = Token.spells(name.text(), "root") || Token.spells(name.text(), "start");
        if (item.token() == Token.NULL) {
            declare(name);
        } else if (!adds && rootName == null && isRootKey) {
            rootName = item;
        } else if (leaf != null) {
            defineValue(name, leaf);
        } else {
            hasUnmarkedChild.set(defineChildren(name, new int[] {mention(item)}, adds));
        }
    }

    void declare(Scalar name) {
        define(name, DECLARED, false);
    }

    void declareIfMentioned(Scalar name) {
        int known = names.size();
        if (known < Limits.GRAPH_NODES && mention(name) < known) {
            declare(name);
        }
    }

    void setParent(int node, Scalar parent) {
        toParents.add(mention(parent), node);
    }

    void setLabel(int node, String label) {
        labels.set(node, label);
    }

    void setMover(int node, Token operator, Place place) {
        (Vocabulary.playerOf(operator) == Player.FIRST ? namesFirstPlayer : namesSecondPlayer).set(node);
        if (namesFirstPlayer.get(node) && namesSecondPlayer.get(node)) {
            throw TreeAssembler.twoMovers(place);
        }
        leaves.noteOperator(operator);
    }

    /**
     * Returns whether nodes name each other. One name is enough. A number may be a node's id by chance, so either every child
     * must be a node, or every child of a node that could be the root.
     */
    boolean hasLinks() {
        Edges edges = edges();
        BitSet couldBeRoot = innerNodes();
        BitSet hasLeaf = new BitSet();
        for (long edge = 0; edge < edges.parents.size(); edge++) {
            int parent = (int) edges.parents.get(edge);
            int child = (int) edges.children.get(edge);
            if (child == parent || states.get(child) == MENTIONED) {
                hasLeaf.set(parent);
            } else if (!isInteger(names.get(child))) {
                return true;
            }
            couldBeRoot.clear(child);
        }
        couldBeRoot.andNot(hasLeaf);
        return !couldBeRoot.isEmpty() || (hasLeaf.isEmpty() && edges.parents.size() > 0);
    }

    /** @param otherReading what to add to a refusal of the graph's shape */
    Tree build(String otherReading) {
        if (names.size() == 0) {
            throw lexer.unexpected("at least one node");
        }
        Digraph graph = Digraph.of(names.size(), edges().parents, edges().children);
        refuseMergedNames(graph);
        int[] ranks = new int[names.size()];
        String[] shown = new String[names.size()];
        Numbers numbers = new Numbers();
        int leafCount = 0;
        for (int node = 0; node < names.size(); node++) {
            long state = states.get(node);
            if (state == MENTIONED || state == HAS_VALUE) {
                leaves.leaf(leafAt(node, graph, numbers, otherReading));
                ranks[node] = leafCount++;
            } else if (graph.childCount(node) == 0) {
                throw place(node)
                        .unexpected(
                                "the node " + quoted(node) + " with neither children nor a value", "one or the other");
            }
            shown[node] = state == MENTIONED ? null : Objects.requireNonNullElse(labels.get(node), names.get(node));
        }
        int[] childrenFirst = graph.childrenFirst(cycle -> cycle(cycle, otherReading));
        int root = requireOneRoot(graph, otherReading);
        leaves.close();
        Tree ranked = leaves.build();
        Arrays.setAll(ranks, node -> (int) ranked.rank(ranked.child(ranked.root(), ranks[node])));
        if (reading.rootMover() != null) {
            (reading.rootMover() == Player.FIRST ? namesFirstPlayer : namesSecondPlayer).set(root);
            if (namesFirstPlayer.get(root) && namesSecondPlayer.get(root)) {
                throw TreeAssembler.contradictsRootOption(place(root));
            }
        }
        return new GraphTree(graph, childrenFirst, namesFirstPlayer, namesSecondPlayer, ranks, ranked.scale(), shown)
                .packedIfSmall();
    }

    private Edges edges() {
        return listed.parents.size() > 0 ? listed : toParents;
    }

    /** Returns the number of the node with a name. */
    int mention(Scalar name) {
        int known = names.size();
        int node = names.number(name.text());
        if (node == Limits.GRAPH_NODES) {
            throw name.place().unexpected("a larger graph", "at most " + Wording.count(Limits.GRAPH_NODES) + " nodes");
        }
        if (node == known) {
            setPlace(node, name.place());
        }
        return node;
    }

    private int define(Scalar name, int state, boolean adds) {
        int node = mention(name);
        long earlier = states.get(node);
        if (earlier > DECLARED && state > DECLARED && !(adds && earlier == state)) {
            throw name.place()
                    .unexpected(
                            "the node " + quoted(node) + " again, after line " + lines.get(node),
                            "one list of children or one value for each node");
        }
        if (earlier != MENTIONED) {
            isDefinedTwice.set(node);
        }
        if (state > earlier) {
            states.set(node, state);
            setPlace(node, name.place());
        }
        definitions++;
        hasNumberedNodes = hasNumberedNodes || isInteger(name.text());
        return node;
    }

    private Scalar leafAt(int node, Digraph graph, Numbers numbers, String otherReading) {
        boolean isDefined = states.get(node) == HAS_VALUE;
        String spelling = isDefined ? spellings.get(spellingCodes.get(node)) : names.get(node);
        Scalar leaf = new Scalar(Token.STRING, spelling, null, place(node)).asLeafOrNull(numbers);
        boolean isId = hasNumberedNodes && leaf != null && leaf.number() != null;
        if (leaf == null || (!isDefined && (isId || graph.childCount(node) > 0))) {
            throw place(node)
                    .unexpected(
                            "the node " + quoted(node) + ", which is missing",
                            "its children or its value to be given"
                                    + (isId
                                            ? "; where nodes are numbered, a number in a list is a node" + otherReading
                                            : Hints.EXAMPLE));
        }
        return leaf;
    }

    /** Two names that differed only in lost accents show as one node that is listed twice by a parent, or given twice. */
    private void refuseMergedNames(Digraph graph) {
        int[] latestParents = new int[graph.nodes()];
        for (int node = 0; node < graph.nodes(); node++) {
            for (int move = 0; move < graph.childCount(node); move++) {
                int child = graph.child(node, move);
                int earlier = latestParents[child] - 1;
                latestParents[child] = node + 1;
                if ((earlier == node || (earlier >= 0 && isDefinedTwice.get(child)))
                        && names.get(child).indexOf(Decoding.LOST) >= 0) {
                    throw place(child).unexpected("what may be two nodes named " + quoted(child), "names that differ");
                }
            }
        }
    }

    private int requireOneRoot(Digraph graph, String otherReading) {
        int[] roots = graph.sources();
        if (roots.length > 1) {
            throw place(roots[1])
                    .unexpected(
                            (roots.length == 2 ? "two" : Wording.count(roots.length)) + " roots, "
                                    + joined(roots, ", "),
                            "one; every other node must be some node's child, and a remark starts with #"
                                    + otherReading);
        }
        int root = roots[0];
        if (rootName != null && !rootName.text().equals(names.get(root))) {
            throw rootName.place()
                    .unexpected(
                            Wording.quoted(rootName.text()) + " named as the root",
                            quoted(root) + ", which is no node's child");
        }
        if (rootName == null && hasUnmarkedChild.get(root) && graph.childCount(root) == 1 && !reading.isPlain()) {
            String child = Wording.excerpt(names.get(graph.child(root, 0)));
            throw place(root)
                    .ambiguous(
                            "a line that may only name the root",
                            "'root = " + child + "' if it does, or [" + child + "] for a forced move",
                            "as that move");
        }
        return root;
    }

    private InvalidInputException cycle(int[] nodes, String otherReading) {
        return place(nodes[0])
                .unexpected(
                        "a cycle, " + joined(nodes, " -> ") + " -> " + quoted(nodes[0]),
                        "every line of play to end" + otherReading);
    }

    private String joined(int[] nodes, String separator) {
        return IntStream.of(nodes)
                        .limit(MOST_NAMES_SHOWN)
                        .mapToObj(this::quoted)
                        .collect(Collectors.joining(separator))
                + (nodes.length > MOST_NAMES_SHOWN ? separator + "..." : "");
    }

    private String quoted(int node) {
        return Wording.quoted(names.get(node));
    }

    private void setPlace(int node, Place place) {
        lines.set(node, place.line());
        columns.set(node, place.column());
    }

    private Place place(int node) {
        return lexer.place(lines.get(node), columns.get(node));
    }

    static boolean isInteger(String name) {
        return !name.isEmpty()
                && Character.isDigit(name.charAt(0))
                && name.chars().allMatch(Character::isDigit);
    }
}
