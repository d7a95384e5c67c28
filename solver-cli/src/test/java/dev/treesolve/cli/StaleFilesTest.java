package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javax.tools.ToolProvider;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A checkpoint or a table serves the program that made it, and no changed one. Each build has a loader of its own. */
class StaleFilesTest {
    private static final String IMPORTS =
            "import dev.treesolve.*; import dev.treesolve.game.*; import dev.treesolve.tree.*; import java.util.*;";

    /** One player picks 16 bits, and one of the 65,536 ends has a prize, so samples cannot be expected to find it. */
    private static final String NEEDLE = """
            public Long start() { return 1L; }
            public List<Integer> moves(Long at) { return at < 65536 ? Arrays.asList(0, 1) : Arrays.<Integer>asList(); }
            public Long play(Long at, Integer move) { return 2 * at + move; }
            public Player mover(Long at) { return Player.FIRST; }
            public long score(Long at) { return at == 100000 ? prize() : 0; }
            public Optional<Codec<Long>> codec() { return Optional.of(this); }
            public long encode(Long at) { return at; }
            public Long decode(long code) { return code; }
            """;

    private static final String NEEDLE_CLASS = "class Needle implements Game<Long, Integer>, Codec<Long> {" + NEEDLE;

    @AutoClose
    private final Solver solver = Solver.builder().threads(2).build();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "long prize() { return Helper.prize(); } } class Helper { static long prize() { return PRIZE; } }",
                "long prize() { return Inner.prize(); } static class Inner { static long prize() { return PRIZE; } } }",
                "java.util.function.LongSupplier held = Host.make(); long prize() { return held.getAsLong(); } }"
                        + " class Host { static java.util.function.LongSupplier make() { return () -> PRIZE; } }"
            })
    void aChangeToAnyCodeThatAGameReachesIsSeenWithoutNestMembers(String rest) throws Exception {
        String code = NEEDLE_CLASS + rest;
        save(game(code.replace("PRIZE", "0"), "new Needle()", 0, "--release", "8"));

        assertRefused(game(code.replace("PRIZE", "7"), "new Needle()", 0, "--release", "8"), "the class");
        assertAccepted(game("\n\n" + code.replace("PRIZE", "0"), "new Needle()", 0, "--release", "8", "-g"), 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "long held; Needle(int prize) { held = prize; } long prize() { return held; }",
                "int[][] held; Needle(int prize) { held = new int[][] {{prize}}; } long prize() { return held[0][0]; }",
                "Map<Player, Integer> held = new HashMap<>(); Needle(int prize) { held.put(Player.FIRST, prize); }"
                        + " long prize() { return held.get(Player.FIRST); }"
            })
    void aChangeToTheDataThatAGameHoldsIsSeen(String members) throws Exception {
        IntFunction<?> games = build(NEEDLE_CLASS + members + "}", "new Needle(key)");
        save((Game<?, ?>) games.apply(1));

        assertRefused((Game<?, ?>) games.apply(7), "game.held");
        assertAccepted((Game<?, ?>) games.apply(1), 1);
    }

    @Test
    void aChangeToAStaticFieldThatAGameReadsIsSeen() throws Exception {
        String rest = "Needle(int prize) { Setup.PRIZES[0] = prize; } long prize() { return Setup.PRIZES[0]; } }"
                + " class Setup { static final long[] PRIZES = {0}; static long started = System.nanoTime(); }";
        save(game(NEEDLE_CLASS + rest, "new Needle(key)", 1));

        assertRefused(game(NEEDLE_CLASS + rest, "new Needle(key)", 7), "Setup.PRIZES");
        assertAccepted(game(NEEDLE_CLASS + rest, "new Needle(key)", 1), 1);
    }

    @Test
    void countersCachesAndAddressesAreNotTakenForRules() throws Exception {
        IntFunction<?> games =
                build(NEEDLE_CLASS.replace("return 2 * at", "plays++; return 2 * at") + """
                long plays;
                final long[] prizesPaid = {0};
                final Map<Long, Long> cache = new java.util.concurrent.ConcurrentHashMap<>();
                final Object lock = new Object();
                final Set<Object> byAddress = new HashSet<>(List.of(new Object(), new int[] {1}, new int[] {2}));
                final Needle self = this;
                final transient long born = System.nanoTime();
                long prize() { prizesPaid[0]++; return cache.computeIfAbsent(1L, key -> 7L); } }
                """, "new Needle()");
        Game<?, ?> used = (Game<?, ?>) games.apply(0);
        solver.solve(used, saving());
        solver.tabulate((Game<?, ?>) games.apply(0), Options.DEFAULTS).write(table());

        assertAccepted(used, 7);
        assertAccepted((Game<?, ?>) games.apply(0), 7);
    }

    @Test
    void aUniformTreeIsKnownByItsFunctionAndWhatThatCaptures() throws Exception {
        String tree = "Trees.uniform(2, 20, Scale.INTEGERS, leaf -> leaf == 12345 ? key : 0)";
        IntFunction<?> trees = build("", tree);
        solver.solve((Tree) trees.apply(1), saving());

        assertStale(() -> solver.solve((Tree) trees.apply(7), saving()), "the value of tree");
        Tree edited = (Tree) build("", tree.replace("? key", "? -key")).apply(1);
        assertStale(() -> solver.solve(edited, saving()), "the class Program");
        assertThat(solver.solve((Tree) build("", tree).apply(1), saving())
                        .effort()
                        .leavesRead())
                .isZero();
    }

    @Test
    void anotherLambdaOfTheSameClassIsSeenWhileThatClassStaysLoaded() throws Exception {
        IntFunction<?> trees =
                build("", "Trees.uniform(2, 20, Scale.INTEGERS, key == 0 ? leaf -> 0 : leaf -> leaf == 12345 ? 1 : 0)");
        solver.solve((Tree) trees.apply(0), saving());

        assertStale(() -> solver.solve((Tree) trees.apply(1), saving()), "a lambda");
        assertThat(solver.solve((Tree) trees.apply(0), saving()).effort().leavesRead())
                .isZero();
    }

    @Test
    void aParsedTreeIsKnownByEveryLeaf() {
        String zeros = "[" + "0,".repeat(2000);
        solver.solve(Trees.parse(zeros + "0]"), saving());

        assertStale(() -> solver.solve(Trees.parse(zeros + "7]"), saving()), "another tree");
    }

    @Test
    void samplesReachTheEndOfALongGameEvenWhereAVersionVouches() throws Exception {
        Options versioned = Options.DEFAULTS.withCheckpoint(checkpoint(), "v1");
        Game<?, ?> take = game(take(), "new Take(key)", 400);
        solver.solve(take, versioned);
        solver.tabulate(take, Options.DEFAULTS).write(table(), "v1");
        Game<?, ?> negated = game(negatedTake(), "new Take(key)", 400);

        assertStale(() -> solver.solve(negated, versioned), "sample");
        assertStale(() -> Table.open(table(), negated, "v1"), "other rules");
    }

    @Test
    void aVersionVouchesForCodeAndMustBeTheFiles() throws Exception {
        Game<?, ?> game = game(NEEDLE_CLASS + "long prize() { return 7; } }", "new Needle()", 0);
        Game<?, ?> rewritten = game(NEEDLE_CLASS + "long prize() { return Math.abs(-7); } }", "new Needle()", 0);
        Options first = Options.DEFAULTS.withCheckpoint(checkpoint(), "v1");
        Options second = Options.DEFAULTS.withCheckpoint(checkpoint(), "v2");
        save(game);
        assertStale(() -> solver.solve(game, second), "without a version, not version 'v2'");
        assertStale(() -> Table.open(table(), game, "v2"), "without a version, not version 'v2'");

        Files.delete(checkpoint());
        solver.solve(game, first);
        Table.open(table(), game).write(table(), "v1");
        assertThat(solver.solve(rewritten, first).effort().leavesRead()).isZero();
        assertThat(Table.open(table(), rewritten, "v1").value()).isEqualTo(Value.of(7));
        assertStale(() -> solver.solve(game, second), "version 'v1'");
        assertRefused(game, "version 'v1'");
    }

    @Test
    void aJavaSourceIsKnownByTheHelpersOnItsClassPath() throws IOException {
        Path source = Files.writeString(
                folder.resolve("Needle.java"), IMPORTS + NEEDLE_CLASS + "long prize() { return Helper.prize(); } }");
        String helper = "public class Helper { public static long prize() { return %d; } }";
        String spec = "java:" + source;
        String before = "--class-path=" + compile("Helper", helper.formatted(0));
        String after = "--class-path=" + compile("Helper", helper.formatted(7));
        String saved = "--checkpoint=" + checkpoint();
        Invocation.of("solve", spec, saved, before);
        Invocation.of("table", spec, "-o", table().toString(), before);

        assertThat(Invocation.of("solve", spec, saved, after).err()).contains("the class Helper differs");
        assertThat(Invocation.of("query", table().toString(), "-", "--game=" + spec, after)
                        .err())
                .contains("the class Helper differs");
        assertThat(Invocation.of("solve", spec, saved, before).out()).contains("Resumed");
    }

    @Test
    void theLibrarysReleasedFilesOpenAndAreCheckedAsFarAsTheyAllow() throws Exception {
        Game<?, ?> take = game(take(), "new Take(key)", 400);
        Path table = fixture("kind-0.table");
        Path unversioned = fixture("library-2.checkpoint");
        Path versioned = fixture("v1-2.checkpoint");
        Game<?, ?> negated = game(negatedTake(), "new Take(key)", 400);
        assertStale(() -> Table.open(table, negated), "other rules");
        assertStale(() -> solver.solve(take, Options.DEFAULTS.withCheckpoint(unversioned, "v2")), "another version");
        assertStale(() -> solver.solve(take, Options.DEFAULTS.withCheckpoint(versioned, "v2")), "another version");

        assertThat(Table.open(table, take).value()).isEqualTo(Value.of(-1));
        for (Options resuming : List.of(
                Options.DEFAULTS.withCheckpoint(unversioned), Options.DEFAULTS.withCheckpoint(versioned, "v1"))) {
            assertThat(solver.solve(take, resuming).effort().leavesRead()).isZero();
            assertThat(solver.solve(take, resuming).value()).isEqualTo(Value.of(-1));
        }
        Tree uniform = Trees.uniform(2, 10, Scale.INTEGERS, leaf -> leaf % 7);
        Options resuming = Options.DEFAULTS.withCheckpoint(fixture("uniform-2.checkpoint"));
        assertThat(solver.solve(uniform, resuming).effort().leavesRead()).isZero();
    }

    /** The newer files were written on JDK 25. */
    @ParameterizedTest
    @ValueSource(strings = {"source-2.checkpoint kind-3.table", "source-3.checkpoint kind-4.table"})
    void aJavaSourcesFilesOpenOnAnyJdk(String files) throws IOException {
        String saved = "--checkpoint=" + fixture(files.split(" ", -1)[0]);
        String table = fixture(files.split(" ", -1)[1]).toString();
        Path source = Files.writeString(folder.resolve("Take.java"), negatedTake());
        String spec = "java:" + source + ",pile=400";
        assertThat(Invocation.of("solve", spec, saved).err()).contains("another game");
        assertThat(Invocation.of("query", table, "-", "--game=" + spec).err()).contains("other rules");

        Files.writeString(source, take());
        assertThat(Invocation.of("solve", spec, saved, "--json").out())
                .contains("\"value\":\"-1\"", "\"leavesRead\":0");
        assertThat(Invocation.of("query", table, "-", "--game=" + spec, "--json")
                        .out())
                .contains("\"value\":\"-1\"");
    }

    private void save(Game<?, ?> game) throws IOException {
        solver.solve(game, saving());
        solver.tabulate(game, Options.DEFAULTS).write(table());
    }

    private void assertAccepted(Game<?, ?> game, long value) throws IOException {
        assertThat(solver.solve(game, saving()).effort().leavesRead()).isZero();
        assertThat(Table.open(table(), game).value()).isEqualTo(Value.of(value));
    }

    private void assertRefused(Game<?, ?> game, String cause) {
        assertStale(() -> solver.solve(game, saving()), cause);
        assertStale(() -> Table.open(table(), game), cause);
    }

    private static void assertStale(ThrowingCallable use, String cause) {
        assertThatThrownBy(use).isInstanceOf(InvalidInputException.class).hasMessageContaining(cause);
    }

    private Options saving() {
        return Options.DEFAULTS.withCheckpoint(checkpoint());
    }

    private Path checkpoint() {
        return folder.resolve("checkpoint");
    }

    private Path table() {
        return folder.resolve("table");
    }

    private Game<?, ?> game(String classes, String made, int key, String... flags) throws Exception {
        return (Game<?, ?>) build(classes, made, flags).apply(key);
    }

    /** Compiles some classes, and returns what takes a {@code key} to the value of an expression. */
    private IntFunction<?> build(String classes, String made, String... flags) throws Exception {
        String program = "public class Program implements java.util.function.IntFunction<Object> {"
                + " public Object apply(int key) { return " + made + "; } }";
        Path built = compile("Program", IMPORTS + classes.replace("public record", "record") + program, flags);
        ClassLoader loader = new URLClassLoader(new URL[] {built.toUri().toURL()}, Game.class.getClassLoader());
        return (IntFunction<?>) loader.loadClass("Program").getConstructor().newInstance();
    }

    private Path compile(String name, String code, String... flags) throws IOException {
        Path built = Files.createTempDirectory(folder, "built");
        Path source = Files.writeString(built.resolve(name + ".java"), code);
        List<String> arguments = new ArrayList<>(List.of(flags));
        arguments.addAll(
                List.of("-nowarn", "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return built;
    }

    private Path fixture(String name) throws IOException {
        return Files.write(folder.resolve(name), resource(name));
    }

    private static String take() throws IOException {
        return new String(resource("Take.java"), StandardCharsets.UTF_8).replace("\r", "");
    }

    private static String negatedTake() throws IOException {
        return take().replace("? -1 : 1", "? 1 : -1");
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = StaleFilesTest.class.getResourceAsStream("/take/" + name)) {
            return in.readAllBytes();
        }
    }
}
