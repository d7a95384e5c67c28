package dev.treesolve.io.text.lexer;

/** The classes of character that tokens are made of and split by. */
final class Characters {
    private static final boolean[] ENDS_WORD = new boolean[128];

    static {
        for (int c = 0; c < ENDS_WORD.length; c++) {
            ENDS_WORD[c] = c <= ' ' || "[](){},:=;#\"'".indexOf(c) >= 0;
        }
    }

    private Characters() {}

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    static boolean endsWord(int character) {
        if (character < 0x80) {
            return character == Source.END || ENDS_WORD[character];
        }
        return isBlank(character) || StringScanner.isQuote(character);
    }

    /** Blanks include the invisible characters that come along when text is pasted or files are joined. */
    static boolean isBlank(int character) {
        return (character >= '\t' && character <= '\r')
                || (character >= 0x80
                        && (Character.isSpaceChar(character) || character == '\u200B' || character == '\uFEFF'));
    }
}
