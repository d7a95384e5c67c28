package dev.treesolve.array.bits;

/**
 * Words that can be changed.
 *
 * <p>Threading: threads may write to different words at once. Readers need a happens-before edge from the writes.
 */
public interface WritableWords extends Words {

    void set(long index, long word);

    void or(long index, long word);

    /** Sets the ones of {@code bits}, moved up to {@code position}, where they may straddle two words. */
    default void orBits(long position, long bits) {
        or(position >>> 6, bits << position);
        long overflow = bits >>> 1 >>> ~position;
        if (overflow != 0) {
            or((position >>> 6) + 1, overflow);
        }
    }
}
