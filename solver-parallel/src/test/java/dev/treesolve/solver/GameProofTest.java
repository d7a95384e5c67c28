package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.CheckedFile;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Playbook;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Proofs of games: what the prover writes, and what the checker lets through. */
class GameProofTest {
    @TempDir
    private Path folder;

    @AutoClose
    private final Solver solver = Solver.builder().threads(1).build();

    /** A game of named positions: one that is not in the map is over, and its name is its score. */
    private record Named(Map<String, List<String>> successors, Object sameKey, long lower)
            implements Game<String, String> {
        @Override
        public String start() {
            return "A";
        }

        @Override
        public List<String> moves(String state) {
            return successors.getOrDefault(state, List.of());
        }

        @Override
        public String play(String state, String move) {
            return move;
        }

        @Override
        public Player mover(String state) {
            return Character.isUpperCase(state.charAt(0)) ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long score(String finished) {
            return Long.parseLong(finished);
        }

        @Override
        public Object key(String state) {
            return sameKey == null || state.equals("A") ? state : sameKey;
        }

        @Override
        public long lowerBound(String state) {
            return state.equals("c") ? lower : Long.MIN_VALUE;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void everyQuestionOnRandomGamesIsProvedAndCanBePlayed(int threads) throws Exception {
        Path file = folder.resolve("proof");
        try (Solver parallel = Solver.builder().threads(threads).grainNanos(0).build()) {
            for (int seed = 0; seed < 60; seed++) {
                GraphGame game = new GraphGame(seed, seed % 3 == 0 ? 3000 : 60);
                long value = game.plain.worth(0).value();
                Value threshold = Value.of(BigInteger.valueOf(seed % 9 - 4), BigInteger.TWO);

                Certificate exact = parallel.prove(game, 0, file, Options.DEFAULTS);
                assertThat(exact.exactValue()).as("seed %d", seed).contains(Value.of(value));
                checkAndPlay(game, file, exact, seed);

                Certificate weak = parallel.prove(game, 0, file, Options.DEFAULTS.withWeak(true));
                assertThat(weak.outcome()).as("seed %d", seed).contains(Scale.INTEGERS.outcome(value));
                checkAndPlay(game, file, weak, seed);

                ThresholdProof bound = parallel.proveAtLeast(game, 0, threshold, file, Options.DEFAULTS);
                boolean holds = Value.of(value).compareTo(threshold) >= 0;
                assertThat(bound.holds()).as("seed %d", seed).isEqualTo(holds);
                checkAndPlay(game, file, bound, seed);
            }
        }
    }

    @Test
    void aGamesProofAlsoHoldsForItsUnfoldedTree() throws Exception {
        Path file = folder.resolve("proof");
        for (int seed = 0; seed < 100; seed++) {
            GraphGame game = new GraphGame(seed, 40);
            Certificate proof = solver.prove(game, 0, file, Options.DEFAULTS);
            Proof unfolded = Proofs.verify(Games.unfold(game), file);

            assertThat(unfolded).isEqualTo(proof);
        }
    }

    @Test
    void noMutatedProofShowsAFalseBound() throws Exception {
        Path file = folder.resolve("proof");
        Random random = new Random(1);
        int[] verdicts = new int[2];
        for (int seed = 0; seed < 40; seed++) {
            GraphGame game = new GraphGame(seed, 40);
            solver.prove(game, 0, file, Options.DEFAULTS);
            BodyReader in = new BodyReader(CheckedFile.open(file, FileKind.GAME_PROOF));
            long[] body = LongStream.generate(in::word).limit(in.remaining()).toArray();
            for (int mutation = 0; mutation < 25; mutation++) {
                long[] mutated = body.clone();
                mutated[random.nextInt(body.length)] ^= 1L << random.nextInt(random.nextBoolean() ? 4 : 24);
                write(file, mutated);
                try {
                    Certificate shown = Proofs.verify(game, 0, file);
                    assertThat(Player.values())
                            .allMatch(player -> shown.strategy(player).isEmpty()
                                    || isKept(shown, player, game.plain.worth(0).value()));
                    verdicts[0]++;
                } catch (WrongProofException | InvalidInputException refused) {
                    verdicts[1]++;
                }
            }
        }
        assertThat(verdicts[0]).isGreaterThan(50);
        assertThat(verdicts[1]).isGreaterThan(200);
    }

    @Test
    void aWrongKeyOrBoundFoolsTheSolverButGetsNoProofThrough() throws Exception {
        Map<String, List<String>> rules = Map.of(
                "A",
                List.of("a"),
                "a",
                List.of("B", "C"),
                "B",
                List.of("b"),
                "C",
                List.of("c"),
                "b",
                List.of("5", "6"),
                "c",
                List.of("7", "-3"));
        Path file = folder.resolve("proof");
        for (Named fooling : List.of(new Named(rules, 0L, Long.MIN_VALUE), new Named(rules, null, 5))) {
            assertThat(solver.isAtLeast(fooling, Value.of(5), Options.DEFAULTS).holds())
                    .isTrue();
            assertThatThrownBy(() -> solver.proveAtLeast(fooling, "A", Value.of(5), file, Options.DEFAULTS))
                    .isInstanceOf(GameException.class)
                    .hasMessageContaining("key, bounds, order or cursor")
                    .hasMessageEndingWith("a/C/c/-3");
            assertThat(file).doesNotExist();
        }

        // What the fooled solver believes, written out: A, a, B, b, C and c are each new.
        write(file, 12, 5, bits("10" + "10" + "10" + "10" + "10" + "10"), -1);
        assertThatThrownBy(() -> Proofs.verify(new Named(rules, 0L, 5), "A", file))
                .isInstanceOf(WrongProofException.class)
                .hasMessageContaining("after the moves a/C/c/-3")
                .hasMessageContaining("a score of -3, but claims at least 5");

        // The same with the wrong key's merger: C is said to be B again.
        write(file, 17, 5, bits("10" + "10" + "110" + "10" + "111" + "00000"), -1);
        assertThatThrownBy(() -> Proofs.verify(new Named(rules, 0L, 5), "A", file))
                .hasMessageContaining(
                        "after the moves a/C: the first player's strategy takes this position for another");
    }

    @Test
    void aCycleIsRefused() throws IOException {
        Named endless = new Named(Map.of("A", List.of("a"), "a", List.of("A")), null, 0);
        Path file = write(folder.resolve("proof"), 13, 1, bits("110" + "10" + "111" + "00000"), -1);

        assertThatThrownBy(() -> Proofs.verify(endless, "A", file))
                .isInstanceOf(WrongProofException.class)
                .hasMessageContaining("after the moves a/A: the first player's strategy goes round in a cycle");
    }

    @Test
    void aPositionFarTooLargeToUnfoldIsProved() throws Exception {
        assertThat(proveAndVerify(Games.named("connect4:moves=225257625346224411156336"))
                        .exactValue())
                .isPresent();
        assertThat(proveAndVerify(Games.named("mnk:width=4,height=4,k=3")).exactValue())
                .contains(Value.of(1));
    }

    /** Players take one to three from a pile, and the last to take wins. */
    private record Taking(int pile, AtomicLong plays) implements Game<Taking.Heap, Integer> {
        record Heap(int left, Player mover) {}

        @Override
        public Heap start() {
            return new Heap(pile, Player.FIRST);
        }

        @Override
        public List<Integer> moves(Heap heap) {
            return List.of(1, 2, 3).subList(0, Math.min(3, heap.left));
        }

        @Override
        public Heap play(Heap heap, Integer taken) {
            plays.incrementAndGet();
            return new Heap(heap.left - taken, heap.mover.opponent());
        }

        @Override
        public Player mover(Heap heap) {
            return heap.mover;
        }

        @Override
        public long score(Heap heap) {
            return heap.mover == Player.FIRST ? -1 : 1;
        }

        @Override
        public boolean hasMargins() {
            return false;
        }

        @Override
        public Object key(Heap heap) {
            return heap;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {201, 2001, 20_001})
    void provingALongGameTakesWorkInProportionToItsLength(int pile) throws Exception {
        Taking game = new Taking(pile, new AtomicLong());

        assertThat(proveAndVerify(game).exactValue()).contains(Value.of(1));
        assertThat(game.plays).hasValueLessThan(80L * pile);
    }

    @Test
    void aProofThatTimesOutCountsTheLeavesThatItRead() {
        assertThat(leavesOfTimeout(options -> solver.prove(Trees.generate("hard:depth=56"), null, options)))
                .isPositive();
        assertThat(leavesOfTimeout(options -> prove(Games.named("connect4"), options)))
                .isPositive();
    }

    private <S> void prove(Game<S, ?> game, Options options) throws IOException {
        solver.prove(game, game.start(), null, options);
    }

    /** A machine that stalls may read nothing in a short time, so the time grows. */
    private static long leavesOfTimeout(ThrowingConsumer<Options> endless) {
        long leaves = 0;
        for (long millis = 50; leaves == 0 && millis < 5000; millis *= 4) {
            Options options = Options.DEFAULTS.withTimeout(Duration.ofMillis(millis));
            leaves = catchThrowableOfType(SolveTimeoutException.class, () -> endless.accept(options))
                    .effort()
                    .leavesRead();
        }
        return leaves;
    }

    @Test
    void aFileOfVersionOneStillVerifies() throws Exception {
        Path file = folder.resolve("proof");
        try (InputStream fixture = GameProofTest.class.getResourceAsStream("tictactoe-game-1.proof")) {
            Files.copy(fixture, file);
        }

        assertThat(verify(Games.named("tictactoe"), file).exactValue()).contains(Value.of(0));
    }

    private <S> Certificate proveAndVerify(Game<S, ?> game) throws Exception {
        solver.prove(game, game.start(), folder.resolve("proof"), Options.DEFAULTS);
        return verify(game, folder.resolve("proof"));
    }

    private static <S> Certificate verify(Game<S, ?> game, Path file) throws Exception {
        return Proofs.verify(game, game.start(), file);
    }

    private static boolean isKept(Certificate shown, Player player, long value) {
        int order = Value.of(value).compareTo(shown.bound());
        return player == Player.FIRST ? order >= 0 : order < 0 || (order == 0 && shown instanceof Proof);
    }

    /** Plays each strategy against random moves, and requires that plain minimax never sees it give its bound away. */
    private static void checkAndPlay(GraphGame game, Path file, Certificate expected, int seed) throws Exception {
        Playbook<Integer, Integer> playbook = Proofs.open(game, 0, file);
        Random random = new Random(seed);
        for (Player player : Player.values()) {
            assertThat(playbook.proof().strategy(player)).isEqualTo(expected.strategy(player));
            for (int games = expected.strategy(player).isPresent() ? 5 : 0; games > 0; games--) {
                int position = 0;
                for (List<Integer> moves = game.moves(0); !moves.isEmpty(); moves = game.moves(position)) {
                    position = game.mover(position) == player
                            ? playbook.reply(position).orElseThrow()
                            : moves.get(random.nextInt(moves.size()));
                    assertThat(isKept(
                                    playbook.proof(),
                                    player,
                                    game.plain.worth(position).value()))
                            .as("seed %d", seed)
                            .isTrue();
                }
            }
        }
    }

    private static long bits(String lowestFirst) {
        return Long.parseLong(new StringBuilder(lowestFirst).reverse().toString(), 2);
    }

    private static Path write(Path file, long... body) throws IOException {
        BodyWriter.write(file, FileKind.GAME_PROOF, out -> out.words(body, body.length));
        return file;
    }
}
