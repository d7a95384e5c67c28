package dev.treesolve.cli.user;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.cli.input.ReadingOptions;
import dev.treesolve.remote.Recipe;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** What the command line sends to Spark's executors must work there. */
class ExecutorsNeedsTest {
    private static final int CLASS_VERSION_OF_JAVA_17 = 61;

    @TempDir
    Path folder;

    @Test
    void theReadersOptionsTravelWithASource() throws Exception {
        Path file = Files.writeString(folder.resolve("flat.txt"), "[4, 11, -2, 7]");
        ReadingOptions reading = CommandLine.populateCommand(new ReadingOptions(), "--branching=2", "--root=SECOND");
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(sent)) {
            out.writeObject(Recipe.of(file.toString(), reading::open));
        }

        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(sent.toByteArray()));
                Solver solver = Solver.builder().build()) {
            assertThat(solver.solve((Tree) ((Recipe) in.readObject()).make()).value())
                    .isEqualTo(Value.of(7));
        }
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void aSourceIsCompiledForJava17UnlessItNeedsMore() throws IOException {
        assertThat(classVersion("class Mine { int first = java.util.List.of(1).get(0); }"))
                .isEqualTo(CLASS_VERSION_OF_JAVA_17);
        assertThat(classVersion("class Mine { int first = java.util.List.of(1).getFirst(); }"))
                .isGreaterThan(CLASS_VERSION_OF_JAVA_17);
    }

    /** The major version follows four bytes of magic and two of the minor version. */
    private int classVersion(String code) throws IOException {
        Path file = Files.writeString(folder.resolve("Mine.java"), code);
        return ByteBuffer.wrap(SourceCompiler.compile(file, List.of()).get("Mine"))
                .getShort(6);
    }
}
