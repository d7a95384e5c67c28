package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Numbers;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Value;
import org.jspecify.annotations.Nullable;

/**
 * A leaf, a string or a null that is kept until later tokens show what it is for.
 *
 * @param number the value, if the token is a number
 */
record Scalar(Token token, String text, @Nullable Value number, Place place) {

    static boolean isAt(Lexer lexer) {
        return lexer.token().isLeaf() || lexer.at(Token.STRING) || lexer.at(Token.NULL);
    }

    static Scalar at(Lexer lexer) {
        boolean numeric = lexer.at(Token.INTEGER) || lexer.at(Token.NUMBER);
        return new Scalar(lexer.token(), lexer.text(), numeric ? lexer.number() : null, lexer.place());
    }

    /** Returns whether this spells a word, which is given in lower case. */
    boolean is(String word) {
        return Token.spells(text, word);
    }

    /** Returns this as a leaf, which may be written inside a string, or refuses it with a hint. */
    Scalar asLeaf(Numbers numbers, String hint) {
        Scalar leaf = asLeafOrNull(numbers);
        if (leaf == null) {
            throw place.unexpected(
                    describe(),
                    "a leaf: a number such as 3 or 2.5, win, draw or loss"
                            + (text.matches("[-\\d.]+,[\\d,.]+") ? Wording.NO_COMMA : hint));
        }
        return leaf;
    }

    @Nullable
    Scalar asLeafOrNull(Numbers numbers) {
        if (token.isLeaf()) {
            return this;
        }
        String content = text.strip();
        Token keyword = Token.keyword(content);
        if (keyword.isLeaf()) {
            return new Scalar(keyword, content, null, place);
        }
        Value parsed = numbers.parse(content, place);
        return parsed == null ? null : new Scalar(Token.NUMBER, content, parsed, place);
    }

    /** Returns the leaf that this stands for under the key {@code win}. */
    private Scalar asWinOrLoss(Numbers numbers) {
        Scalar leaf = asLeaf(numbers, "");
        if (leaf.token == Token.WIN || Value.of(1).equals(leaf.number)) {
            return new Scalar(Token.WIN, text, null, place);
        }
        if (leaf.token == Token.LOSS || Value.of(0).equals(leaf.number)) {
            return new Scalar(Token.LOSS, text, null, place);
        }
        throw place.unexpected(describe(), "true or false for \"win\"");
    }

    /** Returns the leaf that an object's keys {@code value} and {@code win} give, or null if it has neither. */
    static @Nullable Scalar leafOf(@Nullable Scalar value, @Nullable Scalar win, Numbers numbers) {
        if (value != null && win != null) {
            throw win.place.unexpected("both \"value\" and \"win\"", "only one of them");
        }
        return value != null ? value.asLeaf(numbers, "") : win != null ? win.asWinOrLoss(numbers) : null;
    }

    Scalar withoutPointZero() {
        return text.matches("\\d+\\.0") ? new Scalar(token, text.substring(0, text.length() - 2), number, place) : this;
    }

    String describe() {
        return token == Token.STRING ? "the string " + Wording.quoted(text) : "'" + Wording.excerpt(text) + "'";
    }
}
