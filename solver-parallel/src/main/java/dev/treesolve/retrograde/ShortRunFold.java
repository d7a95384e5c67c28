package dev.treesolve.retrograde;

/**
 * Folds runs of up to 64 bits. Adding ones to a run carries into its last bit if any of the others is set, so one
 * addition ORs every run in a word. In b words, the 64 runs end at different bits, once shifted a little if b is even.
 * They are therefore merged into one word, and only that word is put in order, by table.
 */
final class ShortRunFold extends RunFold {
    // By word in a group of b: where runs end, the bits after the last of those, and how far to shift its results.
    private final long[] ends;
    private final long[] tails;
    private final int[] shifts;

    /** By byte of the merged word, and its value: those bits in their right places. */
    private final long[] inOrder = new long[8 << 8];

    private int phase;
    private long carry;
    private long merged;

    ShortRunFold(int branching, long side) {
        super(branching, side);
        ends = new long[branching];
        tails = new long[branching];
        shifts = new int[branching];
        int period = branching / Integer.lowestOneBit(branching);
        for (int run = 0; run < Long.SIZE; run++) {
            int end = (run + 1) * branching - 1;
            int word = end >>> 6;
            ends[word] |= 1L << end;
            tails[word] = -2L << end;
            shifts[word] = word / period;
            int place = (end & 63) - shifts[word];
            inOrder[(place >>> 3) << 8 | 1 << (place & 7)] = 1L << run;
        }
        for (int entry = 0; entry < inOrder.length; entry++) {
            int lowestBit = Integer.lowestOneBit(entry & 0xFF);
            inOrder[entry] |= inOrder[entry ^ lowestBit] | inOrder[(entry & ~0xFF) | lowestBit];
        }
    }

    @Override
    void reset() {
        phase = 0;
        carry = 0;
        merged = 0;
    }

    @Override
    void accept(long[] input, int words) {
        int at = phase;
        long carried = carry;
        long results = merged;
        for (int word = 0; word < words; word++) {
            long bits = input[word] ^ side;
            long last = ends[at];
            results |= ((((bits & ~last) + ~last + carried) | bits) & last) >>> shifts[at];
            // Taken from the input, not from the sum, so that no word waits for the one before.
            carried = -((bits & tails[at]) >>> 1) >>> 63;
            if (++at == branching) {
                output[written++] = ordered(results);
                at = 0;
                results = 0;
            }
        }
        phase = at;
        carry = carried;
        merged = results;
    }

    @Override
    long unfinishedWord() {
        return ordered(merged);
    }

    private long ordered(long results) {
        long word = 0;
        for (int part = 0; part < 8; part++) {
            word |= inOrder[part << 8 | ((int) (results >>> (part << 3)) & 0xFF)];
        }
        return word ^ side;
    }
}
