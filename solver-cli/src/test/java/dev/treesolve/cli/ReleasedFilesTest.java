package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every file that a release wrote opens whole. A folder of {@code released} holds what that release was the first to
 * write, and the expected answers are that release's own. Never write these files again: add a folder.
 */
class ReleasedFilesTest {
    private static final JsonMapper LOOSE_JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    /** A copy of the files, since resuming a checkpoint rewrites it. */
    @TempDir
    private static Path released;

    @BeforeAll
    static void copy() throws IOException {
        PathUtils.copyDirectory(Path.of("src/test/resources/released"), released);
        PathUtils.copyDirectory(Path.of("src/test/resources/take"), released.resolve("take"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.1.0/uniform-winloss.gtree  | random:depth=7
            0.1.0/uniform-wdl.gtree      | random:branching=3,depth=5,leaves=wdl
            0.1.0/uniform-integers.gtree | random:branching=3,depth=3,leaves=score
            0.1.0/ragged-winloss.gtree   | ragged:depth=5,leaves=winloss
            0.1.0/ragged-wdl.gtree       | ragged:depth=6
            0.1.0/ragged-integers.gtree  | ragged:depth=3,leaves=score
            """)
    void aStoredTreeHasEveryNodeOfItsGenerator(String file, String spec) throws IOException {
        assertThat(describe(Trees.read(released.resolve(file)))).isEqualTo(describe(Trees.generate(spec)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.1.0/fractions | gtree txt json     | SCORE max(min(1/3 inf) min(1/2 -inf))
            0.1.0/results   | txt json           | WIN_DRAW_LOSS max(1 min(0 -1) max(-1 1))
            0.1.0/labelled  | gtree txt json     | SCORE Stárt "x":min(B:max(H:-7 5/2 123456789012345678901234567890) min(1/3 max(4)) last:0)
            0.1.0/labelled  | efg                | SCORE of 0 St<U+00E1>rt "x":min(B:max(H:-7 5/2 123456789012345678901234567890) min(1/3 max(4)) last:0)
            0.1.0/sum       | gtree efg          | SCORE of 10 root:min(l:1/2 r:max(u:6 d:3))
            0.3.0/doubles   | gtree              | SCORE max(min(-1/4 inf) min(3/2 -3))
            0.3.0/misleading-labels | txt        | SCORE min:max(chance:min(4 10) 2)
            """)
    void aTreeKeepsItsScaleMoversLabelsAndScores(String name, String extensions, String nodes) throws IOException {
        for (String extension : extensions.split(" ", -1)) {
            assertThat(describe(Trees.read(released.resolve(name + "." + extension))))
                    .as(extension)
                    .isEqualTo(nodes);
        }
    }

    /** These texts have two readings, and so are refused unless the form is given. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.1.0/forced-move.txt       | SCORE A:max(min(3 5))
            0.2.0/misleading-labels.txt | SCORE min:max(chance:min(4 10) 2)
            """)
    void aLookalikeOpensInThePlainForm(String file, String nodes) throws IOException {
        assertThat(describe(Trees.reader().withForm(Form.PLAIN).read(released.resolve(file))))
                .isEqualTo(nodes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.1.0/general.efg | :[1/4, 3/4](heads:[4, 0, 8] tails:player 3(u:[8, 4, 1/2] d:[3, 7, 0]))
            0.3.0/chance.txt  | :player 1(:[4, -4] :[1/4, 3/4](:[-4, 4] :player 2(:[12, -12] :[8, -8])))
            0.3.0/chance.json | :player 1(:[4, -4] :[1/4, 3/4](:[-4, 4] :player 2(:[12, -12] :[8, -8])))
            """)
    void aGeneralGameKeepsItsOddsAndPayoffs(String file, String nodes) throws IOException {
        assertThat(describe(Games.readGeneral(released.resolve(file)))).isEqualTo(nodes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # PROF 1
            0.1.0/winloss.proof            | hard:depth=12                           | 64  |      | value: '1'
            0.1.0/integers.proof           | random:branching=5,depth=4,leaves=score | 25  | 25   | value: '-14363'
            0.1.0/fractions.proof          | 0.1.0/fractions.txt                     | 2   | 2    | value: '1/3'
            0.1.0/labelled.proof           | 0.1.0/labelled.gtree                    | 4   | 1    | value: '0'
            0.1.0/tictactoe-unfolded.proof | tictactoe                               | 73  | 457  | value: '0'
            0.3.0/doubles.proof            | 0.3.0/doubles.gtree                     | 2   | 2    | value: '-1/4'
            # THRS 1
            0.2.0/holds.proof              | hard:depth=12                           | 64  |      | atLeast: '1', holds: true
            0.2.0/fails.proof              | 0.1.0/labelled.gtree                    |     | 1    | atLeast: '1/7', holds: false
            # GPRF 1
            0.2.0/tictactoe.proof          | tictactoe                               | 76  | 457  | value: '0'
            0.2.0/connect4.proof           | connect4:width=4,height=4,moves=11      | 310 | 1143 | value: '0'
            0.2.0/nim.proof                | nim                                     | 196 |      | value: '1'
            0.2.0/othello.proof            | othello                                 | 65  | 44   | value: '-10'
            0.2.0/othello-weak.proof       | othello                                 |     | 46   | atLeast: '0', holds: false
            0.2.0/take.proof               | java:take/Take.java,pile=21             | 243 | 513  | value: '1'
            """)
    void aProofVerifies(String file, String source, Long firstLeaves, Long secondLeaves, String claim)
            throws IOException {
        assertHas(
                run("verify " + source + " " + file).json(),
                "%s, strategyLeaves: {first: %d, second: %d}".formatted(claim, firstLeaves, secondLeaves));
    }

    /** The leaves that are left to read are pinned where no heuristic has a say in them. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # CKPT 1
            0.1.0/auto.checkpoint       | hard:depth=30                            | value: '1', bestMove: 2
            0.1.0/randomized.checkpoint | random:depth=24                          | value: '-1', leavesRead: 90471
            0.1.0/alpha-beta.checkpoint | random:branching=6,depth=10,leaves=score | value: '-18250', bestMove: 2, leavesRead: 859426
            0.1.0/retrograde.checkpoint | random:depth=26,leaves=wdl               | colours: {first: 30392967, second: 53213556, draw: 50611204}, leavesRead: 58720256
            0.1.0/uniform.checkpoint    | 0.1.0/uniform-wdl.gtree                  | value: '0', bestMove: 2, leavesRead: 0
            0.1.0/labelled.checkpoint   | 0.1.0/labelled.gtree                     | value: '0', bestMove: 3, leavesRead: 0
            0.1.0/text.checkpoint       | 0.1.0/labelled.txt                       | value: '0', bestMove: 3, leavesRead: 0
            # CKPT 2
            0.2.0/auto.checkpoint       | hard:depth=30                            | value: '1', bestMove: 2
            0.2.0/scores.checkpoint     | incremental:branching=8,depth=10         | value: '-13'
            0.2.0/retrograde.checkpoint | random:depth=26,leaves=wdl               | colours: {first: 30392967, second: 53213556, draw: 50611204}, leavesRead: 58720256
            0.2.0/threshold.checkpoint  | random:branching=6,depth=12,leaves=score --at-least=-16000 | holds: false
            0.2.0/labelled.checkpoint   | 0.1.0/labelled.gtree                     | value: '0', bestMove: 3, leavesRead: 0
            0.2.0/connect4.checkpoint   | connect4:width=5,height=4                | value: '0'
            0.2.0/weak.checkpoint       | connect4:width=4,height=5,moves=1 --weak | value: '0'
            0.2.0/nim.checkpoint        | nim:heaps=5/9/13                         | value: '1', bestMove: 1, remoteness: 27
            0.2.0/othello.checkpoint    | othello                                  | value: '-10'
            0.2.0/mnk.checkpoint        | mnk                                      | value: '1', remoteness: 5, leavesRead: 0
            0.2.0/hex.checkpoint        | java:0.2.0/Hex.java,size=4,moves=a1/b1   | value: '1', remoteness: 7
            # CKPT 3
            0.3.0/negascout.checkpoint  | random:branching=6,depth=10,leaves=score | value: '-18250', algorithm: 'negascout'
            0.3.0/mtdf.checkpoint       | incremental:branching=8,depth=10         | value: '-13', algorithm: 'mtdf'
            0.3.0/labelled.checkpoint   | 0.1.0/labelled.gtree                     | value: '0', bestMove: 3, leavesRead: 0
            0.3.0/connect4.checkpoint   | connect4:width=5,height=5                | value: '0'
            0.3.0/hex.checkpoint        | java:0.2.0/Hex.java,size=4,moves=a1/b1   | value: '1', remoteness: 7
            """)
    void aCheckpointResumesWithItsSeed(String file, String source, String answer) throws IOException {
        assertHas(run("solve " + source + " --threads=1 --checkpoint=" + file).json(), answer + ", seed: 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.1.0/connect4.table  | connect4:width=3,height=3                  | 869
            0.1.0/tictactoe.table | tictactoe:moves=b2                         | 1837
            0.1.0/nim.table       | nim                                        | 232
            0.1.0/othello.table   | othello:size=4,position=XO--XXO--OXO----/X | 1386
            0.1.0/labelled.table  | 0.1.0/labelled.txt                         | 10
            """)
    void aTableHasEveryVerdictOfANewOne(String file, String source, int positions) throws IOException {
        Table<?, ?> stored = Table.open(released.resolve(file));
        try (Solver solver = Solver.builder().threads(1).build()) {
            Table<?, ?> fresh = source.endsWith(".txt")
                    ? solver.tabulate(Trees.read(released.resolve(source)), Options.DEFAULTS)
                    : solver.tabulate(Games.named(source), Options.DEFAULTS);

            assertThat(entries(stored)).hasSize(positions).isEqualTo(entries(fresh));
            assertThat(stored.countsByRemoteness()).isEqualTo(fresh.countsByRemoteness());
        }
    }

    /** Kind 0 is from the library of 0.1.0, kind 3 from a {@code java:} source in 0.2.0, and kind 4 from 0.3.0. */
    @ParameterizedTest
    @ValueSource(strings = {"take/kind-0.table", "take/kind-3.table", "take/kind-4.table"})
    void aTableOfAUsersGameHasTheValueOfEveryPile(String file) throws IOException {
        String takingOnes = IntStream.range(1, 400)
                .mapToObj(plies -> "1" + "/1".repeat(plies - 1))
                .collect(Collectors.joining(" ", "- ", ""));

        List<JsonNode> rows = run("query " + file + " --game=java:take/Take.java,pile=400 " + takingOnes)
                .rows();

        assertThat(rows).hasSize(400);
        for (int plies = 0; plies < 400; plies++) {
            for (JsonNode move : rows.get(plies).get("moves")) {
                // Whoever leaves a multiple of four wins.
                boolean moverWins = (400 - plies - move.get("move").asInt()) % 4 == 0;
                assertThat(move.get("value").asInt()).isEqualTo(moverWins == (plies % 2 == 0) ? 1 : -1);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.2.0/bench.json       | 4 | hard:depth=10 tictactoe --algorithm=randomized,alpha-beta
            0.2.0/bench-sweep.json | 3 | hard --algorithm=randomized --sweep=depth=6,8,10
            0.3.0/bench.json       | 4 | hard:depth=10 tictactoe --algorithm=randomized,alpha-beta
            0.3.0/bench-sweep.json | 3 | hard --algorithm=randomized --sweep=depth=6,8,10
            """)
    void aBaselineIsMatchedRowForRow(String file, int rows, String work) throws IOException {
        Invocation bench = run("bench " + work + " --threads=1 --warmup=0 --judge=leaves --baseline=" + file);

        assertThat(bench.rows())
                .filteredOn(row -> !row.has("exponent"))
                .hasSize(rows)
                .allSatisfy(row -> assertHas(row, "verdict: 'ok', leavesRatio: 1.0, seed: 7"));
    }

    /** Runs a command that must succeed. A path in it starts with a folder of {@link #released}. */
    private static Invocation run(String command) {
        String prefix = Matcher.quoteReplacement(released + "/");
        Invocation run = Invocation.of(Stream.of((command + " --json").split(" "))
                .map(word -> word.replaceFirst("(\\d\\.\\d\\.\\d|take)/", prefix + "$0"))
                .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private static void assertHas(JsonNode row, String fields) throws IOException {
        assertThat(row.properties())
                .containsAll(LOOSE_JSON.readTree("{" + fields + "}").properties());
    }

    private static String describe(Tree tree) {
        String sum = tree.scale().payoffSum().map(value -> " of " + value).orElse("");
        return tree.scale().kind() + sum + " " + describe(tree, tree.root());
    }

    private static String describe(Tree tree, long node) {
        String label = tree.label(node) == null ? "" : tree.label(node) + ":";
        if (tree.childCount(node) == 0) {
            return label + tree.scale().value(tree.rank(node));
        }
        return IntStream.range(0, tree.childCount(node))
                .mapToObj(move -> describe(tree, tree.child(node, move)))
                .collect(Collectors.joining(" ", label + (tree.mover(node) == Player.FIRST ? "max(" : "min("), ")"));
    }

    private static String describe(GeneralGame node) {
        if (node.moves().isEmpty()) {
            return node.label() + ":" + node.payoffs();
        }
        Object mover = node.player().isPresent() ? "player " + node.player().getAsInt() : node.probabilities();
        return node.moves().stream()
                .map(ReleasedFilesTest::describe)
                .collect(Collectors.joining(" ", node.label() + ":" + mover + "(", ")"));
    }

    /** Returns the entry of each position that play can reach, by its code. */
    private static <S, M> Map<Long, String> entries(Table<S, M> table) {
        Map<Long, String> entries = new HashMap<>();
        collect(table, table.game().codec().orElseThrow(), table.game().start(), entries);
        return entries;
    }

    private static <S, M> void collect(Table<S, M> table, Codec<S> codec, S state, Map<Long, String> entries) {
        Game<S, M> game = table.game();
        if (entries.put(codec.encode(state), table.lookUp(state).orElseThrow().toString()) == null) {
            game.moves(state).forEach(move -> collect(table, codec, game.play(state, move), entries));
        }
    }
}
