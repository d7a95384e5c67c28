package dev.treesolve.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class IdentitiesTest {
    private static final long[] EDGES = {0, 1, -1, 2, 3, 255, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE};

    private record Pair(Object one, Object other) {}

    private record Twin(Object one, Object other) {}

    private static final class Piece {}

    private static final class Board {
        @SuppressWarnings("UnusedVariable") // It is read by reflection.
        final Object held;

        Board(Object held) {
            this.held = held;
        }
    }

    /** Its {@code equals} overlooks a component. */
    private record Careless(int seen, int overlooked) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Careless that && that.seen == seen;
        }

        @Override
        public int hashCode() {
            return seen;
        }
    }

    /** A game whose every move leads to what a supplier gives. */
    private record Supplied(Supplier<Object> states) implements Game<Object, Integer> {
        @Override
        public Object start() {
            return states.get();
        }

        @Override
        public List<Integer> moves(Object state) {
            return List.of(1);
        }

        @Override
        public Object play(Object state, Integer move) {
            return states.get();
        }

        @Override
        public Player mover(Object state) {
            return Player.FIRST;
        }

        @Override
        public long score(Object state) {
            return 0;
        }
    }

    private final Piece black = new Piece();
    private final Game<Object, Integer> game = new Supplied(() -> new Board(black));
    private final Identities<Object> identities = new Identities<>(game, game.start());

    @Test
    void randomStructuresMatchExactlyIfTheyAreDescribedAlike() {
        Map<Object, String> byIdentity = new HashMap<>();
        Map<String, Object> byText = new HashMap<>();
        Random random = new Random(1);
        for (int round = 0; round < 30_000; round++) {
            StringBuilder text = new StringBuilder();
            Object identity = identities.of(new Board(make(random, 3, text)));

            assertThat(byIdentity.computeIfAbsent(identity, fresh -> text.toString()))
                    .isEqualTo(text.toString());
            assertThat(byText.computeIfAbsent(text.toString(), fresh -> identity))
                    .isEqualTo(identity);
        }
        assertThat(byText.size()).isBetween(3000, 25_000);
    }

    @Test
    void anObjectThatNoMoveMakesMatchesOnlyItself() {
        assertThat(identities.of(new Board(black)))
                .isEqualTo(identities.of(new Board(black)))
                .isNotEqualTo(identities.of(new Board(new Piece())));
    }

    @Test
    void aStateThatHoldsItselfOrIsHugeMatchesOnlyItself() {
        Object[] ring = new Object[2];
        Arrays.fill(ring, ring);
        int[] huge = new int[1 << 20];

        assertThat(identities.of(ring)).isEqualTo(identities.of(ring));
        assertThat(identities.of(huge)).isEqualTo(identities.of(huge)).isNotEqualTo(identities.of(huge.clone()));
    }

    /** Makes a small structure, and describes all of it. */
    private static Object make(Random random, int depth, StringBuilder text) {
        int kind = random.nextInt(depth == 0 ? 10 : 16);
        long one = EDGES[random.nextInt(EDGES.length)];
        int length = random.nextInt(3);
        long[] run = random.longs(length, 0, EDGES.length)
                .map(index -> EDGES[(int) index])
                .toArray();
        text.append(kind).append('(');
        List<Object> parts = new ArrayList<>();
        for (int left = kind < 10 ? 0 : kind < 13 ? 2 : length; left > 0; left--) {
            parts.add(make(random, depth - 1, text));
        }
        Object made = switch (kind) {
            case 0 -> null;
            case 1 -> one;
            case 2 -> (int) one;
            case 3 -> (double) one;
            case 4 -> "ab".repeat(length);
            case 5 -> run;
            case 6 -> BitSet.valueOf(run);
            case 7 -> BigInteger.valueOf(one);
            case 8 -> new Careless(0, length);
            case 9 -> new TreeSet<>(Arrays.stream(run).boxed().toList());
            case 10 -> new Pair(parts.get(0), parts.get(1));
            case 11 -> new Twin(parts.get(0), parts.get(1));
            case 12 -> Map.of(Optional.ofNullable(parts.get(0)), Optional.ofNullable(parts.get(1)));
            case 13 -> random.nextBoolean() ? parts : Arrays.asList(parts.toArray());
            case 14 -> parts.toArray();
            default -> new Board(parts);
        };
        text.append(kind >= 10 ? "" : kind == 5 ? Arrays.toString(run) : made).append(')');
        return made;
    }
}
