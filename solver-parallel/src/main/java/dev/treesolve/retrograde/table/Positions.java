package dev.treesolve.retrograde.table;

import java.util.List;
import java.util.Optional;

/**
 * Every position of a table with its verdict, by level and then by shard. A game without levels has them all in one.
 *
 * <p>Threading: immutable.
 */
public record Positions(List<List<Shard>> levels, Histogram histogram) {
    /** What one position is worth. */
    public record Verdict(long rank, int plies) {}

    public Optional<Verdict> find(long code) {
        for (List<Shard> level : levels) {
            Shard shard = level.get(Shard.of(code, level.size()));
            int place = shard.codes().placeOf(code);
            if (place >= 0) {
                return Optional.of(new Verdict(
                        shard.verdicts().rank(place), shard.verdicts().plies(place)));
            }
        }
        return Optional.empty();
    }
}
