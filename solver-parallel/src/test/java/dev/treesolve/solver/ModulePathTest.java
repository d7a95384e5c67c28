package dev.treesolve.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.io.IOUtils;
import org.jctools.queues.MessagePassingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.slf4j.Logger;

/** Every other test runs on the class path, where no package is closed to reflection. */
class ModulePathTest {
    @Test
    void theExampleRunsOnNamedModules(@TempDir Path folder) throws Exception {
        // From JDK 22 on, a source that is run in place brings its module-info with it.
        Path source = Files.copy(
                Path.of("../examples/embedding/src/main/java/example/Main.java"),
                Files.createDirectory(folder.resolve("example")).resolve("Main.java"));
        StringJoiner modules = new StringJoiner(File.pathSeparator);
        for (Class<?> member : List.of(
                Trees.class, Solver.class, Logger.class, MessagePassingQueue.class, IOUtils.class, ClassReader.class)) {
            modules.add(Path.of(member.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }

        Process example = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--module-path=" + modules,
                        "--add-modules=dev.treesolve.parallel",
                        source.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(example.getInputStream().readAllBytes(), UTF_8)).contains("3 1 -10 5478");
        assertThat(example.waitFor()).isZero();
    }
}
