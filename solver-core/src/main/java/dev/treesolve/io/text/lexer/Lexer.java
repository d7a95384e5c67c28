package dev.treesolve.io.text.lexer;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.io.IOException;

/**
 * Splits a text into tokens, and holds the current one. Punctuation, words and integers that fit a {@code long}
 * allocate nothing.
 */
public final class Lexer {
    private static final int MAX_LONG_DIGITS = 19;
    private static final boolean[] ENDS_WORD = new boolean[128];

    static {
        for (int c = 0; c < ENDS_WORD.length; c++) {
            ENDS_WORD[c] = c <= ' ' || "[](){},:=;#\"'".indexOf(c) >= 0;
        }
    }

    private final Source source;
    private final StringScanner strings;
    private final Numbers numbers = new Numbers();
    private boolean efg;

    // The current token. Its kind is kept as a code because storing a reference costs a write barrier.
    private int code;
    private long line;
    private long column;
    private long integer;
    private Value number = Value.POSITIVE_INFINITY;
    private String string = "";
    private final StringBuilder word = new StringBuilder();

    /** Starts at the first token, by the rules of the notation. */
    public Lexer(Source source) throws IOException {
        this.source = source;
        this.strings = new StringScanner(source);
        advance();
    }

    /** Reads the tokens after the current one by the rules of .efg files: plainer strings, and no comments. */
    public void switchToEfg() {
        efg = true;
    }

    public Token token() {
        return Token.of(code);
    }

    public boolean at(Token token) {
        return code == token.code();
    }

    public boolean atWord(String lowerCase) {
        return at(Token.WORD) && Token.spells(word, lowerCase);
    }

    public void advance() throws IOException {
        int first = skipBlanks();
        line = source.line();
        column = source.column();
        code = scanShortInteger() ? Token.INTEGER.code() : scan(first).code();
    }

    /** Passes the current token and the comma after it, if there is one, for less than two advances cost. */
    public void advancePastComma() throws IOException {
        if (skipBlanks() == ',') {
            source.skip(1);
        }
        advance();
    }

    /** Passes the current token if it is {@code token}, and returns whether it was. */
    public boolean skip(Token token) throws IOException {
        if (!at(token)) {
            return false;
        }
        advance();
        return true;
    }

    public void expect(Token token, String expected) throws IOException {
        if (!skip(token)) {
            throw unexpected(expected);
        }
    }

    public String expectString(String expected) throws IOException {
        String current = string;
        expect(Token.STRING, expected);
        return current;
    }

    /** Returns the value of an {@link Token#INTEGER}. */
    public long integer() {
        return integer;
    }

    /** Returns the value of an {@link Token#INTEGER} or a {@link Token#NUMBER}. */
    public Value number() {
        return at(Token.INTEGER) ? Value.of(integer) : number;
    }

    /** Returns the content of a string, or the text of a word or a number. */
    public String text() {
        return at(Token.STRING) ? string : at(Token.INTEGER) ? Long.toString(integer) : word.toString();
    }

    public Numbers numbers() {
        return numbers;
    }

    /** Returns whether the current token is a word that starts as a name does, rather than with a stray mark. */
    public boolean isAtName() {
        char first = token().isWord() ? word.charAt(0) : ' ';
        return Character.isLetterOrDigit(first)
                || first == '_'
                || first == '$'
                || Character.isSurrogate(first)
                || Character.getType(first) == Character.OTHER_SYMBOL;
    }

    /** Returns whether the next token starts with a mark. */
    public boolean isBefore(char mark) throws IOException {
        return skipBlanks() == mark;
    }

    /** Returns whether a blank follows the current token. */
    public boolean isBeforeBlank() throws IOException {
        return Character.isWhitespace(source.peek(0));
    }

    public long line() {
        return line;
    }

    public long column() {
        return column;
    }

    public Place place() {
        return place(line, column);
    }

    public Place place(long line, long column) {
        return source.place(line, column);
    }

    public InvalidInputException unexpected(String expected) {
        return unexpected(expected, "");
    }

    /** Returns the error for the current token, with {@code hint} unless the token itself suggests a better one. */
    public InvalidInputException unexpected(String expected, String hint) {
        return place().unexpected(describe(), expected + (at(Token.WORD) ? Wording.adviceFor(text(), hint) : hint));
    }

    private String describe() {
        return switch (token()) {
            case END -> "the end of the file";
            case STRING -> "the string " + Wording.quoted(string);
            case INTEGER, NUMBER -> "the number " + Wording.excerpt(text());
            default -> token().isWord() ? "'" + Wording.excerpt(word) + "'" : token().quoted();
        };
    }

    /** Passes blanks and comments, and returns the character after them. */
    private int skipBlanks() throws IOException {
        int next = source.peek(0);
        return next > '#' && next < 0x80 && next != '/' ? next : source.skipBlanks(!efg);
    }

    private Token scan(int first) throws IOException {
        if (isDigit(first) || first == '-' || first == '+') {
            return scanInteger(first) ? Token.INTEGER : scanWord();
        }
        Token mark = switch (first) {
            case '[' -> Token.OPEN_BRACKET;
            case ']' -> Token.CLOSE_BRACKET;
            case '(' -> Token.OPEN_PARENTHESIS;
            case ')' -> Token.CLOSE_PARENTHESIS;
            case '{' -> Token.OPEN_BRACE;
            case '}' -> Token.CLOSE_BRACE;
            case ',' -> Token.COMMA;
            case ':' -> Token.COLON;
            case ';' -> Token.SEMICOLON;
            case '=' -> Token.EQUALS;
            default -> null;
        };
        if (mark == null) {
            return scanText(first);
        }
        source.skip(1);
        return mark;
    }

    /**
     * Reads a few digits that end at a comma or a bracket, as most leaves do, or returns false without moving. It takes all
     * eight bytes at once, since neither the sign nor the length could be predicted.
     */
    private boolean scanShortInteger() {
        long bytes = source.peekWord();
        long minus = (((bytes & 0xFF) ^ '-') - 1) >>> 63;
        bytes >>>= Byte.SIZE * minus;
        long digits = bytes ^ 0x3030303030303030L;
        int bits = Long.numberOfTrailingZeros(((digits + 0x7676767676767676L) | digits) & 0x8080808080808080L) & 56;
        long after = bytes >>> bits & 0xFF;
        if (bits == 0 || (after != ',' && after != ']')) {
            return false;
        }
        digits <<= -bits;
        digits = (10 * digits + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        digits = (100 * digits + (digits >>> 16)) & 0x0000FFFF0000FFFFL;
        digits = (10_000 * digits + (digits >>> 32)) & 0xFFFFFFFFL;
        integer = (digits ^ -minus) + minus;
        source.skip(bits / Byte.SIZE + (int) minus);
        return true;
    }

    /** Reads an integer that fits a {@code long}, or returns false without moving. */
    private boolean scanInteger(int first) throws IOException {
        int start = isDigit(first) ? 0 : 1;
        int end = start;
        long magnitude = 0;
        int next = source.peek(end);
        while (isDigit(next) && end - start < MAX_LONG_DIGITS) {
            magnitude = 10 * magnitude + (next - '0');
            next = source.peek(++end);
        }
        // Nineteen digits can overflow into the sign bit, but no further.
        boolean fits = magnitude >= 0 || (magnitude == Long.MIN_VALUE && first == '-');
        if (end == start || !fits || !endsWord(next)) {
            return false;
        }
        integer = first == '-' ? -magnitude : magnitude;
        source.skip(end);
        return true;
    }

    private Token scanText(int first) throws IOException {
        if (first == Source.END) {
            return Token.END;
        }
        if (efg ? first == '"' : StringScanner.isQuote(first)) {
            string = strings.read(efg);
            return Token.STRING;
        }
        return scanWord();
    }

    private Token scanWord() throws IOException {
        word.setLength(0);
        do {
            if (word.append((char) source.read()).length() > Limits.NUMBER_LENGTH) {
                throw place().pastLimit("a longer number or word", Limits.NUMBER_LENGTH, "characters");
            }
        } while (!endsWord(source.peek(0)));
        if (!Numbers.mayStartWith(word.charAt(0))) {
            return Token.keyword(word);
        }
        Value parsed = numbers.parse(word.toString(), place());
        if (parsed == null) {
            return Token.WORD;
        }
        number = parsed;
        return Token.NUMBER;
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static boolean endsWord(int character) {
        if (character < 0x80) {
            return character == Source.END || ENDS_WORD[character];
        }
        return Source.isBlank(character) || StringScanner.isQuote(character);
    }
}
