package dev.treesolve.io.text.lexer;

/** The kinds of token, in the notation and in .efg files. */
public enum Token {
    OPEN_BRACKET("["),
    CLOSE_BRACKET("]"),
    OPEN_PARENTHESIS("("),
    CLOSE_PARENTHESIS(")"),
    OPEN_BRACE("{"),
    CLOSE_BRACE("}"),
    COMMA(","),
    COLON(":"),
    SEMICOLON(";"),
    EQUALS("="),

    WIN("win", "true"),
    LOSS("loss", "false"),
    DRAW("draw"),
    MAX("max"),
    MIN("min"),
    OR("or"),
    AND("and"),
    NULL("null", "none"),

    /** A number of plain digits that fits a {@code long}. */
    INTEGER,
    /** Any other number, or an infinity. */
    NUMBER,
    STRING,
    /** Any other run of characters, or a stray one. */
    WORD,
    END;

    private static final Token[] ALL = values();
    private static final int LONGEST_KEYWORD = "false".length();

    private final String spelling;
    private final String synonym;

    Token() {
        this("");
    }

    Token(String spelling) {
        this(spelling, spelling);
    }

    Token(String spelling, String synonym) {
        this.spelling = spelling;
        this.synonym = synonym;
    }

    /** Returns the token that a {@link #code()} stands for. */
    public static Token of(int code) {
        return ALL[code];
    }

    /** Returns the keyword that {@code word} spells in any case, or else {@link #WORD}. */
    public static Token keyword(CharSequence word) {
        for (int code = WIN.code(); word.length() <= LONGEST_KEYWORD && code <= NULL.code(); code++) {
            if (spells(word, ALL[code].spelling) || spells(word, ALL[code].synonym)) {
                return ALL[code];
            }
        }
        return WORD;
    }

    /** Returns whether {@code word} is {@code letters}, which are lower-case ASCII, in any case. */
    public static boolean spells(CharSequence word, String letters) {
        if (word.length() != letters.length()) {
            return false;
        }
        for (int i = 0; i < letters.length(); i++) {
            if ((word.charAt(i) | 0x20) != letters.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Returns a small number that stands for this token in memory. */
    @SuppressWarnings("EnumOrdinal") // Codes never outlive the process.
    public int code() {
        return ordinal();
    }

    /** Returns whether this is a word, known or not. */
    public boolean isWord() {
        return this == WORD || (code() >= WIN.code() && code() <= NULL.code());
    }

    public boolean isLeaf() {
        return this == INTEGER || this == NUMBER || this == WIN || this == LOSS || this == DRAW;
    }

    public boolean isOperator() {
        return this == MAX || this == MIN || this == OR || this == AND;
    }

    public boolean isBoolean() {
        return this == OR || this == AND;
    }

    public boolean opensList() {
        return this == OPEN_BRACKET || this == OPEN_PARENTHESIS;
    }

    public boolean isCloser() {
        return this == CLOSE_BRACKET || this == CLOSE_PARENTHESIS || this == CLOSE_BRACE;
    }

    /** Returns the partner of an opening bracket, parenthesis or brace. */
    public Token closer() {
        return ALL[code() + 1];
    }

    /** Returns a punctuation mark as messages show it. */
    public String quoted() {
        return "'" + spelling + "'";
    }
}
