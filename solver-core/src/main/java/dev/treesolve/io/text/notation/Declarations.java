package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Token;
import java.io.IOException;
import java.util.Set;

/** Passes what comes along when a tree is copied from a program, as in {@code export const tree: Node = ...;}. */
final class Declarations {
    private static final Set<String> KEYWORDS =
            Set.of("const let var val export auto static final public private int long float double".split(" "));

    private Declarations() {}

    /** Returns whether the current token is a keyword that starts a declaration, rather than a name. */
    static boolean isAtKeyword(Lexer lexer) throws IOException {
        return lexer.at(Token.WORD) && KEYWORDS.contains(lexer.text()) && !lexer.isBefore('=') && !lexer.isBefore(':');
    }

    /** Passes the words of a declaration and its {@code =} or {@code default}, and returns the variable's name. */
    static String skip(Lexer lexer) throws IOException {
        long line = lexer.line();
        String variable = "";
        for (boolean atType = false; !lexer.at(Token.EQUALS); lexer.advance()) {
            if (lexer.line() != line || lexer.at(Token.END)) {
                throw lexer.unexpected("'=' in the declaration on line " + line);
            }
            if (lexer.atWord("default")) {
                break;
            }
            atType |= lexer.at(Token.COLON);
            variable = lexer.token().isWord() && !atType ? lexer.text() : variable;
        }
        lexer.advance();
        return variable;
    }
}
