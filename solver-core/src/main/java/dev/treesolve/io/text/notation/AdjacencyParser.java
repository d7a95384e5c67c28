package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.Reading;
import dev.treesolve.io.text.lexer.Hints;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Warnings;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.io.text.notation.OtherKeys.Member;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    /** With a {@link Field} or a mover, these show that an object describes one node. Any other is a section, which holds many. */
    private static final Set<String> KEYS_OF_A_NODE = Set.of("id", "score", "utility", "parent");

    private static final int DEEPEST_SECTION = 3;

    /** An object's key, and its plain value. */
    private record Entry(Scalar key, Scalar value) {}

    /** The other keys of a node that lists no children, and may yet turn out to be another's parent. */
    private record Undecided(int node, List<Member> members) {}

    private final Lexer lexer;
    private final Reading reading;
    private final Warnings warnings;
    private final NodeGraph graph;
    private final OtherKeys otherKeys;
    private final Separators separators;
    private final List<Undecided> undecided = new ArrayList<>();
    private final Place start;

    /** While the form is in doubt: says when the text is too long to be read again in another. */
    private @Nullable BooleanSupplier mustDecide;

    private @Nullable InvalidInputException fault;
    private @Nullable Scalar latestName;

    // Signs of the form.
    private boolean listsNames;
    private boolean hasIds;
    private boolean hasRowWithoutId;

    public AdjacencyParser(Lexer lexer, Reading reading, Warnings warnings) {
        this.lexer = lexer;
        this.reading = reading;
        this.warnings = warnings;
        this.graph = new NodeGraph(lexer, reading);
        this.otherKeys = new OtherKeys(reading.isPlain());
        this.separators = new Separators(lexer, reading.isPlain());
        this.start = lexer.place();
    }

    /** Reads a text that the user says is an adjacency list. */
    public Tree parse() throws IOException {
        readAll();
        return finish();
    }

    /** Reads as much as fits of a text in any form, and returns whether all of it fits, with nodes that name each other. */
    public boolean attempt(BooleanSupplier isTooLong) throws IOException {
        mustDecide = isTooLong;
        try {
            readAll();
            return hasLinks();
        } catch (InvalidInputException own) {
            if (graph.isPastLimit() && (listsNames || hasNumberedNodes())) {
                throw own;
            }
            fault = own;
            if (latestName != null) {
                // The node that a fault lies in may be the only one that another has named.
                graph.declareIfMentioned(latestName);
            }
            return false;
        }
    }

    /** Returns whether the nodes so far have numbers for ids, so that links to them would also pass for leaves. */
    public boolean hasNumberedNodes() {
        return hasIds && (graph.hasNumberedNodes() || (latestName != null && NodeGraph.isInteger(latestName.text())));
    }

    /** Ends an attempt. If the text showed no sign of being an adjacency list, another reader's refusal stands. */
    public Tree finishOr(InvalidInputException refusal) {
        if (!hasLinks() && !(listsNames && graph.definitions() > 1)) {
            throw refusal;
        }
        if (fault != null) {
            throw fault;
        }
        return finish();
    }

    /** Returns the tree of a text that was read to its end. */
    public Tree finish() {
        boolean mayBeNested = reading.form() == null && !listsNames;
        if (mayBeNested && !hasIds) {
            throw start.ambiguous(
                    "a list of objects whose children may be places in that list",
                    "--form adjacency if they are",
                    "with them as leaves");
        }
        separators.judge();
        BitSet inner = graph.innerNodes();
        for (Undecided row : undecided) {
            if (inner.get(row.node)) {
                readMover(row.node, row.members);
            } else {
                row.members.forEach(otherKeys::readLeaf);
            }
        }
        Tree tree = graph.build(mayBeNested ? "; if the numbers are leaves, give --form plain" : "");
        if (!reading.isPlain()) {
            Doubts.refuse(tree, new Styles(start, Style.LABELLED), reading);
        }
        otherKeys.report(warnings);
        return reading.branching().isEmpty()
                ? tree
                : FlatList.regroup(tree, reading.branching().getAsInt(), start);
    }

    /** In the rows that we write ourselves, a leaf that spells another row's label is no link. */
    private boolean hasLinks() {
        return (listsNames || hasIds || hasRowWithoutId) && graph.hasLinks();
    }

    private void readMover(int node, List<Member> members) {
        Token operator = otherKeys.readInner(members, false);
        if (operator != null) {
            graph.setMover(node, operator, members.get(0).value().place());
        }
    }

    private void readAll() throws IOException {
        do {
            if (Declarations.isAtKeyword(lexer)) {
                Declarations.skip(lexer);
            }
            if (lexer.at(Token.OPEN_BRACE)) {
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

    private void readLine() throws IOException {
        Scalar name = readItem("a node's name");
        latestName = name;
        boolean isAssigned = lexer.skip(Token.EQUALS);
        boolean isEdge = lexer.at(Token.WORD)
                && (lexer.text().equals("->") || lexer.text().equals("→"));
        hasIds = true;
        listsNames |= isEdge;
        boolean isMarked = isAssigned || lexer.skip(Token.COLON) || (isEdge && lexer.skip(Token.WORD));
        if (isAssigned && lexer.at(Token.OPEN_BRACE)) {
            readMap(1);
        } else if ((isMarked || lexer.line() == name.place().line()) && isAtNested()) {
            readNested(name, 1);
        } else {
            readRestOfLine(name, isEdge, isMarked, isAssigned);
        }
    }

    private void readRestOfLine(Scalar name, boolean isEdge, boolean isMarked, boolean isAssigned) throws IOException {
        if (!isInLine(name)) {
            graph.declare(name);
            return;
        }
        boolean startsWithPair = lexer.token().isLeaf() && lexer.isBeforeCommaAndDigit();
        Scalar first = readChild();
        if (!isEdge && !isInLine(name)) {
            separators.endRun();
            graph.defineByOneItem(name, first, !isMarked);
            return;
        }
        IntStream.Builder children = IntStream.builder().add(graph.mention(first));
        while (isInLine(name)) {
            children.add(graph.mention(readChild()));
        }
        int[] all = children.build().toArray();
        if (name.token() == Token.INTEGER) {
            separators.endRun();
        } else if (startsWithPair && all.length == 2 && !reading.isPlain()) {
            throw Separators.decimalComma(first.place());
        } else {
            separators.endLine(all.length, isAssigned);
        }
        graph.defineChildren(name, all, isEdge);
    }

    private boolean isInLine(Scalar name) throws IOException {
        return lexer.line() == name.place().line()
                && !lexer.at(Token.END)
                && !lexer.at(Token.SEMICOLON)
                && (lexer.isBeforeThousands() || !lexer.isBefore('='));
    }

    private void readMap(int depth) throws IOException {
        enter();
        readRestOfMap(depth);
    }

    private void readRestOfMap(int depth) throws IOException {
        while (!lexer.skip(Token.CLOSE_BRACE)) {
            Scalar name = readItem("a node's name, or '}'");
            latestName = name;
            Field field = Field.named(name.text());
            if (field == Field.CHILDREN || field == Field.VALUE) {
                throw name.place()
                        .unexpected("a node's description", "nodes' names; a tree that is nested needs no --form");
            }
            lexer.expect(Token.COLON, "':' after the name");
            hasIds = true;
            if (isAtNested()) {
                readNested(name, depth);
            } else {
                refuseDecimalComma();
                graph.defineByOneItem(name, readItem("a list of children, or a value"), false);
            }
            lexer.skip(Token.COMMA);
        }
    }

    /** Reads the list or object that follows a name. */
    private void readNested(Scalar name, int depth) throws IOException {
        if (lexer.at(Token.OPEN_BRACE)) {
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
            graph.defineChildren(name, readChildren(closer), false);
        }
    }

    /** Reads the rest of a list of nodes. One that has no id goes by its place in the list, from 0. */
    private void readTable(Token closer) throws IOException {
        for (long row = 0; !lexer.skip(closer); row++) {
            Scalar id = new Scalar(Token.INTEGER, Long.toString(row), Value.of(row), lexer.place());
            if (lexer.at(Token.OPEN_BRACE)) {
                readObject(id, true, DEEPEST_SECTION);
            } else if (reading.form() != Form.ADJACENCY) {
                throw lexer.unexpected("'{', to start the next node");
            } else if (lexer.token().opensList()) {
                graph.defineChildren(id, readChildren(enter()), false);
            } else {
                graph.defineByOneItem(id, readItem("a node, or " + closer.quoted()), false);
            }
            lexer.skip(Token.COMMA);
        }
    }

    /**
     * Reads an object that describes one node, or a section such as that of {@code {"leaves": {"x": 3}}}. Plain members are
     * held until a key tells which. In a table, a node's own id or name comes before its place.
     */
    private void readObject(Scalar outerName, boolean isRow, int depth) throws IOException {
        List<Entry> held = new ArrayList<>();
        int[] children = {};
        enter();
        boolean mayBeSection = depth < DEEPEST_SECTION && !lexer.at(Token.CLOSE_BRACE);
        while (!lexer.at(Token.CLOSE_BRACE) && !(mayBeSection && held.size() > ObjectParser.MOST_HELD)) {
            Scalar key = readItem("a key, or '}'");
            mayBeSection = mayBeSection && !isKeyOfANode(key.text());
            lexer.expect(Token.COLON, "':' after the key");
            if (mayBeSection && isAtNested()) {
                defineAll(held);
                latestName = key;
                readNested(key, depth + 1);
                lexer.skip(Token.COMMA);
                break;
            }
            if (Field.named(key.text()) == Field.CHILDREN && !lexer.at(Token.NULL)) {
                if (!lexer.token().opensList()) {
                    throw lexer.unexpected("a list of children");
                }
                children = readChildren(enter());
                held.add(new Entry(key, new Scalar(Token.NULL, "", null, key.place())));
            } else {
                refuseDecimalComma();
                held.add(new Entry(key, readItem("a string or a number")));
            }
            lexer.skip(Token.COMMA);
        }
        if (mayBeSection) {
            defineAll(held);
            readRestOfMap(depth + 1);
        } else {
            lexer.advance();
            describe(outerName, isRow, children, byKey(held));
        }
    }

    private boolean isKeyOfANode(String key) {
        return Field.named(key) != Field.OTHER
                || KEYS_OF_A_NODE.contains(key.toLowerCase(Locale.ROOT))
                || otherKeys.isAboutMover(key);
    }

    private void defineAll(List<Entry> held) {
        held.forEach(member -> graph.defineByOneItem(member.key, member.value, false));
        held.clear();
    }

    /** Returns the members that are not null, by their keys in lower case. */
    private static Map<String, Scalar> byKey(List<Entry> held) {
        Map<String, Scalar> members = new LinkedHashMap<>();
        for (Entry member : held) {
            if (members.put(member.key.text().toLowerCase(Locale.ROOT), member.value) != null) {
                throw member.key
                        .place()
                        .unexpected("a second " + Wording.quoted(member.key.text()), "only one in an object");
            }
        }
        members.values().removeIf(value -> value.token() == Token.NULL);
        return members;
    }

    private void describe(Scalar outerName, boolean isRow, int[] children, Map<String, Scalar> members) {
        hasIds |= members.containsKey("id") || members.containsKey("name") || members.containsKey("parent");
        Scalar id = takeFirst(members, "id");
        Scalar label = takeFirst(members, "label", "name");
        hasRowWithoutId |= children.length > 0 && label == null && !members.containsKey("op");
        Scalar name = !isRow ? outerName : id != null ? id : label != null ? label : outerName;
        Scalar value = takeFirst(members, "value", "score", "utility");
        Scalar win = takeFirst(members, "win");
        Scalar parent = takeFirst(members, "parent");
        Scalar leaf = children.length == 0 ? Scalar.leafOf(value, win, lexer.numbers()) : null;
        int node = leaf == null ? graph.defineChildren(name, children, false) : graph.defineValue(name, leaf);
        if (label != null && !label.equals(name)) {
            graph.setLabel(node, label.text());
        }
        if (parent != null && !parent.text().equals("-1") && !parent.text().isEmpty()) {
            graph.setParent(node, parent);
        }
        List<Member> others = new ArrayList<>();
        members.forEach((key, member) -> others.add(new Member(key, member)));
        if (children.length > 0) {
            readMover(node, others);
        } else if (!others.isEmpty()) {
            undecided.add(new Undecided(node, others));
        }
    }

    private static @Nullable Scalar takeFirst(Map<String, Scalar> members, String... keys) {
        return Stream.of(keys)
                .filter(members::containsKey)
                .findFirst()
                .map(members::remove)
                .orElse(null);
    }

    private int[] readChildren(Token closer) throws IOException {
        IntStream.Builder children = IntStream.builder();
        while (!lexer.skip(closer)) {
            children.add(graph.mention(readChild()));
        }
        separators.endRun();
        return children.build().toArray();
    }

    private Scalar readChild() throws IOException {
        listsNames |= lexer.at(Token.STRING) || lexer.at(Token.WORD);
        graph.countMove();
        separators.noteItem();
        Scalar child = readItem("a child's name or value");
        lexer.skip(Token.COMMA);
        return child;
    }

    private Scalar readItem(String expected) throws IOException {
        if (mustDecide != null && mustDecide.getAsBoolean()) {
            mustDecide = null;
            if (!listsNames && !hasLinks()) {
                throw lexer.unexpected("a node that names another by now");
            }
        }
        boolean isName = lexer.token().isWord() && lexer.isAtName();
        if (!isName && !Scalar.isAt(lexer)) {
            throw lexer.unexpected(expected, Hints.EXAMPLE);
        }
        Scalar item = Scalar.at(lexer);
        lexer.advance();
        return item;
    }

    /** In {@code {0:1,1:5}} the digits after a comma are the next key, which only a map of numbered nodes can have. */
    private void refuseDecimalComma() throws IOException {
        if (!graph.hasNumberedNodes()) {
            lexer.refuseDecimalComma();
        }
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
