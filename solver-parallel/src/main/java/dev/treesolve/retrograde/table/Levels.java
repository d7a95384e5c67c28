package dev.treesolve.retrograde.table;

import dev.treesolve.array.Workers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Makes the table of a game that has levels, by judging each from the one after it. Only that one is ever indexed. */
public final class Levels {
    private Levels() {}

    public static Positions tabulate(CodedGame<?, ?> coded, Workers workers) {
        List<SortedCodes[]> levels = Listing.of(coded, /* hasLevels= */ true, workers);
        workers.begin(
                "colouring", (double) levels.stream().mapToLong(Listing::size).sum());
        ResultOrder order = new ResultOrder(coded.scale());
        ParallelLoops<ShardJudge> loops =
                new ParallelLoops<>(workers, () -> new ShardJudge(new Expander(coded.rules(), workers), order));
        Deque<List<Shard>> judged = new ArrayDeque<>();
        LevelIndex next = new LevelIndex(0);
        for (int depth = levels.size() - 1; depth >= 0; depth--) {
            SortedCodes[] level = levels.get(depth);
            long size = Listing.size(level);
            Shard[] shards = new Shard[level.length];
            LevelIndex below = next;
            loops.forEach(level.length, size, (judge, shard) -> shards[shard] = judge.judge(level[shard], below));
            LevelIndex here = new LevelIndex(level.length);
            loops.forEach(level.length, size, (judge, shard) -> here.put(shard, shards[shard]));
            judged.addFirst(List.of(shards));
            next = here;
        }
        Histogram histogram = new Histogram();
        loops.scratchSpaces.forEach(judge -> histogram.addAll(judge.expander.histogram));
        return new Positions(List.copyOf(judged), histogram);
    }
}
