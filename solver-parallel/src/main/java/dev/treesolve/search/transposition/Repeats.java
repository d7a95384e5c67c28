package dev.treesolve.search.transposition;

/**
 * Finds out whether a game's lines of play ever meet, where its states serve as keys unasked. If they never do, a table
 * only costs time. So every position is looked up during a trial, and after a trial that fails only the few costly ones,
 * among which repeats may yet be seen.
 *
 * <p>Threading: thread-safe. A race can only delay or hasten the verdict.
 */
public final class Repeats {
    private static final int TRIAL = 1 << 11;
    private static final int ENOUGH = 4;

    /** By the low bits of a position's hash: that hash, and one of the line that first led there. */
    private final long[] positions = new long[TRIAL];

    private final int[] lines = new int[TRIAL];
    private int looks;
    private int seen;

    public boolean areSeen() {
        return seen >= ENOUGH;
    }

    public boolean isOnTrial() {
        return looks < TRIAL;
    }

    /** Notes a position that is looked up, and a hash of the moves that led there. */
    public void note(Entry entry, int line) {
        long hash = entry.hash();
        int slot = (int) hash & (TRIAL - 1);
        if (positions[slot] == hash && lines[slot] != line) {
            seen++;
        }
        positions[slot] = hash;
        lines[slot] = line;
        looks = Math.min(TRIAL, looks + 1);
    }
}
