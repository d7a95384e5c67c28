package dev.treesolve.io.efg;

import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.tree.Value;
import java.io.IOException;

/** The small phrases that all parts of an .efg file share. */
final class EfgTokens {
    private EfgTokens() {}

    /** Reads the number of a player, an information set or an outcome. */
    static long readIndex(Lexer lexer, String expected) throws IOException {
        if (!lexer.at(Token.INTEGER) || lexer.integer() < 0) {
            throw lexer.unexpected(expected);
        }
        long index = lexer.integer();
        lexer.advance();
        return index;
    }

    static boolean isAtNumber(Lexer lexer) {
        return lexer.at(Token.INTEGER)
                || (lexer.at(Token.NUMBER) && lexer.number().isFinite());
    }

    static Value readNumber(Lexer lexer, String expected) throws IOException {
        if (!isAtNumber(lexer)) {
            throw lexer.unexpected(expected);
        }
        Value number = lexer.number();
        lexer.advance();
        return number;
    }

    /** Passes the optional name and the brace that start a description, or returns false if there is none. */
    static boolean enterDescription(Lexer lexer) throws IOException {
        if (lexer.skip(Token.STRING)) {
            lexer.expect(Token.OPEN_BRACE, "'{' after the name");
            return true;
        }
        return lexer.skip(Token.OPEN_BRACE);
    }
}
