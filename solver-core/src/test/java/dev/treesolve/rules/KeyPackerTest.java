package dev.treesolve.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.tree.Player;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KeyPackerTest {
    private static final long[] EDGES = {
        0, 1, -1, 2, 1L << 31, 1L << 32, (1L << 62) - 1, 1L << 62, -(1L << 62), Long.MAX_VALUE, Long.MIN_VALUE
    };

    private record Two(long first, long second) {}

    private record Twin(long first, long second) {}

    private record Board(long first, long second, boolean firstMoves) {}

    private record Mixed(byte small, char letter, Player mover, Two inner, int count) {}

    private record Named(String name, long bits) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Cells(int[] cells) {}

    private record Chain(int head, Chain tail) {}

    /** Its own {@code equals} folds a symmetry. */
    private record Pair(int one, int other) {
        @Override
        public boolean equals(Object rival) {
            return rival instanceof Pair pair && pair.one + pair.other == one + other;
        }

        @Override
        public int hashCode() {
            return one + other;
        }
    }

    private KeyPacker packer;

    static Stream<Function<Random, Object>> keys() {
        return Stream.of(
                random -> new Two(edge(random), edge(random)),
                random -> new Board(edge(random), edge(random), random.nextBoolean()),
                random -> new Mixed(
                        (byte) edge(random),
                        (char) edge(random),
                        random.nextInt(3) == 0 ? null : random.nextBoolean() ? Player.FIRST : Player.SECOND,
                        random.nextInt(9) == 0 ? null : new Two(edge(random), edge(random)),
                        (int) edge(random)),
                random -> new Named(random.nextBoolean() ? "Aa" : "BB", edge(random)),
                random ->
                        new Chain((int) edge(random), random.nextBoolean() ? null : new Chain(random.nextInt(2), null)),
                random -> new Pair(random.nextInt(5), random.nextInt(5)),
                random -> List.of(new Two(edge(random), 0), new Twin(edge(random), 0), edge(random), (int) edge(random))
                        .get(random.nextInt(4)));
    }

    @ParameterizedTest
    @MethodSource("keys")
    void twoKeysLookAlikeToATableExactlyIfTheyAreEqual(Function<Random, Object> keys) {
        Random random = new Random(1);
        Map<List<Object>, Object> byLooks = new HashMap<>();
        Map<Object, List<Object>> byKey = new HashMap<>();
        for (int round = 0; round < 5000; round++) {
            Object key = keys.apply(random);
            long[] words = new long[2];
            Object kept = pack(key, words);
            List<Object> looks = Arrays.asList(words[0], words[1], kept);

            assertThat(byLooks.computeIfAbsent(looks, fresh -> key)).isEqualTo(key);
            assertThat(byKey.computeIfAbsent(key, fresh -> looks)).isEqualTo(looks);
        }
    }

    @Test
    void bitboardsArePackedWhileTheyFitAndHashedWellWhenTheyDoNot() {
        long[] words = new long[2];
        assertThat(pack(new Board((1L << 62) - 1, -5, true), words)).isNull();

        assertThat(IntStream.range(0, 1000).mapToLong(step -> {
                    assertThat(pack(new Board(1L << 62 | step, 31L * (1000 - step), true), words))
                            .isNotNull();
                    return words[0];
                }))
                .doesNotHaveDuplicates();
    }

    /** Released checkpoints hold such words. */
    @Test
    void theWordsOfARecordNeverChange() {
        long[] words = new long[2];

        assertThat(pack(new Mixed((byte) -3, 'x', Player.SECOND, new Two(1 << 20, -7), 99), words))
                .isNull();
        assertThat(words).containsExactly(0x800007FFFFFFF9L, 0x7F400F0000000C60L);
    }

    @Test
    void aKeyThatHoldsAnArrayMatchesByContent() {
        long[] words = new long[2];
        long[] again = new long[2];
        assertThat(pack(new Cells(new int[] {1, 2, 3}), words)).isNull();
        assertThat(pack(new Cells(new int[] {1, 2, 3}), again)).isNull();
        assertThat(again).isEqualTo(words);

        assertThat(pack(new Cells(new int[] {1, 3, 2}), again)).isNull();
        assertThat(again).isNotEqualTo(words);
    }

    /** Packs a key for a table whose first key is the first that is given here. */
    private Object pack(Object key, long[] words) {
        if (packer == null) {
            packer = new KeyPacker(
                    new AndOrGame<>(key, node -> List.of(), node -> true, node -> true, node -> node), key);
        }
        return packer.pack(key, words, packer.newReader());
    }

    private static long edge(Random random) {
        return EDGES[random.nextInt(EDGES.length)];
    }
}
