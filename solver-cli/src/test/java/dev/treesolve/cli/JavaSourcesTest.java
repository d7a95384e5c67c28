package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The user's own trees and games. */
class JavaSourcesTest {
    private static final String HEX = "java:../examples/sources/Hex.java";
    private static final String DRIFT = "java:../examples/sources/Drift.java";
    private static final String IMPORTS =
            "import dev.treesolve.tree.*; import dev.treesolve.game.*; import java.util.*;\n";

    /** The body of a tree of so many levels of four moves, whose handles are its nodes' places in level order. */
    private static final String LEVELS = """
            public long root() { return 0; }
            public int childCount(long node) { return node < (1L << 2 * %d) / 3 ? 4 : 0; }
            public long child(long node, int move) { return 4 * node + 1 + move; }
            public Player mover(long node) { return Long.numberOfLeadingZeros(3 * node + 1) / 2 %% 2 == 1 ? Player.FIRST : Player.SECOND; }
            public Scale scale() { return Scale.INTEGERS; }
            """;

    @TempDir
    static Path built;

    @TempDir
    Path folder;

    /** Compiling is slow, so most cases take their class from one build. */
    @BeforeAll
    static void build() throws IOException {
        Path source = Files.writeString(
                built.resolve("All.java"),
                "package own;" + IMPORTS + """
                interface Leaf extends Tree {
                    default long root() { return 0; }
                    default int childCount(long node) { return 0; }
                    default long child(long node, int move) { return 0; }
                    default Player mover(long node) { return Player.FIRST; }
                    default Scale scale() { return Scale.INTEGERS; }
                }
                record Typed(long big, double half, boolean on, Player who, String word) implements Leaf {
                    public long rank(long leaf) { return big + (long) (2 * half) + (on ? 10 : 0) + 100 * who.ordinal() + 1000 * word.length(); }
                }
                record Listed(List<String> items) implements Leaf { public long rank(long leaf) { return 0; } }
                class Plain implements Leaf { public long rank(long leaf) { return 7; } }
                class Needy implements Leaf { Needy(int size) {} public long rank(long leaf) { return 7; } }
                class Factory { static Tree of(Map<String, String> keys) { return dev.treesolve.Trees.parse(keys.get("leaf")); } }
                class Other { static { System.setProperty("own.ran", "Other"); } }
                class Tripwire extends Plain { static { System.setProperty("own.ran", "Tripwire"); } }
                record Take(int from, int count) {}
                record Pile(Integer start, int cursed) implements Game<Integer, Take> {
                    public List<Take> moves(Integer pile) {
                        int left = Math.abs(pile) / (Math.abs(pile) == cursed ? 0 : 1);
                        return List.of(new Take(left, 1), new Take(left, 2)).subList(0, Math.min(2, left - 1));
                    }
                    public Integer play(Integer pile, Take take) { return -Integer.signum(pile) * (Math.abs(pile) - take.count()); }
                    public Player mover(Integer pile) { return pile > 0 ? Player.FIRST : Player.SECOND; }
                    public long score(Integer pile) { return -pile; }
                }
                record Broken(int count, boolean hasMover) implements Leaf {
                    public int childCount(long node) { return node == 2 ? count : node < 7 ? 2 : 0; }
                    public long child(long node, int move) { return 2 * node + 1 + move; }
                    public Player mover(long node) { return hasMover || node != 2 ? Player.FIRST : null; }
                    public long rank(long leaf) { return leaf; }
                }
                record Peg(int prize) implements Game<Long, Integer>, Codec<Long> {
                    public Long start() { return 1L; }
                    public List<Integer> moves(Long at) { return at < 8192 ? List.of(0, 1) : List.of(); }
                    public Long play(Long at, Integer move) { return 2 * at + move; }
                    public Player mover(Long at) { return Player.FIRST; }
                    public long score(Long at) { return at == 12345 ? prize : 0; }
                    public Optional<Codec<Long>> codec() { return Optional.of(this); }
                    public long encode(Long at) { return at; }
                    public Long decode(long code) { return code; }
                }
                record Lost(long rank) implements Leaf {
                    public int childCount(long node) { return node < 5 ? 4 : 0; }
                    public long child(long node, int move) { return 4 * node + 1 + move; }
                    public long rank(long leaf) { return leaf == 11 ? rank : -1; }
                    public Scale scale() { return Scale.WIN_LOSS; }
                }
                record Served() implements Tree {
                    static { prize(); }
                    static long prize() { return ServiceLoader.load(java.util.function.LongSupplier.class).findFirst().orElseThrow().getAsLong(); }
                    public long rank(long leaf) { return prize(); }
                """ + LEVELS.formatted(3) + """
                }
                record Faulty(long leaf) implements Tree {
                    public long rank(long node) { return check(node); }
                    long check(long node) { if (node == leaf) throw new AssertionError("no such leaf"); return 0; }
                """ + LEVELS.formatted(18) + "}");
        Path service = Files.writeString(
                built.resolve("Five.java"),
                "public class Five implements java.util.function.LongSupplier { public long getAsLong() { return 5; } }");
        Files.writeString(
                Files.createDirectories(built.resolve("META-INF/services")).resolve("java.util.function.LongSupplier"),
                "Five");
        String classPath = System.getProperty("java.class.path");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                classPath,
                                "-d",
                                built.toString(),
                                source.toString(),
                                service.toString(),
                                HEX.substring(5),
                                DRIFT.substring(5)))
                .isZero();
    }

    @Test
    void theExampleGameHasItsKnownWinningOpenings() throws IOException {
        JsonNode json =
                Invocation.of("solve", HEX + ",size=3", "--all-moves", "--json").json();

        assertThat(json.get("moves"))
                .filteredOn(move -> move.get("value").asText().equals("1"))
                .extracting(move -> move.get("label").asText())
                .containsExactly("c1", "a2", "b2", "c2", "a3");
    }

    @Test
    void theExampleTreeSolvesAsItsFileDoes() throws IOException {
        String file = folder.resolve("drift.json").toString();
        run("generate", "java:Drift,branching=3,depth=5", "-o", file);

        assertThat(Invocation.of("solve", DRIFT + ",branching=3,depth=5", "--json")
                        .json()
                        .get("value"))
                .isEqualTo(Invocation.of("solve", file, "--algorithm=retrograde", "--json")
                        .json()
                        .get("value"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"java:Drift,branching=3,depth=4", "java:Hex,moves=b2/a1/a3"})
    void everyCommandTakesTheSource(String source) throws IOException {
        JsonNode value = run("solve", source, "--json").json().get("value");
        String proof = folder.resolve("proof").toString();

        assertThat(run("prove", source, "-o", proof, "--json").json().get("value"))
                .isEqualTo(value);
        assertThat(run("verify", source, proof, "--json").json().get("value")).isEqualTo(value);
        assertThat(run("table", source, "--json").json().get("value")).isEqualTo(value);
        assertThat(run("draw", source, "-o", folder + "/a.svg", "--timeout=1h", "--json")
                        .json()
                        .get("value"))
                .isEqualTo(value);
        assertThat(run("bench", source, "--runs=1", "--warmup=0", "--json")
                        .json()
                        .get("value"))
                .isEqualTo(value);
        assertThat(run("info", source, "--json").json().get("depth").asInt()).isIn(4, 6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve",
                "solve --timeout=1h --threads=8 --all-moves",
                "prove --timeout=1h",
                "table",
                "bench --runs=1 --warmup=0 --concurrent=2"
            })
    void theClassPathIsTheContextClassLoader(String command) throws IOException {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Invocation run = run((command + " java:own.Served --json").split(" ", -1));

        assertThat(run.err()).isEmpty();
        assertThat(run.json().get("value").asInt()).isEqualTo(5);
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
    }

    @Test
    void eachSourceOfABenchmarkHasItsOwnContextClassLoader() throws IOException {
        Path file = Files.writeString(
                folder.resolve("Aware.java"),
                IMPORTS + "class Aware implements Tree {" + LEVELS.formatted(2)
                        + "public long rank(long leaf) {"
                        + " return Thread.currentThread().getContextClassLoader() == getClass().getClassLoader() ? 1 : 0; } }");

        assertThat(run("bench", "java:" + file, "java:own.Served", "--runs=1", "--warmup=0", "--threads=2", "--json")
                        .rows())
                .extracting(row -> row.get("value").asInt())
                .containsExactly(1, 5);
    }

    @Test
    void aTableAndAListTakePositionsAsMoves() throws IOException {
        String table = folder.resolve("hex.table").toString();
        run("table", "java:Hex", "-o", table);

        assertThat(run("query", table, "a1", "b2/a1", "--game=java:Hex", "--json")
                        .rows())
                .extracting(row -> row.get("value").asText())
                .containsExactly("-1", "1");
        assertThat(run("query", table, "a1").err()).contains("--game");
        assertThat(run("query", table, "a1", "--game=java:Hex,size=2").err()).contains("other rules");
        assertThat(Invocation.piping("a1 a remark\n-\n", "solve", "java:Hex", "--class-path=" + built, "--positions=-")
                        .out()
                        .lines())
                .containsExactly("a1 -1", "- 1");
        assertThat(Invocation.piping(
                                "a1 b2\na1 a remark",
                                "solve",
                                "java:Hex",
                                "--class-path=" + built,
                                "--positions=-",
                                "--batch")
                        .rows())
                .extracting(row -> row.get("position").asText())
                .containsExactly("a1/b2", "a1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            own.Typed,big=10000000000, half=0.5,on=true,who=second,word=a b | 10000003111
            own.Plain                                                       | 7
            own.Factory,leaf=-8/5                                           | -8/5
            own.Pile,start=5,cursed=0                                       | 1
            own.Pile,moves=Take[from=5, count=2],start=5,cursed=0           | -1
            """)
    void keysMakeTheObject(String spec, String value) throws IOException {
        assertThat(run("solve", "java:" + spec, "--json").json().get("value").asText())
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            solve java:                          | expected a file or a class
            solve java:Hex,size                  | expected a file or a class
            solve java:Missing.java              | Missing.java: no such file
            solve java:own.Missing               | there is no class own.Missing
            solve java:own.Other                 | own.Other is neither
            solve java:Hex,sise=3                | did you mean 'size'?
            solve java:Hex,size=3,size=4         | size is given twice
            solve java:Hex,size=big              | size must be a number of type int, not 'big'
            solve java:Hex,moves=a1/a1           | move 2 ('a1') is illegal: the moves are b1, c1
            solve java:Hex --root=min            | --root is for
            solve java:own.Plain,size=3          | takes none
            solve ../examples/sources/Hex.java   | write java:../examples/sources/Hex.java
            solve Hex.java,size=3                | write java:Hex.java,size=3
            solve java:own.Broken,count=-1,hasMover=true                        | at node 2: childCount is -1, after the moves 2
            solve java:own.Broken,count=-1,hasMover=true --algorithm=alpha-beta | childCount is -1
            solve java:own.Broken,count=2,hasMover=false --algorithm=retrograde | mover is null
            prove java:own.Lost,rank=0           | a leaf has rank 0, but the ranks of Scale.WIN_LOSS are -1 and 1, after the moves 2/3
            solve java:own.Lost,rank=7 --at-least=1 --algorithm=retrograde | at node 11: a leaf has rank 7
            solve java:own.Needy                 | needs a public constructor
            solve java:own.Pile,start=5          | the key cursed is missing
            solve java:own.Listed,items=a        | a key must be a number
            table java:own.Pile,start=5,cursed=0 -o pile.table | codec()
            """)
    void badInputNamesItsCause(String commandLine, String cause) {
        Invocation run = run(commandLine.split(" ", -1));

        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
        assertThat(System.getProperty("own.ran")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve java:Hex,size=9                                                 | size must be from 1 to 5                                | Hex.<init>(Hex.java:
            solve java:own.Pile,start=5,cursed=4 --algorithm=alpha-beta           | / by zero, after the moves Take[from=5, count=1]        | own.Pile.moves(All.java:
            solve java:own.Faulty,leaf=74446099797 --algorithm=alpha-beta --threads=1 | no such leaf, after the moves 4/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1 | own.Faulty.check(All.java:
            solve java:own.Faulty,leaf=22906492246 --algorithm=retrograde --threads=1                        | after the moves 1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/2                   | own.Faulty.rank(All.java:
            """)
    void anExceptionShowsTheUsersFramesAndTheMoves(String commandLine, String message, String frame) {
        Invocation run = run(commandLine.split(" ", -1));

        assertThat(run.err().lines().findFirst().orElseThrow()).contains(message);
        assertThat(run.err()).contains("    at " + frame).doesNotContain("at dev.treesolve");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aCheckpointKnowsTheKeysAndTheCodeOfItsSource() throws IOException {
        String code = IMPORTS + "record Needle(int at, int prize) implements Tree {" + LEVELS.formatted(8)
                + "public long rank(long leaf) { return leaf == at ? prize : 0; } }";
        Path file = Files.writeString(folder.resolve("Needle.java"), code);
        String saved = "--checkpoint=" + folder.resolve("saved");

        assertThat(run("solve", "java:" + file + ",at=30000,prize=1", saved).status())
                .isZero();
        assertThat(run("solve", "java:" + file + ",prize=1,at=30000", saved).out())
                .contains("Resumed");
        assertThat(run("solve", "java:" + file + ",at=30000,prize=7", saved).err())
                .contains("another tree");
        Files.writeString(file, code.replace("? prize", "? -prize"));
        assertThat(run("solve", "java:" + file + ",at=30000,prize=1", saved).err())
                .contains("another tree");
    }

    @Test
    void aGamesFilesKnowItsKeysAndStillPassToAndFromJava() throws Exception {
        Path table = folder.resolve("table");
        Path saved = folder.resolve("saved");
        run("table", "java:own.Peg,prize=1", "-o", table.toString());
        run("solve", "java:own.Peg,prize=1", "--checkpoint=" + saved);

        assertThat(run("query", table.toString(), "-", "--game=java:own.Peg,prize=7")
                        .err())
                .contains("other rules: java:own.Peg,prize=1");
        assertThat(run("solve", "java:own.Peg,prize=7", "--checkpoint=" + saved).err())
                .contains("another game");

        Files.delete(saved);
        try (URLClassLoader loader = new URLClassLoader(new URL[] {built.toUri().toURL()});
                Solver solver = Solver.builder().build()) {
            Constructor<?> maker = loader.loadClass("own.Peg").getDeclaredConstructor(int.class);
            maker.setAccessible(true);
            Game<?, ?> game = (Game<?, ?>) maker.newInstance(1);
            assertThat(Table.open(table, game).game()).isSameAs(game);
            solver.tabulate(game, Options.DEFAULTS).write(table);
            solver.solve(game, Options.DEFAULTS.withCheckpoint(saved));
        }
        assertThat(run("query", table.toString(), "-", "--game=java:own.Peg,prize=1")
                        .status())
                .isZero();
        assertThat(run("solve", "java:own.Peg,prize=1", "--checkpoint=" + saved).out())
                .contains("Resumed");
    }

    @Test
    void compilerErrorsComeAsJavacWordsThem() throws IOException {
        Path file = Files.writeString(folder.resolve("Broken.java"), "class Broken {\n  int x = y;\n}\n");
        Invocation run = Invocation.of("solve", "java:" + file);

        assertThat(run.err()).contains(file + ":2: error: cannot find symbol", "  int x = y;", "1 error");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aFileIsReadAsEditorsSaveItAndIsNotWrittenOver() throws IOException {
        String code = "package any;" + IMPORTS + "class Helper {} class Mine implements Tree {" + LEVELS.formatted(1)
                + "public long rank(long leaf) { return 'é'; } }";
        Path file = Files.writeString(folder.resolve("my tree.java"), "\uFEFF" + code.replace("\n", "\r\n"));
        Path legacy = Files.writeString(folder.resolve("Legacy.java"), code, StandardCharsets.ISO_8859_1);

        assertThat(Invocation.of("prove", "java:" + file, "-o", file.toString()).err())
                .contains("this is the source");
        assertThat(Invocation.of("solve", "java:" + file, "--json")
                        .json()
                        .get("value")
                        .asInt())
                .isEqualTo('é');
        assertThat(Invocation.of("solve", "java:" + legacy).err()).contains("not UTF-8");
    }

    @Test
    void onlyASourceOnTheCommandLineRunsCode() throws IOException {
        String spec = "java:own.Tripwire";
        Path text = Files.writeString(folder.resolve("tree.txt"), spec);
        Path java = Files.writeString(
                folder.resolve("Wire.java"), "class Wire { static { System.setProperty(\"own.ran\", \"Wire\"); } }");
        Path table = folder.resolve("forged.table");
        BodyWriter.write(table, FileKind.TABLE, out -> {
            out.word(1);
            out.bytes(spec.getBytes(StandardCharsets.UTF_8));
        });

        assertThat(List.of(
                        run("solve", text.toString()),
                        run("solve", java.toString()),
                        run("solve", "@" + text),
                        run("solve", "nim", "--positions=" + text),
                        run("solve", "nim", "--checkpoint=" + text),
                        Invocation.piping(spec, "solve", "-", "--class-path=" + built)))
                .allMatch(run -> run.status() == 2);
        assertThat(run("query", table.toString(), "-").err()).contains("unknown game 'java'");
        for (String source : List.of(spec, HEX)) {
            assertThatThrownBy(() -> Trees.reader().open(source)).isInstanceOf(InvalidInputException.class);
            assertThatThrownBy(() -> Trees.generate(source)).isInstanceOf(InvalidInputException.class);
            assertThatThrownBy(() -> Games.named(source)).isInstanceOf(InvalidInputException.class);
            assertThat(Games.open(source)).isEmpty();
        }
        assertThat(System.getProperty("own.ran")).isNull();

        run("solve", spec);
        assertThat(System.clearProperty("own.ran")).isEqualTo("Tripwire");
    }

    private static Invocation run(String... arguments) {
        return Invocation.of(Stream.concat(Stream.of(arguments), Stream.of("--class-path=" + built))
                .toArray(String[]::new));
    }
}
