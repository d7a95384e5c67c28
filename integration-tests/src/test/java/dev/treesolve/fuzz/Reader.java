package dev.treesolve.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.TreeReader;
import dev.treesolve.Trees;
import dev.treesolve.array.GraphTree;
import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.WrongProofException;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * Feeds any bytes to one of the readers, and uses what comes of them. Only our own input error may come out. A binary
 * file's body is given a sound envelope first, or else the checksums would stop nearly everything.
 */
public enum Reader {
    NOTATION(null),
    /** Its input's first byte picks the reader's settings. */
    FORMS(null),
    /** A line of a list, for every built-in game. */
    POSITIONS(null),
    EFG(null),
    ENVELOPE(null),
    TREE("TREE"),
    PROOF("PROF"),
    THRESHOLD_PROOF("THRS"),
    GAME_PROOF("GPRF"),
    TABLE("TABL"),
    CHECKPOINT("CKPT");

    private static final Solver SOLVER = Solver.builder().threads(1).build();
    private static final Tree SAMPLE = Trees.parse("['A', [3, ('H', 1/3), [7, -inf]], [2, 4, [6, 0]], [[1, 5], 9]]");
    private static final Game<?, ?> NIM = Games.named("nim:heaps=1/2/4");
    private static final Tree UNFOLDED_NIM = Games.unfold(NIM);
    private static final Tree SLOW = Trees.generate("hard:depth=56");
    private static final List<TreeReader> SETTINGS = List.of(
            Trees.reader(),
            Trees.reader().withForm(Form.ADJACENCY),
            Trees.reader().withForm(Form.WRAPPED),
            Trees.reader().withBranching(2).withRootMover(Player.SECOND),
            Trees.reader().withForm(Form.PLAIN));
    private static final List<NamedGame<?, ?>> GAMES = Stream.of(
                    "tictactoe", "connect4:first-column=0", "nim", "othello", "krk")
            .<NamedGame<?, ?>>map(Games::named)
            .toList();
    private static final String GAME =
            "EFG 2 R \"t\" { \"A\" \"B\" } \"c\" p \"r\" 1 1 \"s\" { \"l\" \"r\" } 0 t \"\" 1 \"o\" { 1, -1 } ";

    /** The kind of binary file whose body the input is, or null if the input is a whole file. */
    private final String kind;

    Reader(String kind) {
        this.kind = kind;
    }

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        valueOf(System.getProperty("reader")).feed(input, Path.of(System.getProperty("scratch")));
    }

    /** Returns whether the input was accepted. */
    boolean feed(byte[] input, Path scratch) throws IOException {
        try {
            if (this == POSITIONS) {
                return isPosition(new String(input, StandardCharsets.UTF_8));
            }
            if (this == FORMS) {
                ByteArrayInputStream text = new ByteArrayInputStream(input);
                use(SETTINGS.get(Math.floorMod(text.read() - '0', SETTINGS.size()))
                        .read(text, "in"));
                return true;
            }
            if (kind == null) {
                use(Trees.reader().read(new ByteArrayInputStream(input), "in"));
                return true;
            }
            Files.write(scratch, envelope(input));
            switch (this) {
                case TREE -> use(Trees.read(scratch));
                case PROOF, THRESHOLD_PROOF -> Proofs.verifyAny(SAMPLE, scratch);
                case GAME_PROOF -> {
                    // The first reader that refuses a proof hides it from the other, so they take turns.
                    if (input.length % 2 == 0) {
                        verifyGame(NIM, scratch);
                    } else {
                        Proofs.verifyAny(UNFOLDED_NIM, scratch);
                    }
                }
                case TABLE -> walk(Table.open(scratch));
                default ->
                    SOLVER.solve(SLOW, Options.DEFAULTS.withCheckpoint(scratch).withTimeout(Duration.ofMillis(1)));
            }
            return true;
        } catch (SolveTimeoutException resumed) {
            return true;
        } catch (InvalidInputException | WrongProofException refused) {
            return false;
        }
    }

    /** Returns sound inputs to start from. */
    List<byte[]> seeds(Path scratch) throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        Path file = scratch.resolveSibling(scratch.getFileName() + ".gtree");
        List<Tree> trees = List.of(
                SAMPLE,
                Trees.generate("random:depth=4,leaves=wdl"),
                Trees.parse("[[1/2,2],[3,4]]"),
                Trees.generate("ragged:depth=3,branching=3"));
        switch (this) {
            case NOTATION ->
                Stream.of(
                                "t = ['A', (1/3, -2e3), max(inf win)] # c",
                                "{\"children\":[{\"value\":1.5,\"label\":\"\\u00e9\"},{\"a\":true}],\"op\":\"min\"}")
                        .forEach(text -> seeds.add(text.getBytes(StandardCharsets.UTF_8)));
            case FORMS ->
                Stream.of(
                                "0const g = {S: ['P', 4], 'P': {children: ['w', 1/2], type: 'min'}, w: 6};",
                                "0root = A\nA: max[B, C]\nB -> C\nC 3 win\n",
                                "1{\"nodes\": [{\"id\": 0, \"children\": [1, 1]}, {\"id\": 1, \"parent\": 0, \"value\": 7}]}",
                                "2{'t': ('S', [min([1, 2]), {'a': {'b': 3}}, {'isMax': 1, 'children': [4]}])}",
                                "3int leaves[] = {4, 11, 1, 8};",
                                "0{'game': [('S', [6, 1], (0.5, 2)), {'is_min': true, 'children': [{'l': 1, 'r': 2}, 3]}]}",
                                "4{'a': [2,5, 1 000], 'a': ['min', (0.5, 2), (0.5, 1)]} #N/A")
                        .forEach(text -> seeds.add(text.getBytes(StandardCharsets.UTF_8)));
            case POSITIONS ->
                Stream.of(
                                "XX- OO- ---",
                                "3340 1",
                                "2/5/7/second",
                                "f5 d6c3",
                                ".... .O*. .*O. .... w;",
                                "7k/8/6K1/8/8/8/8/R7 w - - 0 1")
                        .forEach(text -> seeds.add(text.getBytes(StandardCharsets.UTF_8)));
            case EFG ->
                Stream.of("t \"\" 1", "c \"\" 1 \"\" { \"a\" 1/4 \"b\" .75 } 1 t \"\" 2 { 2 3 } t \"\" 0")
                        .forEach(text -> seeds.add((GAME + text).getBytes(StandardCharsets.UTF_8)));
            case ENVELOPE, TREE -> {
                for (Tree tree : trees) {
                    Trees.write(tree, file);
                    seeds.add(take(file));
                }
            }
            case PROOF -> {
                SOLVER.prove(SAMPLE, file, Options.DEFAULTS);
                seeds.add(take(file));
            }
            case THRESHOLD_PROOF -> {
                for (long threshold : new long[] {0, 6}) {
                    SOLVER.proveAtLeast(SAMPLE, Value.of(threshold), file, Options.DEFAULTS);
                    seeds.add(take(file));
                }
            }
            case GAME_PROOF -> {
                proveGame(NIM, file);
                seeds.add(take(file));
            }
            case TABLE -> {
                for (Table<?, ?> table : List.of(
                        SOLVER.tabulate(SAMPLE, Options.DEFAULTS),
                        SOLVER.tabulate(Games.named("connect4:width=2,height=2"), Options.DEFAULTS))) {
                    table.write(file);
                    seeds.add(take(file));
                }
            }
            case CHECKPOINT -> {
                assertThatThrownBy(() -> SOLVER.solve(
                                SLOW, Options.DEFAULTS.withCheckpoint(file).withTimeout(Duration.ofMillis(100))))
                        .isInstanceOf(SolveTimeoutException.class);
                seeds.add(take(file));
            }
        }
        return seeds;
    }

    private static <S> void proveGame(Game<S, ?> game, Path file) throws IOException {
        SOLVER.prove(game, game.start(), file, Options.DEFAULTS);
    }

    private static <S> void verifyGame(Game<S, ?> game, Path file) throws IOException, WrongProofException {
        Proofs.verify(game, game.start(), file);
    }

    /** Returns a file's body, or all of it for the reader of envelopes, and deletes it. */
    private byte[] take(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Files.delete(file);
        long words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getLong(bytes.length - 16);
        return kind == null ? bytes : Arrays.copyOfRange(bytes, 16, 16 + 8 * (int) words);
    }

    /** Follows docs/formats.md, for a body of at most one block. */
    private byte[] envelope(byte[] input) {
        int length = Math.min(1 << 14, input.length & ~7);
        ByteBuffer file = ByteBuffer.allocate(length + 36).order(ByteOrder.LITTLE_ENDIAN);
        file.put(("\u0089TSOLVE\n" + kind).getBytes(StandardCharsets.ISO_8859_1))
                .putInt(this == CHECKPOINT ? 3 : 1)
                .put(input, 0, length);
        CRC32C checksum = new CRC32C();
        checksum.update(input, 0, length);
        file.putInt((int) checksum.getValue()).putLong(length / 8);
        checksum.reset();
        checksum.update(file.array(), 0, 16);
        checksum.update(file.array(), 16 + length, 12);
        return file.putInt((int) checksum.getValue())
                .put("DONE".getBytes(StandardCharsets.ISO_8859_1))
                .array();
    }

    private static void use(Tree tree) {
        // Unfolding a graph with heavily shared nodes would never end.
        if (tree instanceof GraphTree) {
            assertThat(SOLVER.solve(tree).value()).isNotNull();
            return;
        }
        Value coloured = SOLVER.solve(tree, Options.DEFAULTS.withAlgorithm(Algorithm.RETROGRADE))
                .value();
        assertThat(SOLVER.solve(tree).value()).isEqualTo(coloured);
    }

    private static boolean isPosition(String line) {
        return GAMES.stream().filter(game -> isPosition(game, line)).count() > 0;
    }

    private static <S> boolean isPosition(NamedGame<S, ?> game, String line) {
        try {
            return game.moves(game.position(game.positionIn(line))) != null;
        } catch (InvalidInputException refused) {
            return false;
        }
    }

    private static <S, M> void walk(Table<S, M> table) {
        assertThat(table.counts().positions()).isNotNegative();
        S state = table.game().start();
        for (int ply = 0; ply < 20; ply++) {
            List<Move<M>> moves = table.lookUp(state).map(Table.Entry::moves).orElse(List.of());
            state = moves.isEmpty()
                    ? state
                    : table.game().play(state, moves.get(0).move());
        }
    }
}
