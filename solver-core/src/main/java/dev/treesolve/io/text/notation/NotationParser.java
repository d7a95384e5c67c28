package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Reads the notation: brackets, Lisp lists, Python literals and JSON.
 *
 * <p>In place of recursion, each step reads as far as it can without entering a subtree, and returns whether a subtree
 * is due next. If none is, one has just ended, and the innermost open list or object resumes.
 */
public final class NotationParser {
    private final Lexer lexer;
    private final Reading reading;
    private final Nesting nesting;
    private final TreeAssembler tree;
    private final OtherKeys otherKeys;
    private final ObjectParser objects;

    public NotationParser(Lexer lexer, Reading reading) {
        this.lexer = lexer;
        this.reading = reading;
        this.nesting = new Nesting(lexer);
        this.tree = new TreeAssembler(lexer, reading.rootMover());
        this.otherKeys = new OtherKeys(reading.isPlain());
        this.objects = new ObjectParser(lexer, nesting, tree, otherKeys);
    }

    /** Reads the whole text. If the user says that it is a flat list of leaves, it needs no square brackets. */
    public Tree parse(Consumer<String> warnings) throws IOException {
        Place start = lexer.place();
        readText();
        Tree read = tree.build();
        Player rootMover = reading.rootMover();
        // A single line of play has one value, however it is read.
        if (!reading.isPlain() && tree.leaves() > 1) {
            boolean isWrapped = reading.form() == Form.WRAPPED;
            read = Wrappers.merge(read, tree.styles, isWrapped, Objects.requireNonNullElse(rootMover, Player.FIRST));
            Doubts.refuse(read, tree.styles, reading, hasChance());
        }
        if (rootMover != null && read.childCount(read.root()) > 0 && read.mover(read.root()) != rootMover) {
            throw TreeAssembler.contradictsRootOption(start);
        }
        tree.lotteries.firstStray().ifPresent(stray -> {
            if (!reading.isPlain()) {
                throw Vocabulary.mayBeChance(stray, "a probability on a player's move", "without it");
            }
            warnings.accept(stray + ": ignored the probabilities of players' moves");
        });
        if (tree.lotteries.hasOnlyEqualOdds()) {
            otherKeys.refuseUnknownOdds();
        }
        otherKeys.report(warnings);
        if (hasChance()) {
            return tree.lotteries.apply(read, tree.styles, reading);
        }
        if (!reading.isPlain()
                && reading.branching().isEmpty()
                && tree.styles.get(0).isList()) {
            FlatList.note(new WrittenNode(read, tree.styles, read.root(), 0), warnings);
        }
        return read;
    }

    /** Returns whether a chance node has been read so far. */
    public boolean hasChance() {
        return !tree.lotteries.isEmpty();
    }

    private void readText() throws IOException {
        if (lexer.at(Token.END)) {
            throw lexer.unexpected("a tree", "; the file is empty, or holds only blanks and comments");
        }
        if (Declarations.isAtKeyword(lexer) || (lexer.token().isWord() && lexer.isBefore('='))) {
            tree.styles.variable = Declarations.skip(lexer);
        }
        boolean isBare = lexer.token().isLeaf() || lexer.at(Token.STRING);
        boolean isArray = lexer.at(Token.OPEN_BRACE) && !lexer.isBefore('"') && !lexer.isBefore('\'');
        if (isBare || (isArray && reading.branching().isPresent())) {
            FlatList.readBare(lexer, tree, reading.branching().isPresent());
        } else {
            readTree();
        }
        lexer.skip(Token.SEMICOLON);
        if (!lexer.at(Token.END)) {
            throw lexer.unexpected(
                    "nothing after the tree",
                    lexer.token().isCloser() ? "; the brackets are unbalanced" : "; --batch reads a tree on each line");
        }
    }

    private void readTree() throws IOException {
        boolean subtreeIsDue = true;
        while (subtreeIsDue || !nesting.isEmpty()) {
            subtreeIsDue = subtreeIsDue ? startTree() : resume();
        }
    }

    private boolean startTree() throws IOException {
        Token first = lexer.token();
        if (first.isLeaf() && hasChance() && !nesting.isEmpty() && lexer.isBefore(':')) {
            tree.probability(Scalar.at(lexer), tree.leaves());
            lexer.advance();
            lexer.advance();
            return true;
        }
        if (first.isLeaf()) {
            readLeaves();
            return false;
        }
        if (first.opensList()) {
            return startGroup();
        }
        if (first == Token.OPEN_BRACE) {
            return objects.start();
        }
        if (first.isOperator() || lexer.atWord("chance")) {
            return startOperator();
        }
        throw notATree();
    }

    /** Reads a leaf, and in a list all the integers that follow it, which are most of a large file. */
    private void readLeaves() throws IOException {
        boolean isInList = !nesting.isEmpty() && !nesting.isInObject() && !hasChance();
        do {
            tree.currentLeaf();
            nesting.endItem();
        } while (isInList && lexer.at(Token.INTEGER));
    }

    private boolean resume() throws IOException {
        if (nesting.isInObject()) {
            return objects.resume();
        }
        if (!nesting.isAtCloser()) {
            return true;
        }
        tree.close();
        nesting.leave();
        return false;
    }

    private boolean startGroup() throws IOException {
        boolean isTuple = lexer.at(Token.OPEN_PARENTHESIS);
        nesting.enter();
        if (lexer.at(Token.STRING)) {
            return startLabelledGroup();
        }
        if (!isTuple) {
            tree.open();
            return true;
        }
        if (lexer.token().isOperator() && lexer.isBeforeBlank() && !reading.isPlain()) {
            String mover = lexer.text();
            String expected = mover + "(...) around all of that node's children";
            throw lexer.place()
                    .ambiguous("'" + mover + "' at the head of a list", expected, "as the mover of the next group");
        }
        tree.open(Style.TUPLE, nesting.place());
        return true;
    }

    private boolean startLabelledGroup() throws IOException {
        String label = lexer.text();
        nesting.endItem();
        Scalar firstLeaf = lexer.token().isLeaf() ? Scalar.at(lexer) : null;
        if (firstLeaf != null) {
            nesting.endItem();
            if (nesting.isAtCloser()) {
                tree.leaf(firstLeaf);
                tree.label(label);
                nesting.leave();
                return false;
            }
        }
        tree.open(Style.LABELLED, nesting.place());
        tree.label(label);
        if (firstLeaf != null) {
            tree.leaf(firstLeaf);
        }
        return true;
    }

    private boolean startOperator() throws IOException {
        Token operator = lexer.token();
        Place place = lexer.place();
        lexer.advance();
        if (!lexer.token().opensList()) {
            throw lexer.unexpected("'[' or '(' after the mover", Wording.EXAMPLE);
        }
        nesting.enter();
        if (lexer.at(Token.STRING)) {
            throw lexer.unexpected("a subtree", "; only an object can have both a mover and a label");
        }
        tree.open();
        boolean isCall = nesting.opener() == Token.OPEN_PARENTHESIS;
        if (operator.isOperator()) {
            tree.refuseRootOption(place);
            tree.mover(operator, isCall ? Style.CALL : Style.MOVER, place);
        } else {
            tree.chance(isCall ? Style.CHANCE_CALL : Style.CHANCE, place);
        }
        return true;
    }

    private InvalidInputException notATree() {
        if (nesting.isEmpty()) {
            return lexer.unexpected("a tree", Wording.EXAMPLE);
        }
        nesting.refuseUnbalanced();
        if (hasChance() && lexer.at(Token.STRING)) {
            return Vocabulary.chance(lexer.place());
        }
        if (nesting.isAtCloser() && !nesting.isInObject()) {
            return lexer.unexpected("a subtree", "; a group may not be empty");
        }
        return lexer.unexpected(
                "a number, win, draw, loss or a subtree",
                "; a label needs quotes and comes first in its group, and a leaf has none" + Wording.EXAMPLE);
    }
}
