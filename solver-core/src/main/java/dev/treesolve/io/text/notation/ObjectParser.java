package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.io.text.lexer.Hints;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.TextStack;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.io.text.notation.OtherKeys.Member;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the notation's objects, in the steps of {@link NotationParser}.
 *
 * <p>An object either describes a node or maps moves to subtrees, and its last key may be the one that tells which. So
 * members with plain values are held back until something decides. Any nested value decides, which is why only the
 * innermost object ever holds members.
 */
final class ObjectParser {
    // An object's state: the bits of the fields seen so far, and these.
    private static final int HAS_CHILDREN = 1 << 6;
    private static final int MAPS_MOVES = 1 << 7;

    /** More members than this, none of them decisive, can only be moves. */
    static final int MOST_HELD = 256;

    private static final String MOVES_HINT =
            "; this object's keys were read as moves: " + Field.ADVICE + ", as in {\"children\": [{\"value\": 3}, 5]}";

    private final Lexer lexer;
    private final Nesting nesting;
    private final TreeAssembler tree;
    private final OtherKeys otherKeys;
    private final DepthArray states = new DepthArray();
    private final List<Member> held = new ArrayList<>();
    private final TextStack openMoves = new TextStack();
    private int objects;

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
        states.set(objects++, 0);
        return readMembers();
    }

    /** Goes on after a move's subtree or a list of children, and returns whether another subtree is due. */
    boolean resume() throws IOException {
        if (has(MAPS_MOVES)) {
            tree.label(openMoves.pop());
        }
        return readMembers();
    }

    private boolean readMembers() throws IOException {
        while (!nesting.isAtCloser()) {
            if (nesting.isUnbalanced()) {
                throw nesting.unbalanced();
            }
            if (readMember()) {
                return true;
            }
        }
        finish();
        objects--;
        nesting.leave();
        return false;
    }

    private boolean readMember() throws IOException {
        Place place = lexer.place();
        String key = readKey();
        lexer.expect(Token.COLON, "':' after the key");
        Field field = Field.named(key);
        if (has(MAPS_MOVES)) {
            if (field.isDecisive()) {
                throw mixedObject(key, place);
            }
            return readMove(key);
        }
        if (has(field.bit)) {
            throw place.unexpected("a second " + Wording.quoted(key), "only one in an object");
        }
        set(field.bit);
        if (field == Field.CHILDREN) {
            return readChildren();
        }
        if (Scalar.isAt(lexer)) {
            hold(new Member(key, readScalar()));
            return false;
        }
        if (field.isDecisive()) {
            throw lexer.unexpected("a leaf: a number, win, draw or loss");
        }
        if (has(Field.DECISIVE)) {
            boolean nested = lexer.token().opensList() || lexer.at(Token.OPEN_BRACE);
            throw nested ? mixedObject(key, place) : lexer.unexpected("a string or a number");
        }
        becomeMapOfMoves();
        return readMove(key);
    }

    /** JavaScript leaves a key that is a name without quotes. */
    private String readKey() throws IOException {
        if (!lexer.token().isWord() || !lexer.isAtName()) {
            return lexer.expectString("a key in quotes, or '}'" + Hints.EXAMPLE);
        }
        String key = lexer.text();
        lexer.advance();
        return key;
    }

    private Scalar readScalar() throws IOException {
        lexer.refuseDecimalComma();
        Scalar scalar = Scalar.at(lexer);
        nesting.endItem();
        return scalar;
    }

    private void hold(Member member) {
        held.add(member);
        if (held.size() <= MOST_HELD) {
            return;
        }
        if (!has(Field.DECISIVE)) {
            becomeMapOfMoves();
        } else if (Field.named(member.key()) == Field.OTHER) {
            otherKeys.readLeaf(held.remove(held.size() - 1));
        }
    }

    private boolean readChildren() throws IOException {
        Place place = nesting.place();
        if (lexer.at(Token.NULL)) {
            nesting.endItem();
            return false;
        }
        if (!lexer.token().opensList()) {
            throw lexer.unexpected("a list of children");
        }
        nesting.enter();
        if (nesting.isAtCloser()) {
            nesting.leave();
            return false;
        }
        set(HAS_CHILDREN);
        tree.open(Style.NODE, place);
        describeInner();
        return true;
    }

    private boolean readMove(String move) throws IOException {
        if (Scalar.isAt(lexer)) {
            addLeafMove(move, readScalar());
            return false;
        }
        openMoves.push(move);
        return true;
    }

    private void becomeMapOfMoves() {
        set(MAPS_MOVES);
        tree.open(nesting.isUnderKey() ? Style.INNER_MAP : Style.MAP, nesting.place());
        for (Member member : held) {
            addLeafMove(member.key(), member.value());
        }
        held.clear();
    }

    private void addLeafMove(String move, Scalar value) {
        tree.leaf(value.asLeaf(lexer.numbers(), MOVES_HINT));
        tree.label(move);
    }

    private void finish() {
        if (has(HAS_CHILDREN)) {
            tree.styles.hasNeedlessObject |= !has(Field.LABEL.bit | Field.OP.bit);
            describeInner();
        } else if (has(Field.DECISIVE)) {
            addDescribedLeaf();
        } else {
            if (!has(MAPS_MOVES)) {
                becomeMapOfMoves();
            }
            tree.close();
        }
    }

    private void addDescribedLeaf() {
        Scalar value = take(Field.VALUE);
        Scalar leaf = Scalar.leafOf(value, take(Field.WIN), lexer.numbers());
        if (leaf == null) {
            throw lexer.place().unexpected("a node with neither children nor a value", "one or the other");
        }
        tree.styles.hasNeedlessObject |= !has(Field.LABEL.bit) && (value == null || value.token() != Token.STRING);
        tree.leaf(leaf);
        applyLabel();
        held.forEach(otherKeys::readLeaf);
        held.clear();
    }

    /** Describes the current inner node by the members held, before its children or after them, and forgets those. */
    private void describeInner() {
        if (held.isEmpty()) {
            return;
        }
        Place place = held.get(0).value().place();
        take(Field.VALUE);
        take(Field.WIN);
        applyLabel();
        Token operator = otherKeys.readInner(held, tree.namesMover());
        if (take(Field.OP) != null) {
            tree.refuseRootOption(place);
        }
        if (operator != null) {
            tree.mover(operator, Style.NODE_WITH_MOVER, place);
        }
        held.clear();
    }

    private void applyLabel() {
        Scalar label = take(Field.LABEL);
        Scalar name = take(Field.NAME);
        Scalar shown = has(Field.LABEL.bit) ? label : name;
        if (shown != null) {
            tree.label(shown.text());
        }
    }

    /** Forgets a field, and returns its value unless it is absent or null. */
    private @Nullable Scalar take(Field field) {
        for (int at = 0; at < held.size(); at++) {
            if (field.isNamed(held.get(at).key())) {
                Scalar value = held.remove(at).value();
                return value.token() == Token.NULL ? null : value;
            }
        }
        return null;
    }

    private static InvalidInputException mixedObject(String key, Place place) {
        return place.unexpected(
                "the key " + Wording.quoted(key) + " in an object that looks like both a node and a map of moves",
                "\"children\", \"value\" or \"win\" with only strings and numbers beside them, or none of the three"
                        + Hints.EXAMPLE);
    }

    private boolean has(int anyOfBits) {
        return (states.get(objects - 1) & anyOfBits) != 0;
    }

    private void set(int bits) {
        states.set(objects - 1, states.get(objects - 1) | bits);
    }
}
