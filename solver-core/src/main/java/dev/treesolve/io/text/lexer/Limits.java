package dev.treesolve.io.text.lexer;

/** What a text file may hold. Readers refuse more, and so do writers, whose files must read back. */
public final class Limits {
    /** Moves on the longest path. */
    public static final int DEPTH = 4_000_000;

    /** Characters in a string. */
    public static final int LABEL_LENGTH = 100_000;

    /** Characters in a number or a word. The largest exponent, written out in full, fits with room to spare. */
    public static final int NUMBER_LENGTH = 25_000;

    public static final int EXPONENT = 9_999;

    /** Digits beyond which a number counts as long. Every {@code double} has fewer. */
    public static final int LONG_NUMBER = 400;

    /** Digits in all the long numbers of a file. Six bytes of text can otherwise cost kilobytes, again and again. */
    public static final int LONG_NUMBER_DIGITS = 5_000_000;

    public static final int PLAYERS = 10_000;

    /** Actions at one node of an .efg file, all of which are held until their nodes come. */
    public static final int ACTIONS = 4_000_000;

    /** Nodes of an adjacency list, whose names are all held until the end. No path can then pass the limit on depth. */
    public static final int GRAPH_NODES = DEPTH;

    public static final int GRAPH_MOVES = 40_000_000;

    private Limits() {}
}
