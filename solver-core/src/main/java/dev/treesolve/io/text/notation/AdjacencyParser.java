package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.io.text.notation.Members.Member;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tree whose nodes name their children, into a {@link NodeGraph}. A text is any number of these:
 *
 * <pre>
 * A: [B, C]      A B C      A -&gt; B      B = 7                   lines
 * game = {'A': ['B', 'C'], 'B': 7, 'C': {'value': 2}}           maps
 * [{"id": 0, "children": [1]}, {"id": 1, "value": 7}]           tables
 * </pre>
 */
public final class AdjacencyParser {
    /** These keys, like those of the notation, show that an object describes one node. Any other object is a map of nodes. */
    private static final List<String> KEYS_OF_A_NODE = List.of("id", "label", "name", "score", "utility", "parent");

    private static final int DEEPEST_MAP = 3;

    /** The other keys of a node, which wait until it is known whether any node is its child. */
    private record Undecided(int node, List<Member> members) {}

    private final Lexer lexer;
    private final Reading reading;
    private final NodeGraph graph;
    private final OtherKeys otherKeys;
    private final List<Undecided> undecided = new ArrayList<>();
    private final Place start;

    /** While the form is in doubt: says when the text is too long to be read again in another. */
    private @Nullable BooleanSupplier mustDecide;

    private @Nullable InvalidInputException fault;

    // Signs of the form.
    private boolean listsNames;
    private boolean hasIds;
    private boolean hasRowWithoutId;
    private boolean hasNamedLine;
    private boolean hasKeys;

    public AdjacencyParser(Lexer lexer, Reading reading) {
        this.lexer = lexer;
        this.reading = reading;
        this.graph = new NodeGraph(lexer);
        this.otherKeys = new OtherKeys(reading.isPlain());
        this.start = lexer.place();
    }

    /** Reads the whole text, which {@link #finish} then makes a tree of. */
    public void read() throws IOException {
        do {
            if (Declarations.isAtKeyword(lexer)) {
                Declarations.skip(lexer);
            }
            if (lexer.skip(Token.OPEN_BRACE)) {
                readMap(1);
            } else if (lexer.token().opensList()) {
                readTable(enter());
            } else {
                readLine();
            }
            if (lexer.at(Token.COMMA) || lexer.at(Token.SEMICOLON)) {
                lexer.advance();
            }
        } while (!lexer.at(Token.END));
    }

    /** Reads as much as fits of a text in any form, and returns whether all of it fits, with nodes that name each other. */
    public boolean attempt(BooleanSupplier isTooLong) throws IOException {
        mustDecide = isTooLong;
        try {
            read();
            return hasLinks();
        } catch (InvalidInputException own) {
            if (graph.isPastLimit() && (listsNames || hasNumberedNodes())) {
                throw own;
            }
            fault = own;
            return false;
        }
    }

    /** Returns whether the nodes so far have numbers for ids, so that links to them would also pass for leaves. */
    public boolean hasNumberedNodes() {
        return hasIds && graph.hasNumberedNodes();
    }

    /** Returns whether the attempt found enough of an adjacency list for its faults to be the text's. */
    public boolean isLikely() {
        return hasLinks() || (listsNames && graph.definitions() > 1) || (hasNamedLine && fault != null);
    }

    /** Returns the tree, or throws what stopped the attempt. */
    public Tree finish(Consumer<String> warnings) {
        if (fault != null) {
            throw fault;
        }
        boolean mayBeNested = reading.form() == null && !listsNames;
        if (mayBeNested && !hasIds) {
            String found = "a list of objects whose children may be places in that list";
            throw start.ambiguous(found, "--form adjacency if they are", "with them as leaves");
        }
        BitSet inner = graph.innerNodes();
        undecided.forEach(row -> readOtherKeys(row.node, inner.get(row.node), row.members));
        Tree tree = new GraphAssembler(graph, reading, mayBeNested).build();
        if (!reading.isPlain()) {
            Doubts.refuse(tree, new Styles(start, Style.LABELLED), reading, false);
        }
        otherKeys.report(warnings);
        return tree;
    }

    /** In the rows that we write ourselves, a leaf that spells another row's label is no link. */
    private boolean hasLinks() {
        return (listsNames || hasIds || hasRowWithoutId) && graph.hasLinks();
    }

    private void readLine() throws IOException {
        Scalar name = readItem("a node's name");
        boolean isAssigned = lexer.skip(Token.EQUALS);
        boolean isEdge = lexer.at(Token.WORD)
                && (lexer.text().equals("->") || lexer.text().equals("→"));
        boolean isMarked = isAssigned || lexer.skip(Token.COLON) || (isEdge && lexer.skip(Token.WORD));
        hasIds = true;
        hasNamedLine |= name.token() == Token.WORD && !isAssigned;
        listsNames |= isEdge;
        if (isAssigned && lexer.skip(Token.OPEN_BRACE)) {
            readMap(1);
        } else if ((isMarked || lexer.line() == name.place().line()) && isAtNested()) {
            readNested(name, 1);
        } else if (!isInLine(name)) {
            graph.define(name, false, false);
        } else {
            Scalar first = readChild();
            if (!isEdge && !isInLine(name)) {
                graph.defineByOneItem(name, first, !isMarked);
                return;
            }
            int node = graph.define(name, true, isEdge);
            graph.addChild(node, graph.mention(first));
            while (isInLine(name)) {
                graph.addChild(node, graph.mention(readChild()));
            }
        }
    }

    private boolean isInLine(Scalar name) throws IOException {
        return lexer.line() == name.place().line()
                && !lexer.at(Token.END)
                && !lexer.at(Token.SEMICOLON)
                && !lexer.isBefore('=');
    }

    /** Reads the rest of a map of nodes. */
    private void readMap(int depth) throws IOException {
        while (!lexer.skip(Token.CLOSE_BRACE)) {
            readEntry(readKey(), depth);
        }
    }

    private void readEntry(Scalar name, int depth) throws IOException {
        if (name.is("children") || name.is("value")) {
            throw name.place()
                    .unexpected("a node's description", "nodes' names; a tree that is nested needs no --form");
        }
        hasIds = true;
        if (isAtNested()) {
            readNested(name, depth);
        } else {
            graph.defineByOneItem(name, readItem("a list of children, or a value"), false);
        }
        lexer.skip(Token.COMMA);
    }

    /** Reads the list or object that follows a name. */
    private void readNested(Scalar name, int depth) throws IOException {
        if (lexer.skip(Token.OPEN_BRACE)) {
            readObject(name, false, depth);
            return;
        }
        if (lexer.token().isOperator()) {
            graph.setMover(graph.mention(name), lexer.token(), lexer.place());
            lexer.advance();
        }
        Token closer = enter();
        if (lexer.at(Token.OPEN_BRACE)) {
            readTable(closer);
        } else {
            int node = graph.define(name, !lexer.at(closer), false);
            readChildren(closer, child -> graph.addChild(node, child));
        }
    }

    /** Reads the rest of a list of nodes. One that has no id goes by its place in the list, from 0. */
    private void readTable(Token closer) throws IOException {
        for (long row = 0; !lexer.skip(closer); row++) {
            Scalar id = new Scalar(Token.INTEGER, Long.toString(row), Value.of(row), lexer.place());
            if (lexer.skip(Token.OPEN_BRACE)) {
                readObject(id, true, DEEPEST_MAP);
                lexer.skip(Token.COMMA);
            } else if (reading.form() == Form.ADJACENCY) {
                readEntry(id, DEEPEST_MAP);
            } else {
                throw lexer.unexpected("'{', to start the next node", Wording.EXAMPLE);
            }
        }
    }

    /** Reads the rest of an object that describes one node, or of a map such as that in {@code {"leaves": {"x": 3}}}. */
    private void readObject(Scalar outerName, boolean isRow, int depth) throws IOException {
        Members held = new Members();
        IntStream.Builder children = IntStream.builder();
        boolean mayBeMap = depth < DEEPEST_MAP && !lexer.at(Token.CLOSE_BRACE);
        while (!lexer.skip(Token.CLOSE_BRACE)) {
            Scalar key = readKey();
            mayBeMap = mayBeMap && !isKeyOfANode(key);
            if (mayBeMap && (isAtNested() || held.size() > Members.MOST_UNDECIDED)) {
                defineAll(held);
                readEntry(key, depth + 1);
                readMap(depth + 1);
                return;
            }
            if (key.is("children") && lexer.token().opensList()) {
                readChildren(enter(), children);
                held.add(key, key);
            } else if (key.is("children") && !lexer.at(Token.NULL)) {
                throw lexer.unexpected("a list of children");
            } else {
                held.add(key, readItem("a string or a number"));
            }
            lexer.skip(Token.COMMA);
        }
        if (mayBeMap) {
            defineAll(held);
        } else {
            describe(outerName, isRow, children.build().toArray(), held);
        }
    }

    private boolean isKeyOfANode(Scalar key) {
        return Members.describesNode(key) || KEYS_OF_A_NODE.stream().anyMatch(key::is) || otherKeys.isAboutMover(key);
    }

    private void defineAll(Members held) {
        held.takeAll().forEach(member -> graph.defineByOneItem(member.key(), member.value(), false));
    }

    /** In a table, a node's own id or name comes before its place. */
    private void describe(Scalar outerName, boolean isRow, int[] children, Members members) {
        hasIds |= members.has("id") || members.has("name") || members.has("parent");
        hasRowWithoutId |= children.length > 0 && !members.has("label") && !members.has("op");
        members.take("children");
        Scalar id = members.take("id");
        Scalar label = members.take("label", "name");
        Scalar name = !isRow ? outerName : id != null ? id : label != null ? label : outerName;
        Scalar value = members.take("value", "score", "utility");
        Scalar win = members.take("win");
        Scalar parent = members.take("parent");
        Scalar leaf = children.length == 0 ? Scalar.leafOf(value, win, lexer.numbers()) : null;
        int node = leaf == null ? graph.define(name, children.length > 0, false) : graph.defineValue(name, leaf);
        for (int child : children) {
            graph.addChild(node, child);
        }
        if (label != null && !label.equals(name)) {
            graph.labels.set(node, label.text());
        }
        if (parent != null && !parent.text().equals("-1") && !parent.text().isEmpty()) {
            graph.setParent(node, parent);
        }
        if (children.length > 0) {
            readOtherKeys(node, true, members.takeAll());
        } else if (members.size() > 0) {
            undecided.add(new Undecided(node, members.takeAll()));
        }
    }

    private void readOtherKeys(int node, boolean isInner, List<Member> members) {
        if (isInner) {
            otherKeys.readInner(members, false, (mover, place) -> graph.setMover(node, mover, place));
        } else {
            otherKeys.readLeaf(members);
        }
    }

    private void readChildren(Token closer, IntConsumer children) throws IOException {
        while (!lexer.skip(closer)) {
            children.accept(graph.mention(readChild()));
        }
    }

    private Scalar readChild() throws IOException {
        listsNames |= lexer.at(Token.STRING) || lexer.at(Token.WORD);
        graph.countMove();
        Scalar child = readItem("a child's name or value");
        lexer.skip(Token.COMMA);
        return child;
    }

    private Scalar readKey() throws IOException {
        Scalar key = readItem("a key, or '}'");
        lexer.expect(Token.COLON, "':' after the key");
        hasKeys = true;
        return key;
    }

    private Scalar readItem(String expected) throws IOException {
        if (mustDecide != null && mustDecide.getAsBoolean()) {
            mustDecide = null;
            if (!listsNames && (reading.isPlain() || !hasLinks())) {
                throw lexer.unexpected("a node that names another by now");
            }
        }
        if (!Scalar.isAt(lexer) && !lexer.isAtName()) {
            throw lexer.unexpected(expected, Wording.EXAMPLE);
        }
        Scalar item = Scalar.at(lexer);
        lexer.advance();
        // A program that holds its ids as doubles writes 1.0 for the key "1".
        return hasKeys && item.token() == Token.NUMBER ? item.withoutPointZero() : item;
    }

    private boolean isAtNested() throws IOException {
        return lexer.at(Token.OPEN_BRACE)
                || lexer.token().opensList()
                || (lexer.token().isOperator() && (lexer.isBefore('[') || lexer.isBefore('(')));
    }

    /** Passes an opening bracket, and returns its partner. */
    private Token enter() throws IOException {
        Token closer = lexer.token().closer();
        lexer.advance();
        return closer;
    }
}
