package dev.treesolve.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

class PictureTest {
    private static final String REPLACEMENT = Character.toString(0xFFFD);

    @AutoClose
    private final Solver solver = Solver.builder().threads(2).build();

    @TempDir
    private Path folder;

    @Test
    void theReadmeShowsWhatIsDrawnToday() throws IOException {
        Path file = folder.resolve("picture.svg");
        Picture.draw(
                solver,
                Trees.read(Path.of("src/test/resources/dev/treesolve/draw/skirmish.json")),
                file,
                Algorithm.ALPHA_BETA,
                0);
        assertThat(Files.readString(Path.of("../docs/picture.svg")))
                .as("to renew it, draw skirmish.json with -o docs/picture.svg --algorithm alpha-beta")
                .isEqualTo(Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.svg", "a.HTML", "a.dot"})
    void everyFormatHasValuesLabelsALegendAndTheBestLine(String name) throws IOException {
        Path file = folder.resolve(name);
        Picture picture = Picture.draw(solver, Trees.parse("[('low', -8/5), ('high', 22/7)]"), file);
        assertThat(picture.value().map(Value::toString)).contains("22/7");
        assertThat(picture.nodesDrawn()).isEqualTo(3);
        assertThat(picture.leavesRead()).isEmpty();
        assertThat(Files.readString(file))
                .contains("low", "-1.6", "high", "second player ahead", "best line", Paint.BEST_LINE)
                .doesNotContain("never visited");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.svg", "a.html", "a.dot"})
    void aLargeTreeGivesASmallFileThatStatesItsBudget(String name) throws IOException {
        Path file = folder.resolve(name);
        assertThat(Picture.draw(solver, Trees.generate("tictactoe"), file).isWhole())
                .isFalse();
        assertThat(Files.readString(file)).hasSizeLessThan(1_000_000).contains("Part of the tree: at most");
    }

    @Test
    void labelsAreTextInSvg() throws Exception {
        String controls = "a\0\33\n" + (char) 0xD800 + (char) 0xFFFF + (char) 0x202E;
        Path file = drawLabels("a.svg", "</text>&amp;\"]]>", controls, "w".repeat(100_000), "😀".repeat(21));
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(i -> texts.item(i).getTextContent()))
                .contains(
                        "</text>&amp;\"]]>",
                        "a" + REPLACEMENT.repeat(2) + " " + REPLACEMENT.repeat(3),
                        "w".repeat(19) + "…",
                        "😀".repeat(19) + "…");
        assertThat(Files.size(file)).isLessThan(10_000);
    }

    @Test
    void labelsAreTextInDot() throws IOException {
        assertThat(Files.readString(drawLabels("a.dot", "\"];x[\\N&lt;\\")))
                .contains("label=\"\\\"];x[\\\\N&amp;lt;\\\\\\n1\"");
    }

    @Test
    void rightToLeftLabelsAreIsolated() throws IOException {
        assertThat(Files.readString(drawLabels("a.svg", "שלום"))).contains((char) 0x2068 + "שלום" + (char) 0x2069);
    }

    @Test
    void aLongValueIsMarkedAsRounded() throws IOException {
        Picture picture = Picture.draw(solver, Trees.parse("[123456789012345678/7]"), folder.resolve("a.svg"));
        assertThat(picture.heading()).containsExactly("Value ≈1.764E+16: the first player comes out ahead.");
    }

    @Test
    void anUnknownExtensionIsRefused() {
        assertThatThrownBy(() -> Picture.draw(solver, Trees.parse("1"), folder.resolve("a.png")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(".png");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anInterruptLeavesNoFile() {
        Tree tree = Trees.generate("hard:depth=56");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Picture.draw(solver, tree, folder.resolve("a.svg")))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(folder).isEmptyDirectory();
    }

    private Path drawLabels(String name, String... labels) throws IOException {
        var builder = Trees.builder().open();
        List.of(labels).forEach(label -> builder.leaf(1).label(label));
        Path file = folder.resolve(name);
        Picture.draw(solver, builder.close().build(), file);
        return file;
    }
}
