package dev.treesolve.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.TreeReader;
import dev.treesolve.Trees;
import dev.treesolve.draw.Picture;
import dev.treesolve.program.Program;
import dev.treesolve.proof.Proofs;
import dev.treesolve.solver.AndOr;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import java.io.File;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples that a manual shows. In Java, a comment that starts with an arrow gives its line's result. */
@ParameterizedClass
@EnumSource(Manual.class)
class ManualTest {
    private static final String JAR =
            Path.of("../solver-cli/target/treesolve.jar").toAbsolutePath().toString();
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*$");
    private static final Pattern RESULT = Pattern.compile("(?m)^ *(.*); +// → (.*)$");

    /** What the pages take for granted. These are fields, so that an example may declare its own. */
    private static final String PROLOGUE = """
            public class Page {
                static dev.treesolve.solver.Solver solver;
                static dev.treesolve.tree.Tree tree = dev.treesolve.Trees.parse("[[[3,1],[5]],[[2,4],[6]]]");
                static dev.treesolve.game.Game<Object, Object> game;
                public static void run(dev.treesolve.solver.Solver given, java.nio.file.Path file, java.util.List<Object> seen)
                        throws Exception {
                    solver = given;
            """;

    /** The manuals share most of their commands, and some take seconds, so each runs once. */
    private static final Map<String, String> OUTPUTS = new HashMap<>();

    /** Where those commands leave their files. */
    @TempDir
    static Path shared;

    @Parameter
    Manual manual;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/embedding.md", "docs/own-trees.md", "docs/own-games.md"})
    void javaExamplesGiveWhatTheySay(String page) throws Exception {
        String code = compile(page);
        List<Object> seen = new ArrayList<>();
        try (Solver solver = Solver.builder().build();
                URLClassLoader loader = new URLClassLoader(
                        new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Page")
                    .getMethod("run", Solver.class, Path.class, List.class)
                    .invoke(null, solver, folder.resolve("file"), seen);
        }
        assertThat(seen)
                .isNotEmpty()
                .isEqualTo(RESULT.matcher(code)
                        .results()
                        .map(result -> result.group(2))
                        .toList());
    }

    @Test
    void javaExamplesWithoutResultsCompile() throws Exception {
        assertThat(compile("docs/algorithms.md") + compile("docs/pictures.md")).isNotEmpty();
    }

    @Test
    void methodsThatTheTextNamesExist() throws Exception {
        List<Class<?>> types = List.of(
                Trees.class,
                TreeReader.class,
                Games.class,
                Proofs.class,
                Picture.class,
                Table.class,
                Solver.class,
                Options.class,
                AndOr.class);
        List<String> names = new ArrayList<>();
        for (Class<?> type : types) {
            for (Method method : type.getMethods()) {
                names.add(method.getName());
                names.add(type.getSimpleName() + "." + method.getName());
            }
        }

        assertThat(manual.find("\\b((?:Trees|Games|Proofs|Picture|Table|Solver|Options)\\.[a-z]\\w+|with[A-Z]\\w+)"))
                .isNotEmpty()
                .isSubsetOf(names);
    }

    @Test
    void optionsOfTheCommandLineExist() throws Exception {
        String help = runOnce("for command in solve suggest generate info bench prove verify draw table query spark;"
                + " do ./treesolve $command --help; done");

        assertThat(manual.find("[`\\[](--[a-z][a-z-]+)"))
                .isNotEmpty()
                .allSatisfy(option -> assertThat(help).containsPattern(option + "[ =\\n]"));
    }

    @Test
    void commandsPrintWhatIsShown() throws Exception {
        List<String> lines =
                String.join("", manual.find("(?s)```console\n(.*?)```")).lines().toList();

        List<String> printed = new ArrayList<>();
        for (String line : lines) {
            for (String command : line.startsWith("$ ") ? line.substring(2).split(" && ", -1) : new String[0]) {
                runOnce(command).lines().forEach(printed::add);
            }
        }

        assertThat(printed)
                .isNotEmpty()
                .containsSubsequence(lines.stream()
                        .filter(line -> !line.matches("(\\$|Cost:) .*"))
                        .toList());
    }

    @Test
    void theExamplesGiveTheirAnswers() throws Exception {
        String project = manual.file("examples/embedding/src/main/java/example/Main.java")
                .toString();
        String sources = manual.file("examples/sources").toString();
        javac("-cp", JAR, project, sources + "/Hex.java", sources + "/Drift.java");

        assertThat(run("\"$0\" -cp \"$1" + File.pathSeparator + ".\" example.Main"))
                .isEqualToIgnoringNewLines("3 1 -10 5478");
        assertThat(run("./treesolve solve java:Hex,size=3,moves=b2/a1 --class-path . --json"))
                .contains("\"value\":\"1\"");
        assertThat(run("./treesolve solve java:Drift,branching=4,depth=6 --class-path . --json"))
                .contains("\"value\":\"3\"");
    }

    /** Compiles a page's Java as the class Page, and returns it as the page has it. */
    private String compile(String page) throws Exception {
        String code = manual.blocks(page, "java").stream()
                .map(block -> "{\n" + block + "}\n")
                .collect(Collectors.joining());
        // The README stands alone. The others share their imports, and name the examples or this package's games.
        String withImports = page.equals("README.md")
                ? code
                : manual.blocks("docs/embedding.md", "java").get(0);
        String imports = IMPORT.matcher(withImports)
                .results()
                .map(line -> line.group() + "\n")
                .collect(Collectors.joining("", "import dev.treesolve.embedding.*;\n", ""));
        String body = RESULT.matcher(IMPORT.matcher(code).replaceAll("")).replaceAll("seen.add(String.valueOf($1));");
        Path source = Files.writeString(folder.resolve("Page.java"), imports + PROLOGUE + body + "}}");
        javac("-sourcepath", manual.file("examples/sources").toString(), source.toString());
        return code;
    }

    private void javac(String... arguments) {
        String[] all = Stream.concat(
                        Stream.of("-proc:none", "-encoding", "UTF-8", "-d", folder.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, all))
                .isZero();
    }

    private static String runOnce(String script) throws Exception {
        if (!OUTPUTS.containsKey(script)) {
            OUTPUTS.put(script, run(script, shared));
        }
        return OUTPUTS.get(script);
    }

    private String run(String script) throws Exception {
        return run(script, folder);
    }

    /** Runs a shell script in which the launcher stands for the packaged jar, and returns its output. */
    private static String run(String script, Path folder) throws Exception {
        String withJar = script.replace("./treesolve", "\"$0\" -jar \"$1\"");
        Program.Exit exit = new Program(
                        new ProcessBuilder("sh", "-c", withJar, Program.JAVA, JAR).directory(folder.toFile()))
                .finish();
        assertThat(exit.status()).as(exit.err()).isZero();
        return exit.out();
    }
}
