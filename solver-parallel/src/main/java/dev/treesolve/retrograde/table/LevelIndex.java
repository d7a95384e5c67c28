package dev.treesolve.retrograde.table;

/**
 * Looks up the verdicts of one level.
 *
 * <p>Threading: threads may put different shards at once. When all are there, any may look up.
 */
public final class LevelIndex {
    private final CodeIndex[] indexes;
    private final Verdicts[] verdicts;

    public LevelIndex(int shards) {
        this.indexes = new CodeIndex[shards];
        this.verdicts = new Verdicts[shards];
    }

    public void put(int number, Shard shard) {
        indexes[number] = new CodeIndex(shard.codes());
        verdicts[number] = shard.verdicts();
    }

    /** Fills in the rank and remoteness of so many codes. Two short loops keep more cache misses in flight than a long one. */
    public void lookUp(long[] codes, int count, long[] ranks, int[] plies) {
        if (count > 0 && verdicts.length == 0) {
            throw CodedGame.impure();
        }
        for (int index = 0; index < count; index++) {
            int shard = Shard.of(codes[index], verdicts.length);
            ranks[index] = shard;
            plies[index] = indexes[shard].placeOf(codes[index]);
        }
        for (int index = 0; index < count; index++) {
            int place = plies[index];
            if (place < 0) {
                throw CodedGame.impure();
            }
            Verdicts known = verdicts[(int) ranks[index]];
            ranks[index] = known.rank(place);
            plies[index] = known.plies(place);
        }
    }
}
