package dev.treesolve.array;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextPoolTest {
    @Test
    void earlyTextsAreKeptOnceAndLaterOnesAreSpelledOut() {
        TextPool pool = new TextPool();
        long[] codes = IntStream.range(0, 40_000)
                .mapToLong(number -> pool.add("é" + number))
                .toArray();

        assertThat(pool.add("é0")).isEqualTo(codes[0]);
        assertThat(pool.add("é39999")).isNotEqualTo(codes[39_999]);
        assertThat(IntStream.range(0, codes.length))
                .allMatch(number -> pool.get(codes[number]).equals("é" + number));
    }
}
