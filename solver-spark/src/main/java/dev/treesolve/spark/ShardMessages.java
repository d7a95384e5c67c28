package dev.treesolve.spark;

import dev.treesolve.array.bits.ArrayWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.retrograde.table.Shard;
import dev.treesolve.retrograde.table.SortedCodes;
import dev.treesolve.retrograde.table.Verdicts;
import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Shards as plain arrays, which every one of Spark's serialisers can carry. A message starts with its sender's number. */
final class ShardMessages {
    private static final int HEADING = 1 + Shard.HEADING_WORDS;

    private ShardMessages() {}

    static long[] of(int sender, SortedCodes codes) {
        return of(sender, new Shard(codes, Verdicts.of(new long[0], new int[0], 0, 0)));
    }

    static long[] of(int sender, Shard shard) {
        return Stream.of(
                        LongStream.of(sender),
                        LongStream.of(shard.heading()),
                        stream(shard.codes().words()),
                        stream(shard.verdicts().words()))
                .flatMapToLong(part -> part)
                .toArray();
    }

    static int sender(long[] message) {
        return (int) message[0];
    }

    static long count(long[] message) {
        return message[1];
    }

    static Shard open(long[] message) {
        int codesEnd = HEADING + (int) message[3];
        return new Shard(
                new SortedCodes(
                        (int) message[1],
                        (int) message[2],
                        new ArrayWords(Arrays.copyOfRange(message, HEADING, codesEnd))),
                new Verdicts(
                        message[4],
                        (int) message[5],
                        (int) message[6],
                        new ArrayWords(Arrays.copyOfRange(message, codesEnd, message.length))));
    }

    private static LongStream stream(Words words) {
        return LongStream.range(0, words.length()).map(words::get);
    }
}
