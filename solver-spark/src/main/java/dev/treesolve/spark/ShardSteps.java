package dev.treesolve.spark;

import dev.treesolve.array.Workers;
import dev.treesolve.game.Game;
import dev.treesolve.remote.Recipe;
import dev.treesolve.retrograde.table.CodeSet;
import dev.treesolve.retrograde.table.CodedGame;
import dev.treesolve.retrograde.table.Expander;
import dev.treesolve.retrograde.table.LevelIndex;
import dev.treesolve.retrograde.table.ResultOrder;
import dev.treesolve.retrograde.table.Shard;
import dev.treesolve.retrograde.table.ShardJudge;
import dev.treesolve.retrograde.table.ShardRouter;
import dev.treesolve.retrograde.table.SortedCodes;
import dev.treesolve.retrograde.table.Verdicts;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.TaskContext;
import scala.Tuple2;

/** What an executor does to one shard of a table. Each step is a pure function, so Spark may repeat it. */
record ShardSteps(Recipe game, long fingerprint, UUID id) implements Serializable {
    private static final JobCache<CodedGame<?, ?>> OPENED = new JobCache<>();

    /** Returns the positions that a shard leads to, addressed to the shards of the next level. */
    Iterator<Tuple2<Integer, long[]>> ask(long[] message, int nextShards) {
        CodeSet[] sets = new CodeSet[nextShards];
        Arrays.setAll(sets, shard -> new CodeSet());
        ShardRouter router =
                new ShardRouter(expander(), (shard, groups, from, to) -> sets[shard].addAll(groups, from, to));
        router.addSuccessors(ShardMessages.open(message).codes(), nextShards);
        router.flush();
        return IntStream.range(0, nextShards)
                .mapToObj(shard ->
                        new Tuple2<>(shard, ShardMessages.of(ShardMessages.sender(message), sets[shard].drain())))
                .iterator();
    }

    /** Returns the shard that holds all that was asked of it. */
    static Iterator<long[]> merge(int shard, Iterator<long[]> questions) {
        CodeSet set = new CodeSet();
        questions.forEachRemaining(
                question -> ShardMessages.open(question).codes().forEach(code -> set.add(code >>> 6, 1L << code)));
        return List.of(ShardMessages.of(shard, set.drain())).iterator();
    }

    /** Returns the verdicts that were asked for, addressed to those who asked. */
    static Iterator<Tuple2<Integer, long[]>> answer(long[] judged, Iterator<long[]> questions) {
        Shard known = ShardMessages.open(judged);
        LevelIndex index = new LevelIndex(1);
        index.put(0, known);
        List<Tuple2<Integer, long[]>> answers = new ArrayList<>();
        questions.forEachRemaining(question -> {
            SortedCodes asked = ShardMessages.open(question).codes();
            LongStream.Builder codes = LongStream.builder();
            asked.forEach(codes);
            long[] ranks = new long[asked.count()];
            int[] plies = new int[asked.count()];
            index.lookUp(codes.build().toArray(), asked.count(), ranks, plies);
            Shard answer = new Shard(asked, Verdicts.of(ranks, plies, 0, asked.count()));
            answers.add(new Tuple2<>(
                    ShardMessages.sender(question), ShardMessages.of(ShardMessages.sender(judged), answer)));
        });
        return answers.iterator();
    }

    /** Returns a shard with its verdicts, and its counts. */
    Tuple2<long[], long[]> judge(long[] message, Iterator<long[]> answers, int nextShards) {
        LevelIndex next = new LevelIndex(nextShards);
        answers.forEachRemaining(answer -> next.put(ShardMessages.sender(answer), ShardMessages.open(answer)));
        Expander expander = expander();
        Shard judged = new ShardJudge(expander, new ResultOrder(coded().scale()))
                .judge(ShardMessages.open(message).codes(), next);
        return new Tuple2<>(ShardMessages.of(ShardMessages.sender(message), judged), expander.histogram.toArray());
    }

    private CodedGame<?, ?> coded() {
        try {
            return OPENED.get(id, this::open);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CodedGame<?, ?> open() throws IOException {
        CodedGame<?, ?> coded = CodedGame.of((Game<?, ?>) game.make());
        if (coded.fingerprint() != fingerprint) {
            throw new InvalidInputException(game + " is not the same game as on the driver");
        }
        return coded;
    }

    private Expander expander() {
        TaskContext.get().killTaskIfInterrupted();
        return new Expander(coded().rules(), Workers.CALLER);
    }
}
