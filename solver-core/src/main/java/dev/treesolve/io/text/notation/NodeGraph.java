package dev.treesolve.io.text.notation;

import dev.treesolve.array.Labels;
import dev.treesolve.array.TextPool;
import dev.treesolve.array.bits.PackedList;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Player;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The nodes of an adjacency list, as they are mentioned and defined in any order. {@link GraphAssembler} judges them. */
final class NodeGraph {
    // What has been said of a node.
    static final int MENTIONED = 0;
    static final int DECLARED = 1;
    static final int HAS_CHILDREN = 2;
    static final int HAS_VALUE = 3;

    final Lexer lexer;
    final NameTable names = new NameTable();

    // By node. The place is that of its definition, or else of its first mention.
    final PackedList states = new PackedList();
    final BitSet isDefinedTwice = new BitSet();
    final BitSet hasUnmarkedChild = new BitSet();
    final BitSet namesFirstPlayer = new BitSet();
    final BitSet namesSecondPlayer = new BitSet();
    final Labels labels = new Labels();
    private final PackedList lines = new PackedList();
    private final PackedList columns = new PackedList();
    private final PackedList spellingCodes = new PackedList();

    /** Leaves wait as text, which takes far less room than their values. */
    private final TextPool spellings = new TextPool();

    // By move, in the order read. A table's "parent" keys count only if no node lists its children.
    PackedList parents = new PackedList();
    PackedList children = new PackedList();
    private boolean listsChildren;

    /** The {@code A} of {@code root = A}. */
    @Nullable
    Scalar rootName;

    boolean usesAndOr;
    private boolean hasNumberedNodes;
    private int moves;
    private int definitions;

    NodeGraph(Lexer lexer) {
        this.lexer = lexer;
    }

    int definitions() {
        return definitions;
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
            throw lexer.place().pastLimit("a larger graph", Limits.GRAPH_MOVES, "moves");
        }
    }

    /** Returns the number of the node with a name. */
    int mention(Scalar name) {
        int known = names.size();
        int node = names.number(name.text());
        if (node == Limits.GRAPH_NODES) {
            throw name.place().pastLimit("a larger graph", Limits.GRAPH_NODES, "nodes");
        }
        if (node == known) {
            setPlace(node, name.place());
        }
        return node;
    }

    /**
     * Returns the number of a node that is no leaf, or none as yet.
     *
     * @param adds whether the node may have children already, as in a list of edges
     */
    int define(Scalar name, boolean hasChildren, boolean adds) {
        return setState(name, hasChildren ? HAS_CHILDREN : DECLARED, adds);
    }

    /** Returns the node's number. */
    int defineValue(Scalar name, Scalar leaf) {
        int node = setState(name, HAS_VALUE, false);
        spellingCodes.set(
                node, spellings.add(leaf.number() == null ? leaf.token().name() : leaf.text()));
        return node;
    }

    /** Defines a node by one item without brackets: its value if it spells one, and otherwise its only child. */
    void defineByOneItem(Scalar name, Scalar item, boolean adds) {
        Scalar leaf = item.asLeafOrNull(lexer.numbers());
        if (item.token() == Token.NULL) {
            define(name, false, false);
        } else if (!adds && rootName == null && (name.is("root") || name.is("start"))) {
            rootName = item;
        } else if (leaf != null) {
            defineValue(name, leaf);
        } else {
            int node = define(name, true, adds);
            addChild(node, mention(item));
            hasUnmarkedChild.set(node);
        }
    }

    void addChild(int node, int child) {
        if (!listsChildren) {
            listsChildren = true;
            parents = new PackedList();
            children = new PackedList();
        }
        parents.add(node);
        children.add(child);
    }

    void setParent(int node, Scalar parent) {
        if (!listsChildren) {
            parents.add(mention(parent));
            children.add(node);
        }
    }

    void setMover(int node, Token operator, Place place) {
        if (!giveTo(Vocabulary.playerOf(operator), node)) {
            throw TreeAssembler.twoMovers(place);
        }
        usesAndOr |= operator.isBoolean();
    }

    /** Names a node's mover, and returns false if the other player has been named too. */
    boolean giveTo(Player mover, int node) {
        (mover == Player.FIRST ? namesFirstPlayer : namesSecondPlayer).set(node);
        return namesFirstPlayer.get(node) != namesSecondPlayer.get(node);
    }

    /** Returns the nodes that have children. */
    BitSet innerNodes() {
        BitSet inner = new BitSet();
        for (long move = 0; move < parents.size(); move++) {
            inner.set((int) parents.get(move));
        }
        return inner;
    }

    /**
     * Returns whether nodes name each other. One name is enough. A number may be a node's id by chance, so either every child
     * must be a node, or every child of a node that could be the root, or several children of one root must have values.
     */
    boolean hasLinks() {
        BitSet couldBeRoot = innerNodes();
        BitSet hasLeaf = new BitSet();
        BitSet hasValue = new BitSet();
        for (long move = 0; move < parents.size(); move++) {
            int parent = (int) parents.get(move);
            int child = (int) children.get(move);
            if (child == parent || states.get(child) == MENTIONED) {
                hasLeaf.set(parent);
            } else if (!isInteger(names.get(child))) {
                return true;
            }
            hasValue.set(child, states.get(child) == HAS_VALUE);
            couldBeRoot.clear(child);
        }
        if (couldBeRoot.cardinality() == 1 && hasValue.cardinality() > 1) {
            return true;
        }
        couldBeRoot.andNot(hasLeaf);
        return !couldBeRoot.isEmpty() || (hasLeaf.isEmpty() && parents.size() > 0);
    }

    /** Returns the text of a node's value, or else its name. */
    Scalar spelling(int node) {
        String text = states.get(node) == HAS_VALUE ? spellings.get(spellingCodes.get(node)) : names.get(node);
        return new Scalar(Token.STRING, text, null, place(node));
    }

    String label(int node) {
        return Objects.requireNonNullElse(labels.get(node), names.get(node));
    }

    String quoted(int node) {
        return Wording.quoted(names.get(node));
    }

    Place place(int node) {
        return lexer.place(lines.get(node), columns.get(node));
    }

    private int setState(Scalar name, int state, boolean adds) {
        int node = mention(name);
        long earlier = states.get(node);
        if (earlier > DECLARED && state > DECLARED && !(adds && earlier == state)) {
            String found = "the node " + quoted(node) + " again, after line " + lines.get(node);
            throw name.place().unexpected(found, "one list of children or one value for each node");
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

    private void setPlace(int node, Place place) {
        lines.set(node, place.line());
        columns.set(node, place.column());
    }

    private static boolean isInteger(String name) {
        return !name.isEmpty()
                && Character.isDigit(name.charAt(0))
                && name.chars().allMatch(Character::isDigit);
    }
}
