package dev.treesolve.spark;

import dev.treesolve.game.Game;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.retrograde.table.CodeSet;
import dev.treesolve.retrograde.table.CodedGame;
import dev.treesolve.retrograde.table.Histogram;
import dev.treesolve.retrograde.table.Shard;
import dev.treesolve.retrograde.table.SortedCodes;
import dev.treesolve.retrograde.table.TableFile;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * Makes a table level by level, with a shard in each partition. Going forwards, each shard asks the next level's about its
 * successors, and the questions that a shard is asked are its positions. Going backwards, the same questions are answered.
 *
 * <p>Threading: for the thread that waits for the job.
 */
final class SparkTable {
    private static final long POSITIONS_PER_SHARD = 1 << 20;
    private static final int MAX_SHARDS = 1 << 12;

    /** Each level lengthens the chain of shuffles that Spark keeps, and a codec may wrongly promise that they end. */
    private static final int MAX_LEVELS = 1000;

    /** Spark limits the size of one job's results. */
    private static final int SHARDS_PER_FETCH = 32;

    /** A level's shards, and the questions that they ask of the next. */
    private record Level(JavaRDD<long[]> shards, long size, JavaRDD<long[]> questions) {}

    private final JavaSparkContext spark;
    private final ShardSteps steps;
    private final CodedGame<?, ?> coded;
    private final Job job;
    private final LongAdder tasksStarted;
    private final List<JavaRDD<?>> kept = new ArrayList<>();
    private final Histogram histogram = new Histogram();

    SparkTable(JavaSparkContext spark, RemoteSource game, Job job, LongAdder tasksStarted) {
        this.spark = spark;
        this.coded = withLevels(game);
        this.steps = new ShardSteps(game.recipe(), coded.fingerprint(), UUID.randomUUID());
        this.job = job;
        this.tasksStarted = tasksStarted;
    }

    private static CodedGame<?, ?> withLevels(RemoteSource game) {
        if (!(game.local() instanceof Game<?, ?> rules)) {
            throw refusal(game, "this is a tree");
        }
        CodedGame<?, ?> coded = CodedGame.of(rules);
        if (!coded.codec().hasLevels()) {
            throw refusal(game, "its codec has no levels, as it cannot if the game has cycles");
        }
        return coded;
    }

    void write(Path file) throws IOException {
        AtomicFile.folderOf(file);
        try {
            List<JavaRDD<long[]>> levels = judge(list());
            job.begin("writing", levels.size());
            BodyWriter.write(file, FileKind.TABLE, out -> {
                TableFile.writeStart(out, coded, "", histogram, levels.size());
                for (JavaRDD<long[]> level : levels) {
                    TableFile.writeLevel(out, fetch(level));
                    job.advance(1);
                }
            });
        } finally {
            kept.forEach(rdd -> rdd.unpersist(false));
        }
    }

    private List<Level> list() {
        ShardSteps step = steps;
        CodeSet start = new CodeSet();
        Arrays.stream(coded.starts()).forEach(code -> start.add(code >>> 6, 1L << code));
        SortedCodes starts = start.drain();
        JavaRDD<long[]> shards = spark.parallelize(List.of(ShardMessages.of(0, starts)), 1);
        List<Level> levels = new ArrayList<>();
        job.begin("listing", () -> 0);
        for (long size = starts.count(); size > 0; ) {
            if (levels.size() == MAX_LEVELS) {
                throw new InvalidInputException("a table on Spark may have at most " + MAX_LEVELS
                        + " levels, but this game has more, or loops");
            }
            int count = (int) Math.min(
                    MAX_SHARDS,
                    size < 1000 ? 1 : Math.max(SparkTransport.tasksToOffer(spark), size / POSITIONS_PER_SHARD));
            JavaRDD<long[]> questions = deliver(shards.flatMapToPair(message -> step.ask(message, count)), count);
            levels.add(new Level(shards, size, questions));
            shards = keep(questions.mapPartitionsWithIndex(ShardSteps::merge, true));
            size = collect(shards.map(ShardMessages::count)).stream()
                    .mapToLong(Long::longValue)
                    .sum();
        }
        return levels;
    }

    private List<JavaRDD<long[]>> judge(List<Level> levels) {
        ShardSteps step = steps;
        job.begin("colouring", (double) levels.stream().mapToLong(Level::size).sum());
        List<JavaRDD<long[]>> judged = new ArrayList<>();
        for (int depth = levels.size() - 1; depth >= 0; depth--) {
            Level level = levels.get(depth);
            int nextShards = level.questions.getNumPartitions();
            JavaRDD<Tuple2<Integer, long[]>> answers = judged.isEmpty()
                    ? spark.emptyRDD()
                    : judged.get(0)
                            .zipPartitions(level.questions, (known, asked) -> ShardSteps.answer(known.next(), asked));
            JavaRDD<Tuple2<long[], long[]>> results = keep(level.shards.zipPartitions(
                    deliver(JavaPairRDD.fromJavaRDD(answers), level.shards.getNumPartitions()),
                    (own, heard) ->
                            List.of(step.judge(own.next(), heard, nextShards)).iterator()));
            collect(results.map(Tuple2::_2)).forEach(counts -> histogram.addAll(new Histogram(counts)));
            level.shards.unpersist(false);
            judged.add(0, results.map(Tuple2::_1));
            job.advance(level.size);
        }
        return judged;
    }

    private JavaRDD<long[]> deliver(JavaPairRDD<Integer, long[]> messages, int shards) {
        tasksStarted.add(messages.getNumPartitions());
        return messages.partitionBy(new HashPartitioner(shards)).values();
    }

    private List<Shard> fetch(JavaRDD<long[]> level) {
        List<Shard> shards = new ArrayList<>();
        for (int first = 0; first < level.getNumPartitions(); first += SHARDS_PER_FETCH) {
            int[] partitions = IntStream.range(first, Math.min(level.getNumPartitions(), first + SHARDS_PER_FETCH))
                    .toArray();
            tasksStarted.add(partitions.length);
            // Spark has no form of this call that returns at once.
            FutureTask<List<long[]>[]> fetching = new FutureTask<>(() -> level.collectPartitions(partitions));
            Thread thread = new Thread(fetching, "treesolve-fetch");
            thread.setDaemon(true);
            thread.start();
            for (List<long[]> partition : await(fetching)) {
                shards.add(ShardMessages.open(partition.get(0)));
            }
        }
        return shards;
    }

    private <T> JavaRDD<T> keep(JavaRDD<T> rdd) {
        kept.add(rdd);
        return rdd.persist(StorageLevel.MEMORY_AND_DISK());
    }

    private <T> List<T> collect(JavaRDD<T> rdd) {
        tasksStarted.add(rdd.getNumPartitions());
        return await(rdd.collectAsync());
    }

    /** Waits for a job, while our own watches the clock. */
    private <T> T await(Future<T> action) {
        try {
            while (!action.isDone()) {
                job.advance(0);
                LockSupport.parkNanos(1_000_000);
            }
            return SparkTransport.resultOf(action);
        } finally {
            action.cancel(true);
        }
    }

    private static InvalidInputException refusal(RemoteSource game, String cause) {
        return new InvalidInputException(game.recipe()
                + ": a table on Spark needs a game that goes level by level, such as connect4, but " + cause);
    }
}
