package dev.treesolve.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveOrderTest {
    private final MoveOrder dealer = new MoveOrder();

    @Test
    void everyMoveIsTriedOnce() {
        for (int count = 1; count <= 100_000; count += count < 300 ? 1 : 40_000) {
            List<Integer> natural = IntStream.range(0, count).boxed().toList();
            assertThat(moves(MoveOrder.LEFT_TO_RIGHT, count, count)).isEqualTo(natural);
            assertThat(moves(MoveOrder.shuffled(1, count, count), count, count).stream()
                            .sorted())
                    .isEqualTo(natural);
        }
    }

    @Test
    void aDealerThatWasUsedBeforeDealsAsAFreshOne() {
        for (int node = 0; node < 500; node++) {
            int count = 17 + node % 7;
            long order = MoveOrder.shuffled(1, node, count);
            assertThat(dealer.move(order, count, node % count))
                    .isEqualTo(new MoveOrder().move(order, count, node % count));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7, 16, 17, 40})
    void everyOpeningIsEquallyLikely(int count) {
        int length = count <= 4 ? count : 2;
        int openings = IntStream.range(0, length).reduce(1, (product, taken) -> product * (count - taken));
        int each = 100;
        Map<List<Integer>, Integer> seen = new HashMap<>();
        for (long node = 0; node < (long) each * openings; node++) {
            seen.merge(moves(MoveOrder.shuffled(MoveOrder.key(1), node, count), count, length), 1, Integer::sum);
        }
        double chiSquared = seen.values().stream()
                .mapToDouble(times -> Math.pow(times - each, 2) / each)
                .sum();
        assertThat(seen).hasSize(openings);
        assertThat(chiSquared).isLessThan(openings + 5 * Math.sqrt(2.0 * openings));
    }

    /** A search keeps a dealer for each level of its stack. With a deck of every move, these would take 25 GB. */
    @Test
    void aDealerKeepsOnlyWhatItHasDealt() {
        List<MoveOrder> stack = Stream.generate(MoveOrder::new).limit(100_000).toList();

        assertThat(stack.stream().mapToInt(level -> level.move(7, 65_536, 1)).distinct())
                .containsExactly(dealer.move(7, 65_536, 1));
    }

    private List<Integer> moves(long order, int count, int length) {
        return IntStream.range(0, length)
                .mapToObj(position -> dealer.move(order, count, position))
                .toList();
    }
}
