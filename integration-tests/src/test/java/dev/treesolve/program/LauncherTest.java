package dev.treesolve.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.cli.Main;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** How the program is started: by its script, laid out as in the tarball, or by a host that calls its main method. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {
    private static final List<String> VARIABLES =
            List.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    @TempDir
    private static Path home;

    /** Stands for Spark on YARN, which records success only once the main method has returned. */
    public static final class Host {
        private Host() {}

        public static void main(String[] args) throws InterruptedException {
            PrintStream out = System.out;
            Thread driver = new Thread(() -> Main.main(args), "Driver");
            driver.start();
            driver.join();
            out.println("returned");
        }
    }

    @BeforeAll
    static void unpack() throws IOException {
        Files.copy(
                Path.of("../treesolve"),
                Files.createDirectory(home.resolve("bin")).resolve("treesolve"));
        Files.copy(
                Path.of("../solver-cli/target/treesolve.jar"),
                Files.createDirectory(home.resolve("lib")).resolve("treesolve.jar"));
    }

    @ParameterizedTest
    @FieldSource("VARIABLES")
    void theUsersOptionsWinAndOurOthersStay(String variable) throws Exception {
        Program.Exit exit = launch(variable, "-XX:+UseG1GC -XX:MaxRAMPercentage=10 -XX:+PrintFlagsFinal");
        assertThat(exit.status()).as(exit.err()).isZero();
        assertThat(exit.out()).startsWith("treesolve ").hasLineCount(1);
        assertThat(exit.err())
                .containsPattern("UseG1GC += true")
                .containsPattern("MaxRAMPercentage += 10\\.")
                .containsPattern("InlineSmallCode += 1000 ");
    }

    @Test
    void aFileOfOptionsMayChooseTheCollector() throws Exception {
        Path options = Files.writeString(home.resolve("options"), "-XX:+UseSerialGC");
        assertThat(launch("JDK_JAVA_OPTIONS", "@" + options).out()).startsWith("treesolve ");
    }

    @Test
    void aTruncatedClassArchiveIsReplaced() throws Exception {
        launch("JAVA_OPTS", "");
        Path archive;
        try (Stream<Path> cache = Files.list(home.resolve("a cache/treesolve"))) {
            archive = cache.filter(file -> file.toString().endsWith(".jsa"))
                    .findAny()
                    .orElseThrow();
        }
        byte[] half = Arrays.copyOf(Files.readAllBytes(archive), (int) Files.size(archive) / 2);
        Files.delete(archive);
        Files.write(archive, half);
        assertThat(launch("JAVA_OPTS", "-Xlog:class+load").out())
                .contains("dev.treesolve.cli.Main source: shared objects file")
                .contains("picocli.CommandLine source: shared objects file");
    }

    @Test
    void successReturnsFromMain() throws Exception {
        ProcessBuilder host = new ProcessBuilder(
                Program.JAVA, "-cp", System.getProperty("java.class.path"), Host.class.getName(), "solve", "nim");
        Program.Exit exit = new Program(host).finish();
        assertThat(exit.out()).endsWith("returned\n");
        assertThat(exit.status()).isZero();
    }

    private static Program.Exit launch(String variable, String options) throws IOException, InterruptedException {
        ProcessBuilder launcher = new ProcessBuilder("sh", "bin/treesolve", "--version").directory(home.toFile());
        VARIABLES.forEach(launcher.environment()::remove);
        launcher.environment().put(variable, options);
        launcher.environment().put("JAVA_HOME", System.getProperty("java.home"));
        launcher.environment().put("XDG_CACHE_HOME", home.resolve("a cache").toString());
        return new Program(launcher).finish();
    }
}
