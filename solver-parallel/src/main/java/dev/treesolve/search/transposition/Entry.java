package dev.treesolve.search.transposition;

import dev.treesolve.array.bits.SplitMix;
import org.jspecify.annotations.Nullable;

/**
 * A position's key, and what is known of it, on its way to or from {@link Transpositions}. Bounds are from the first player's
 * side, and grades count from the position itself.
 *
 * <p>Threading: for one thread.
 */
public final class Entry {
    /** The {@link #side} of a position whose key tells who moves. */
    public static final long SIDE_IN_KEY = -2;

    public final long[] key = new long[2];

    /** The rest of the key, if its words are only a hash. */
    public @Nullable Object keyObject;

    /** 0 if the first player moves, and all ones if the second does, or else {@link #SIDE_IN_KEY}. It is part of the key. */
    public long side;

    public long lower;
    public long upper;

    /** The index of a move that did well. It is only a hint. */
    public int move;

    /** The nodes that it took to learn the bounds. */
    public long work;

    /** Which round of solves wrote it. */
    int generation;

    public Entry copyOfKey() {
        Entry copy = new Entry();
        copy.key[0] = key[0];
        copy.key[1] = key[1];
        copy.keyObject = keyObject;
        copy.side = side;
        return copy;
    }

    /** The low bits choose a segment, and the high ones a bucket. */
    public long hash() {
        return SplitMix.mix(SplitMix.state(key[0] ^ side, key[1] ^ key[1] >>> 29));
    }
}
