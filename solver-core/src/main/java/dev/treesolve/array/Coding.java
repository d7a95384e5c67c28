package dev.treesolve.array;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.HeapWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.Scale;
import java.util.Arrays;

/**
 * How ranks are packed: each is one code of {@code width} bits in each of one or two planes.
 *
 * <pre>
 *                  plane 0          plane 1
 * win/loss         1 bit: wins
 * win/draw/loss    1 bit: wins      1 bit: does not lose
 * scores           rank - base
 * </pre>
 *
 * A code never falls as the rank rises, so minimax works on each plane alone. On one bit it is AND and OR.
 *
 * @param width a power of two, up to 64
 */
public record Coding(Scale.Kind kind, int width, long base) {

    /** Returns the smallest coding for the ranks from {@code lowest} to {@code highest}. */
    public static Coding of(Scale scale, long lowest, long highest) {
        return scale.kind() == Scale.Kind.SCORE
                ? new Coding(Scale.Kind.SCORE, Bits.widthFor(highest - lowest), lowest)
                : new Coding(scale.kind(), 1, -1);
    }

    public int planes() {
        return kind == Scale.Kind.WIN_DRAW_LOSS ? 2 : 1;
    }

    /** Returns the length of one plane of {@code count} ranks. */
    public long wordsFor(long count) {
        return Bits.ceilDiv(count, Long.SIZE / width);
    }

    public long bytesFor(long count) {
        return wordsFor(count) * planes() * Long.BYTES;
    }

    /** Returns planes that have room for {@code count} ranks. */
    public HeapWords[] zeros(long count) {
        HeapWords[] planes = new HeapWords[planes()];
        Arrays.setAll(planes, plane -> HeapWords.zeros(wordsFor(count)));
        return planes;
    }

    public long code(long rank, int plane) {
        if (kind == Scale.Kind.SCORE) {
            return rank - base;
        }
        return -(rank + plane) >>> 63;
    }

    /** Returns the rank that has the given codes in the first and last planes, which may be the same plane. */
    public long rank(long firstCode, long lastCode) {
        return kind == Scale.Kind.SCORE ? base + firstCode : firstCode + lastCode - 1;
    }

    public long codeAt(Words plane, long index) {
        long position = index * width;
        return plane.get(position >>> 6) >>> position & Bits.lowest(width);
    }

    public long rankAt(Words[] planes, long index) {
        long first = codeAt(planes[0], index);
        return rank(first, planes.length == 1 ? first : codeAt(planes[1], index));
    }
}
