package dev.treesolve.retrograde.table;

/** The positions of a level that hash to one number, with what each is worth. Shards are the unit of parallel work. */
public record Shard(SortedCodes codes, Verdicts verdicts) {
    public static final int HEADING_WORDS = 6;

    /** Codes that differ only in so many low bits stay together. */
    private static final int RUN_BITS = 12;

    /** Returns which of so many shards a code belongs to. Files depend on this, so it never changes. */
    public static int of(long code, int shards) {
        long hash = ((code >>> RUN_BITS) * 0xD6E8FEB86659FD93L) >>> Integer.SIZE;
        return (int) ((hash * shards) >>> Integer.SIZE);
    }

    /** Returns all that it takes to read the shard's two arrays, as a file or a message has it. */
    public long[] heading() {
        return new long[] {
            codes.count(),
            codes.groups(),
            codes.words().length(),
            verdicts.base(),
            verdicts.rankWidth(),
            verdicts.pliesWidth()
        };
    }
}
