package dev.treesolve.io.text.lexer;

/** The advice that ends a message. Each piece is ready to append. */
public final class Hints {
    /** For a text that may be in any form that we do not read. */
    public static final String EXAMPLE =
            "; write, for example, [[3, 12], [2, 4]], or lines such as 'A: [B, 4]' and 'B = 3'";

    public static final String NO_COMMA = "; a number may hold no comma, so write 1.5 or 1000";

    static final String SAVE_AS_UTF8 = "; the file is not UTF-8, so its accents are lost: save it as UTF-8";

    private Hints() {}

    /** Returns what is wrong with a word's characters, if that is hard to see, or else "". */
    static String forWord(String word) {
        if (word.matches("[\\p{Pd}&&[^-]][\\d.].*")) {
            return "; this starts with a dash, not a minus sign";
        }
        return word.matches(".*[\uFF01-\uFF5E].*") ? "; this has full-width characters, so type their ASCII forms" : "";
    }
}
