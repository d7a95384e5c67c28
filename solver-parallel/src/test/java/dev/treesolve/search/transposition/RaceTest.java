package dev.treesolve.search.transposition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Threads fight over a few slots. Each key has one true value, so a torn or misfiled entry shows as a false bound. */
class RaceTest {
    @ParameterizedTest
    @CsvSource({
        "64,8,false,false",
        "64,8,true,true",
        "4000000,100000,false,false",
        "4000000,100000,false,true",
        "4000000,100000,true,true"
    })
    void aRaceMayLoseAnEntryButNeverFalsifiesOne(long bytes, int keys, boolean objects, boolean roomy) {
        Transpositions table = new Transpositions(new MemoryBudget(bytes));
        if (roomy) {
            table.keepRoomy();
        }

        List<CompletableFuture<Long>> hits = IntStream.range(0, 4)
                .mapToObj(seed -> CompletableFuture.supplyAsync(
                        () -> hammer(table, keys, objects, seed), job -> new Thread(job).start()))
                .toList();

        assertThat(hits.stream().mapToLong(CompletableFuture::join).sum()).isGreaterThan(1000);
    }

    private static long hammer(Transpositions table, int keys, boolean objects, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Entry entry = new Entry();
        long hits = 0;
        for (int round = 0; round < 400_000; round++) {
            int key = random.nextInt(keys);
            entry.key[0] = objects ? key / 4 : key / 2;
            entry.key[1] = ~entry.key[0];
            entry.keyObject = objects ? Integer.valueOf(key / 2) : null;
            entry.side = -(key % 2);
            // Every third value needs all 64 bits.
            long value = key % 3 == 0 ? (key + 1L) << 40 : 10L * key;
            if (table.read(entry)) {
                hits++;
                if (entry.lower > value || entry.upper < value || entry.move != key % 1000) {
                    throw new AssertionError("key " + key + " has bounds " + entry.lower + " to " + entry.upper);
                }
            }
            boolean isLower = random.nextBoolean();
            entry.lower = isLower ? value : Long.MIN_VALUE;
            entry.upper = isLower ? Long.MAX_VALUE : value;
            entry.move = key % 1000;
            entry.work = 1L + random.nextInt(100);
            table.write(entry);
        }
        return hits;
    }
}
