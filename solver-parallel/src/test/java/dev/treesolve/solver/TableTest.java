package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables against a plain fixed point, and against the search. */
@ParameterizedClass
@ValueSource(ints = {1, 2, 8})
class TableTest {
    /** A seeded random graph whose positions are numbers. Their codes are close together, or spread over all 64 bits. */
    private static final class Web implements Game<Integer, Integer>, Codec<Integer> {
        private enum Shape {
            CYCLES,
            ACYCLIC,
            LEVELS
        }

        private static final long SPREADER = 0x9E3779B97F4A7C15L;
        private static final long UNSPREADER = 0xF1DE83E19937733DL;

        private final List<List<Integer>> successors = new ArrayList<>();
        private final long[] draws;
        private final Shape shape;
        private final boolean margins;
        private final boolean spread;

        Web(long seed, int maxSize, Shape shape, boolean margins) {
            Random random = new Random(seed * SPREADER);
            int size = 1 + random.nextInt(maxSize);
            int width = 1 + size / 12;
            this.shape = shape;
            this.margins = margins;
            this.spread = random.nextBoolean();
            this.draws = random.longs(size).toArray();
            int oneEndIn = 2 + random.nextInt(12);
            for (int position = 0; position < size; position++) {
                int from = shape == Shape.CYCLES
                        ? 0
                        : shape == Shape.ACYCLIC ? position + 1 : (position / width + 1) * width;
                int moves = position == 0 ? width : random.nextInt(oneEndIn) == 0 ? 0 : 1 + random.nextInt(4);
                successors.add(random.ints(moves, from, from + (shape == Shape.CYCLES ? size : width))
                        .filter(next -> next < size)
                        .boxed()
                        .toList());
            }
        }

        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public List<Integer> moves(Integer position) {
            return successors.get(position);
        }

        @Override
        public Integer play(Integer position, Integer move) {
            return move;
        }

        @Override
        public Player mover(Integer position) {
            return (draws[position] & 1) == 0 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(Integer position) {
            return draws[0] % 4 != 0 ? (draws[position] >> 1) % 3 : draws[position];
        }

        @Override
        public boolean hasMargins() {
            return margins;
        }

        @Override
        public Optional<Codec<Integer>> codec() {
            return Optional.of(this);
        }

        @Override
        public long encode(Integer position) {
            return spread ? position * SPREADER : position;
        }

        @Override
        public Integer decode(long code) {
            return (int) (spread ? code * UNSPREADER : code);
        }

        @Override
        public boolean hasLevels() {
            return shape == Shape.LEVELS;
        }
    }

    @AutoClose
    private final Solver solver;

    @TempDir
    Path folder;

    TableTest(int threads) {
        solver = Solver.builder().threads(threads).build();
    }

    @ParameterizedTest
    @CsvSource({"CYCLES, false", "ACYCLIC, false", "ACYCLIC, true", "LEVELS, false", "LEVELS, true"})
    void randomGraphs(Web.Shape shape, boolean margins) throws IOException {
        for (int seed = 0; seed < 20; seed++) {
            Web game = new Web(seed, seed == 0 ? 1 : 300, shape, margins);
            Table<Integer, Integer> table = solver.tabulate(game, Options.DEFAULTS);
            table.write(folder.resolve("table"));
            new PlainTable<>(game).check(seed % 2 == 0 ? table : Table.open(folder.resolve("table"), game));
        }
    }

    @ParameterizedTest
    @EnumSource(Web.Shape.class)
    void graphsLargeEnoughToShare(Web.Shape shape) {
        Web game = new Web(7, 30_000, shape, shape == Web.Shape.ACYCLIC);
        new PlainTable<>(game).check(solver.tabulate(game, Options.DEFAULTS));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tictactoe",
                "tictactoe:moves=a1/b1/a2/b2/a3",
                "mnk:width=4,height=4,k=3,moves=b2/c3/a4/d1/a2/c2/d3/b4",
                "nim:heaps=2/0/3/4/second",
                "connect4:width=4,height=3",
                "connect4:width=2,height=6",
                "connect4:width=5,height=4,moves=1122553334",
                "connect4:width=4,height=4,moves=2323",
                "connect4:width=7,height=6,moves=2252576253462244111563365343671351441",
                "connect4:width=1,height=70,moves=1111111111111111111111111111111111111111",
                "othello:position=-XO--XXO-OXX-O--/O",
                "othello:position=XXXOXXXXOXXXXXXXOOXXXXXXOOOXXXXXOOOXXOO-OOOOO---OOOOOOO-OOOOOOO-/X"
            })
    void builtInGames(String spec) {
        checkAgainstSearch(Games.named(spec));
    }

    @Test
    void everyNodeOfATreeIsAPosition() throws IOException {
        for (int seed = 0; seed < 30; seed++) {
            Tree tree = new ObjectTree(seed);
            solver.tabulate(tree, Options.DEFAULTS).write(folder.resolve("table"));
            Table<?, ?> table = Table.open(folder.resolve("table"));
            assertThat(table.counts().positions()).isEqualTo(Plain.colours(tree).nodes());
            checkPath(table, tree, new Random(seed));
        }
    }

    @Test
    void twoPositionsThatLeadOnlyToEachOtherAreDrawn() {
        Web game = new Web(1, 300, Web.Shape.CYCLES, false);
        game.successors.set(0, List.of(1));
        game.successors.set(1, List.of(0));
        Table.Entry<Integer> entry =
                solver.tabulate(game, Options.DEFAULTS).lookUp(0).orElseThrow();
        assertThat(entry.value()).isEqualTo(Value.of(0));
        assertThat(entry.remoteness()).isEmpty();
    }

    @Test
    void aFileIsRefusedForOtherRules() throws IOException {
        solver.tabulate(new Web(1, 300, Web.Shape.ACYCLIC, false), Options.DEFAULTS)
                .write(folder.resolve("table"));
        assertThatThrownBy(() -> Table.open(folder.resolve("table"), new Web(2, 300, Web.Shape.ACYCLIC, false)))
                .hasMessageContaining("other rules");
    }

    @Test
    void aCycleAmongLevelsIsRefused() {
        Web game = new Web(1, 300, Web.Shape.LEVELS, false);
        game.successors.set(0, List.of(1));
        game.successors.set(1, List.of(0));
        assertThatThrownBy(() -> solver.tabulate(game, Options.DEFAULTS)).hasMessageContaining("the game loops");
    }

    @Test
    void aTimeoutStopsATable() {
        assertThatThrownBy(() ->
                        solver.tabulate(Games.named("connect4"), Options.DEFAULTS.withTimeout(Duration.ofMillis(50))))
                .isInstanceOf(SolveTimeoutException.class);
    }

    private <S, M> void checkAgainstSearch(Game<S, M> game) {
        Table<S, M> table = solver.tabulate(game, Options.DEFAULTS);
        new PlainTable<>(game).check(table);
        Random random = new Random(1);
        for (S state = game.start(); !game.moves(state).isEmpty(); ) {
            GameSolution<M> searched = solver.solve(game, state, Options.DEFAULTS);
            Table.Entry<M> entry = table.lookUp(state).orElseThrow();
            assertThat(entry.value()).isEqualTo(searched.value());
            searched.remoteness()
                    .ifPresent(plies -> assertThat(entry.remoteness()).hasValue(plies));
            state = game.play(
                    state,
                    game.moves(state).get(random.nextInt(game.moves(state).size())));
        }
    }

    private static <S, M> void checkPath(Table<S, M> table, Tree tree, Random random) {
        StringJoiner path = new StringJoiner("/");
        for (long node = tree.root(); ; ) {
            S state = ((NamedGame<S, M>) table.game()).position(path.toString());
            assertThat(table.lookUp(state).orElseThrow().value())
                    .isEqualTo(tree.scale().value(Plain.minimax(tree, node)));
            if (tree.childCount(node) == 0) {
                return;
            }
            int move = random.nextInt(tree.childCount(node));
            path.add(Integer.toString(move + 1));
            node = tree.child(node, move);
        }
    }
}
