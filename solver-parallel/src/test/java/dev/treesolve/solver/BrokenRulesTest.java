package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.treesolve.Games;
import dev.treesolve.draw.Picture;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.proof.Proofs;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules that break the contract get an error that says how, from every job. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
class BrokenRulesTest {
    @TempDir
    private Path folder;

    @AutoClose
    private final Solver solver;

    BrokenRulesTest(int threads) {
        solver = Solver.builder().threads(threads).build();
    }

    private enum Habit {
        PURE,
        CACHES,
        RETURNS_THE_SAME_STATE,
        SHARES_THE_PILE,
        SHARES_THE_POINTS
    }

    private static final class Heap {
        final int[] pile;
        final List<Integer> points;
        boolean firstMoves;

        @SuppressWarnings("UnusedVariable") // Only the solver reads it, by reflection.
        boolean wasPlayedFrom;

        Heap(int[] pile, List<Integer> points, boolean firstMoves) {
            this.pile = pile;
            this.points = points;
            this.firstMoves = firstMoves;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Heap heap && heap.code() == code();
        }

        @Override
        public int hashCode() {
            return code();
        }

        int code() {
            return points.get(0) << 8 | pile[0] << 1 | (firstMoves ? 1 : 0);
        }
    }

    /** Players take one or two from a pile. Whoever takes the last wins by the number of moves that were made. */
    private record Taking(Habit habit) implements Game<Heap, Integer>, Codec<Heap> {
        @Override
        public Heap start() {
            return decode(10 << 1 | 1);
        }

        @Override
        public List<Integer> moves(Heap heap) {
            return List.of(1, 2).subList(0, Math.min(2, heap.pile[0]));
        }

        @Override
        public Heap play(Heap heap, Integer taken) {
            if (habit == Habit.CACHES) {
                heap.wasPlayedFrom = true;
            }
            Heap next = habit == Habit.RETURNS_THE_SAME_STATE
                    ? heap
                    : new Heap(
                            habit == Habit.SHARES_THE_PILE ? heap.pile : heap.pile.clone(),
                            habit == Habit.SHARES_THE_POINTS ? heap.points : new ArrayList<>(heap.points),
                            heap.firstMoves);
            next.pile[0] -= taken;
            next.points.set(0, next.points.get(0) + 1);
            next.firstMoves = !next.firstMoves;
            return next;
        }

        @Override
        public Player mover(Heap heap) {
            return heap.firstMoves ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Heap heap) {
            return heap.firstMoves ? -heap.points.get(0) : heap.points.get(0);
        }

        @Override
        public Optional<Codec<Heap>> codec() {
            return Optional.of(this);
        }

        @Override
        public long encode(Heap heap) {
            return heap.code();
        }

        @Override
        public Heap decode(long code) {
            int bits = (int) code;
            return new Heap(new int[] {bits >> 1 & 127}, new ArrayList<>(List.of(bits >> 8)), (bits & 1) == 1);
        }
    }

    private List<ThrowingCallable> everyJob(Taking game) throws IOException {
        Taking pure = new Taking(Habit.PURE);
        Path proof = folder.resolve("proof");
        solver.prove(pure, pure.start(), proof, Options.DEFAULTS);
        return List.of(
                () -> solver.solve(game).line(),
                () -> solver.solve(game, Options.DEFAULTS.withAlgorithm(Algorithm.RETROGRADE)),
                () -> solver.isAtLeast(game, Value.of(1), Options.DEFAULTS),
                () -> solver.prove(game, game.start(), null, Options.DEFAULTS),
                () -> Proofs.verify(game, game.start(), proof),
                () -> Proofs.open(game, game.start(), proof),
                () -> solver.adviser(game).suggest(game.start(), 1),
                () -> solver.adviser(game).suggest(game.start(), Duration.ofMinutes(1)),
                () -> solver.tabulate(game, Options.DEFAULTS),
                () -> Games.unfold(game),
                () -> Picture.draw(solver, game, game.start(), folder.resolve("game.svg"), Duration.ofMinutes(1)));
    }

    @ParameterizedTest
    @EnumSource(names = {"RETURNS_THE_SAME_STATE", "SHARES_THE_PILE", "SHARES_THE_POINTS"})
    void aPlayThatMutatesItsStateIsNamed(Habit habit) throws IOException {
        for (ThrowingCallable job : everyJob(new Taking(habit))) {
            assertThatThrownBy(job)
                    .isInstanceOf(GameException.class)
                    .hasMessageStartingWith("play mutated the state that it was given");
        }
    }

    @Test
    void aCacheInAStateIsNoFault() throws Throwable {
        for (ThrowingCallable job : everyJob(new Taking(Habit.CACHES))) {
            job.call();
        }
        assertThat(solver.solve(new Taking(Habit.CACHES)).value()).isEqualTo(Value.of(7));
    }

    @Test
    void watchingAnImmutableStatePlaysNoFurtherMove() {
        AtomicInteger calls = new AtomicInteger();
        Taking game = new Taking(Habit.PURE);
        Game<Heap, Integer> counted =
                new WatchedGame<>(game, (method, state) -> calls.addAndGet(method.equals("play") ? 1 : 0));

        solver.solve(counted, game.decode(1 << 1), Options.DEFAULTS.withAlgorithm(Algorithm.ALPHA_BETA));

        assertThat(calls).hasValue(1);
    }

    @Test
    void aListOfMovesThatIsUsedAgainIsNamed() {
        ThreadLocal<List<Integer>> buffers = ThreadLocal.withInitial(ArrayList::new);
        Game<Integer, Integer> game = Games.andOr(
                1,
                node -> {
                    List<Integer> buffer = buffers.get();
                    buffer.clear();
                    buffer.addAll(node < 8 ? List.of(2 * node, 2 * node + 1) : List.of());
                    return buffer;
                },
                node -> true,
                leaf -> true);

        for (ThrowingCallable job : List.<ThrowingCallable>of(() -> solver.solve(game), () -> Games.unfold(game))) {
            assertThatThrownBy(job)
                    .isInstanceOf(GameException.class)
                    .hasMessageStartingWith("a list of moves changed after it was returned");
        }
    }

    @Test
    void aLoopIsShownOnce() {
        Map<String, String> next = Map.of("start", "in", "in", "a", "a", "b", "b", "c", "c", "a");
        Game<String, String> game = Games.andOr("start", node -> List.of(next.get(node)), node -> true, leaf -> true);

        GameException loop = catchThrowableOfType(GameException.class, () -> solver.solve(game));

        assertThat(loop).hasMessageContaining("every 3 plies").hasMessageEndingWith("after the moves in/a/b/c/a");
        assertThat(loop.path()).hasSize(5);
    }
}
