package dev.treesolve.array.kernel;

/**
 * Loops over words of leaves. Every implementation gives the same results, so a solve reads the same leaves on any machine.
 * Generating and colouring meet only in an array of leaves, so colouring never sees a generator's hidden state.
 *
 * <p>A kernel may spoil its output past the count that it is given. A {@code state} is that of a {@link
 * dev.treesolve.array.bits.SplitMix} stream at its first draw, and {@code docs/generated-trees.md} defines what the draws mean.
 *
 * <p>Threading: confined to one thread at a time.
 */
public interface Kernels {
    /** An array that has "a vector to spare" is this much longer than its content. */
    int MAX_LANES = 8;

    /** The words of a binary block, which has 12 levels. */
    int BLOCK_WORDS = 64;

    /** Each word of random wins, draws and losses has this many draws of the stream to itself. */
    int DRAWS_PER_WORD = 32;

    /** Returns how many words cost about as much as one. */
    int lanes();

    /** Writes consecutive draws. */
    void draws(long state, long[] words, int count);

    /**
     * Writes random wins and losses: a leaf is set if its 32-bit number is below the threshold, and then flipped by {@code
     * flip}. Each draw gives one more bit of 64 leaves' numbers, highest first, and settles about half of the open comparisons.
     */
    void randomWins(long state, long threshold, long flip, long[] words, int count);

    /** Writes a plane of random results. Two draws give a leaf two bits: 11 wins, 10 draws, 01 loses, and 00 tries again. */
    void randomResults(long state, int plane, long[] words, int count);

    /**
     * Writes the block below a node of a binary hard tree. A leaf is set if its mover wins, and then
     * flipped by {@code flip}.
     *
     * @param forced bits that are set in every draw
     * @param moverWins 1 or 0, for the node
     */
    void hardBlock(long state, long forced, long moverWins, long flip, long[] words);

    /** Returns the colour, 0 or 1, of the node above 8 or 64 words of a binary tree's leaves. */
    long colourBinary(long[] words, int count, long secondMoves);

    /** Colours up to 64 words that hold one block each, and returns the blocks' colours as a string of bits. */
    long colourBlocks(long[] words, int count, Blocks blocks);

    /**
     * Turns scores into wins and losses: writes a bit for each unsigned field of the words, which is set if the field is at least
     * {@code code}.
     *
     * @param width of a field: 8, 16, 32 or 64
     */
    void atLeast(long[] words, int count, int width, long code, long[] bits);

    /** Counts the set bits in up to a page of words. */
    int bitCount(long[] words, int count);
}
