package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.TextStack;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.io.text.notation.Members.Member;
import java.io.IOException;

/**
 * Reads the notation's objects, in the steps of {@link NotationParser}.
 *
 * <p>An object either describes a node or maps moves to subtrees, and its last key may be the one that tells which. So
 * members with plain values are held back until something decides. Any nested value decides, which is why only the
 * innermost object ever holds members.
 */
final class ObjectParser {
    // What an open object has turned out to be.
    private static final int UNDECIDED = 0;
    private static final int MAP = 1;
    private static final int POSITION = 2;
    private static final int LABELLED_POSITION = 3;

    private static final String MOVES_HINT = "; this object's keys were read as moves: " + Members.ADVICE
            + ", as in {\"children\": [{\"value\": 3}, 5]}";

    private final Lexer lexer;
    private final Nesting nesting;
    private final TreeAssembler tree;
    private final OtherKeys otherKeys;
    private final DepthArray kinds = new DepthArray();
    private final DepthArray leavesBefore = new DepthArray();
    private final Members held = new Members();
    private final TextStack openMoves = new TextStack();
    private int depth = -1;

    /** Whether the innermost object has shown that it is no map. */
    private boolean describesNode;

    /** Whether the members that were read last held a probability. */
    private boolean hasProbability;

    ObjectParser(Lexer lexer, Nesting nesting, TreeAssembler tree, OtherKeys otherKeys) {
        this.lexer = lexer;
        this.nesting = nesting;
        this.tree = tree;
        this.otherKeys = otherKeys;
    }

    /** Starts at an opening brace, and returns whether a subtree is due. */
    boolean start() throws IOException {
        nesting.enter();
        if (nesting.isAtCloser()) {
            throw lexer.unexpected("a key in quotes", "; an object may not be empty");
        }
        kinds.set(++depth, UNDECIDED);
        leavesBefore.set(depth, tree.leaves());
        return readMembers();
    }

    /** Goes on after a move's subtree or a list of children, and returns whether another subtree is due. */
    boolean resume() throws IOException {
        if (kinds.get(depth) == MAP) {
            tree.label(openMoves.get(openMoves.size() - 1));
            openMoves.truncate(openMoves.size() - 1);
        }
        return readMembers();
    }

    private boolean readMembers() throws IOException {
        describesNode = kinds.get(depth) >= POSITION;
        while (!nesting.isAtCloser()) {
            nesting.refuseUnbalanced();
            if (readMember()) {
                return true;
            }
        }
        if (describesNode) {
            takeProbability();
        }
        if (kinds.get(depth) >= POSITION) {
            describePosition();
        } else if (describesNode) {
            describeLeaf();
        } else {
            addHeldMoves();
            tree.close();
        }
        depth--;
        nesting.leave();
        return false;
    }

    /** Returns whether a subtree is due. JavaScript leaves a key that is a name without quotes. */
    private boolean readMember() throws IOException {
        if (!lexer.at(Token.STRING) && !lexer.isAtName()) {
            boolean isStrayDigits = lexer.at(Token.INTEGER) && held.size() > 0 && !lexer.isBefore(':');
            throw lexer.unexpected("a key in quotes, or '}'", isStrayDigits ? Wording.NO_COMMA : Wording.EXAMPLE);
        }
        Scalar key = Scalar.at(lexer);
        lexer.advance();
        lexer.expect(Token.COLON, "':' after the key");
        describesNode |= Members.describesNode(key);
        if ((key.is("value") || key.is("win")) && !Scalar.isAt(lexer)) {
            throw lexer.unexpected("a leaf: a number, win, draw or loss");
        }
        if (describesNode && (kinds.get(depth) == MAP || !(key.is("children") || Scalar.isAt(lexer)))) {
            throw key.place()
                    .unexpected(
                            "the key " + Wording.quoted(key.text())
                                    + " in an object that looks like both a node and a map of moves",
                            "\"children\", \"value\" or \"win\" with only strings and numbers beside them, or none of the three"
                                    + Wording.EXAMPLE);
        }
        if (key.is("children") && !lexer.at(Token.NULL)) {
            return readChildren(key);
        }
        if (!Scalar.isAt(lexer)) {
            addHeldMoves();
            openMoves.push(key.text());
            return true;
        }
        held.add(key, Scalar.at(lexer));
        nesting.endItem();
        if (!describesNode && held.size() > Members.MOST_UNDECIDED) {
            addHeldMoves();
        }
        return false;
    }

    private boolean readChildren(Scalar key) throws IOException {
        if (kinds.get(depth) != UNDECIDED) {
            throw Members.repeated(key);
        }
        if (!lexer.token().opensList()) {
            throw lexer.unexpected("a list of children");
        }
        held.add(key, key);
        Place place = nesting.place();
        nesting.enter();
        if (nesting.isAtCloser()) {
            nesting.leave();
            return false;
        }
        kinds.set(depth, POSITION);
        takeProbability();
        tree.open(Style.NODE, place);
        tree.styles.hasNeedlessObject |= !hasProbability && !held.has("label") && !held.has("op");
        describePosition();
        return true;
    }

    private void addHeldMoves() {
        if (kinds.get(depth) != MAP) {
            kinds.set(depth, MAP);
            tree.open(nesting.isUnderKey() ? Style.INNER_MAP : Style.MAP, nesting.place());
        }
        for (Member move : held.takeAll()) {
            tree.leaf(move.value().asLeaf(lexer.numbers(), MOVES_HINT));
            tree.label(move.key().text());
        }
    }

    private void describeLeaf() {
        Scalar value = held.take("value");
        Scalar leaf = Scalar.leafOf(value, held.take("win"), lexer.numbers());
        if (leaf == null) {
            throw lexer.place().unexpected("a node with neither children nor a value", "one or the other");
        }
        tree.styles.hasNeedlessObject |=
                !hasProbability && !held.has("label") && (value == null || value.token() != Token.STRING);
        tree.leaf(leaf);
        takeLabel();
        held.take("children");
        otherKeys.readLeaf(held.takeAll());
    }

    /** Describes the current position by the members before its children, or by those after them. */
    private void describePosition() {
        if (held.size() == 0) {
            return;
        }
        held.take("children", "value", "win");
        takeLabel();
        Scalar chance = held.takeIf(otherKeys::namesChance);
        if (chance != null) {
            tree.chance(Style.CHANCE_NODE, chance.place());
        }
        if (held.has("op")) {
            tree.refuseRootOption(nesting.place());
        }
        otherKeys.readInner(
                held.takeAll(), tree.namesMover(), (mover, place) -> tree.mover(mover, Style.NODE_WITH_MOVER, place));
    }

    /** Must be called while the innermost open node is this object's parent. */
    private void takeProbability() {
        hasProbability = false;
        for (Scalar given = held.takeIf(this::isProbability); given != null; given = held.takeIf(this::isProbability)) {
            hasProbability = true;
            tree.probability(given.asLeaf(lexer.numbers(), ""), leavesBefore.get(depth));
        }
    }

    private boolean isProbability(Member member) {
        Scalar key = member.key();
        return (key.is("p") || key.is("prob") || key.is("probability"))
                && member.value().token() != Token.LOSS
                && member.value().asLeafOrNull(lexer.numbers()) != null;
    }

    /** A name stands in for a label, on whichever side of the children each comes. */
    private void takeLabel() {
        Scalar label = held.take("label");
        Scalar name = held.take("name");
        if (label != null) {
            tree.label(label.text());
            kinds.set(depth, LABELLED_POSITION);
        } else if (name != null && kinds.get(depth) != LABELLED_POSITION) {
            tree.label(name.text());
        }
    }
}
