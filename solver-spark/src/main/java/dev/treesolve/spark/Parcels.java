package dev.treesolve.spark;

import dev.treesolve.array.bits.ArrayWords;
import dev.treesolve.array.bits.Words;
import dev.treesolve.retrograde.table.Shard;
import dev.treesolve.retrograde.table.SortedCodes;
import dev.treesolve.retrograde.table.Verdicts;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Shards as plain arrays, which every one of Spark's serialisers can carry. A parcel starts with who sent it. */
final class Parcels {
    private static final int HEADING = 7;

    private Parcels() {}

    static long[] of(int sender, SortedCodes codes) {
        return of(sender, new Shard(codes, Verdicts.of(new long[0], new int[0], 0, 0)));
    }

    static long[] of(int sender, Shard shard) {
        SortedCodes codes = shard.codes();
        Verdicts verdicts = shard.verdicts();
        LongStream heading = LongStream.of(
                sender,
                codes.count(),
                codes.groups(),
                codes.words().length(),
                verdicts.base(),
                verdicts.rankWidth(),
                verdicts.pliesWidth());
        return LongStream.concat(heading, LongStream.concat(stream(codes.words()), stream(verdicts.words())))
                .toArray();
    }

    static int sender(long[] parcel) {
        return (int) parcel[0];
    }

    static long count(long[] parcel) {
        return parcel[1];
    }

    static Shard open(long[] parcel) {
        int codesEnd = HEADING + (int) parcel[3];
        return new Shard(
                new SortedCodes(
                        (int) parcel[1],
                        (int) parcel[2],
                        new ArrayWords(Arrays.copyOfRange(parcel, HEADING, codesEnd))),
                new Verdicts(
                        parcel[4],
                        (int) parcel[5],
                        (int) parcel[6],
                        new ArrayWords(Arrays.copyOfRange(parcel, codesEnd, parcel.length))));
    }

    private static LongStream stream(Words words) {
        return LongStream.range(0, words.length()).map(words::get);
    }
}
