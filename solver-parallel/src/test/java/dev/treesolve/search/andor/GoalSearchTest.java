package dev.treesolve.search.andor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random structures whose leaves answer in seeded orders, on the test's own clock, against plain recursion. */
class GoalSearchTest {
    /** Nodes are numbers, and children are larger than their parents, so many are shared. */
    private static final class Structure {
        final List<List<Integer>> children = new ArrayList<>();
        final BitSet flags = new BitSet();

        Structure(Random random) {
            int size = 1 + random.nextInt(24);
            for (int node = 0; node < size; node++) {
                children.add(random.ints(random.nextInt(node == 0 ? 1 : 0, 5), node + 1, node + 12)
                        .filter(child -> child < size)
                        .boxed()
                        .toList());
                flags.set(node, random.nextBoolean());
            }
        }

        /** Three-valued logic: null is a truth that the leaves known so far leave open. */
        Boolean truth(int node, IntFunction<Boolean> leaves) {
            if (children.get(node).isEmpty()) {
                return leaves.apply(node);
            }
            boolean isAnd = flags.get(node);
            Boolean truth = isAnd;
            for (int child : children.get(node)) {
                Boolean ofChild = truth(child, leaves);
                if (ofChild != null && ofChild != isAnd) {
                    return ofChild;
                }
                truth = ofChild == null ? null : truth;
            }
            return truth;
        }

        /** Returns whether some way down to a leaf passes only goals that are still open. */
        boolean needs(int node, int leaf, IntFunction<Boolean> leaves) {
            return truth(node, leaves) == null
                    && (node == leaf || children.get(node).stream().anyMatch(child -> needs(child, leaf, leaves)));
        }
    }

    private record Call(int leaf, long due, CompletableFuture<Boolean> answer) {}

    @ParameterizedTest
    @CsvSource({"1, true", "3, true", "1000, true", "1, false", "3, false", "1000, false"})
    void anyOrderOfAnswersGivesTheTruth(int limit, boolean keyed) {
        long cancelled = 0;
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Structure structure = new Structure(random);
            List<Call> calls = new ArrayList<>();
            Map<Integer, Boolean> answered = new HashMap<>();
            long[] clock = {0};
            Function<Integer, CompletionStage<Boolean>> leaves = leaf -> {
                assertThat(keyed && answered.containsKey(leaf))
                        .as("a second call")
                        .isFalse();
                calls.add(new Call(leaf, clock[0] + random.nextInt(100), new CompletableFuture<>()));
                return calls.get(calls.size() - 1).answer;
            };
            GoalSearch<Integer> search = new GoalSearch<>(
                    new Goals<>(
                            0,
                            structure.children::get,
                            structure.flags::get,
                            leaves,
                            node -> keyed ? node : null,
                            limit),
                    () -> {});
            while (runsOn(search)) {
                List<Call> inFlight =
                        calls.stream().filter(call -> !call.answer.isDone()).toList();
                assertThat(inFlight).hasSizeBetween(1, limit);
                if (keyed && limit == 1000) {
                    assertThat(inFlight).allMatch(call -> structure.needs(0, call.leaf, answered::get));
                }
                Call next = Collections.min(inFlight, Comparator.comparingLong(Call::due));
                clock[0] = next.due;
                answered.put(next.leaf, structure.flags.get(next.leaf));
                next.answer.complete(structure.flags.get(next.leaf));
            }
            assertThat(search.result()).hasValue(structure.truth(0, structure.flags::get));
            assertThat(calls).hasSize((int) search.calls()).allMatch(call -> call.answer.isDone());
            assertThat(calls).filteredOn(call -> call.answer.isCancelled()).hasSize((int) search.cancelled());
            search.decidingChild()
                    .ifPresent(child -> assertThat(search.result()).hasValue(structure.truth(child, answered::get)));
            cancelled += search.cancelled();
        }
        assertThat(cancelled > 0).isEqualTo(limit > 1);
    }

    private static boolean runsOn(GoalSearch<?> search) {
        boolean hasStepped;
        do {
            hasStepped = search.step();
        } while (hasStepped);
        return search.result().isEmpty();
    }
}
