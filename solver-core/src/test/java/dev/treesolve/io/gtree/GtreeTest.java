package dev.treesolve.io.gtree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.SameTree;
import dev.treesolve.Trees;
import dev.treesolve.array.Census;
import dev.treesolve.array.Packer;
import dev.treesolve.array.Workers;
import dev.treesolve.io.binary.DiskSpace;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GtreeTest {
    private static final String LABELLED = "['top', min[1/3, -inf], ('é', 1e30), [[7]]]";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "random:depth=18",
                "random:branching=3,depth=7,leaves=wdl",
                "ordered:depth=4",
                "hard:depth=0",
                "ragged:depth=9",
                "ragged:depth=7,leaves=score",
                "hard:branching=1,depth=99"
            })
    void aGeneratedTreeReadsBack(String spec) throws IOException {
        Tree tree = Trees.generate(spec);
        Tree back = Trees.read(write(tree));
        SameTree.assertSame(back, tree);
        assertThat(Census.measure(back, Workers.CALLER)).isEqualTo(Census.measure(tree, Workers.CALLER));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                LABELLED,
                "5",
                "EFG 2 R \"\" { \"A\" \"B\" } p \"\" 2 1 \"\" { \"l\" \"r\" } 0 t \"\" 1 \"\" { 1 9 } t \"\" 2 \"\" { 6 4 }"
            })
    void labelsAndExactScoresReadBackFromAStream(String text) throws IOException {
        SameTree.assertSame(read(Files.readAllBytes(write(Trees.parse(text)))), Trees.parse(text));
    }

    @Test
    void filesOfVersionOneStillOpen() throws IOException {
        SameTree.assertSame(read(fixture("uniform-1.gtree")), Trees.generate("random:branching=3,depth=5,leaves=wdl"));
        SameTree.assertSame(read(fixture("ragged-1.gtree")), Trees.generate("ragged:depth=6"));
        SameTree.assertSame(read(fixture("labelled-1.gtree")), Trees.parse(LABELLED));
    }

    @Test
    void everyFlippedByteAndEveryCutIsRefused() throws IOException {
        byte[] whole = fixture("labelled-1.gtree");
        for (int index = 1; index < whole.length; index++) {
            byte[] cut = Arrays.copyOf(whole, index);
            byte[] flipped = whole.clone();
            flipped[index] ^= 0x10;
            assertThatThrownBy(() -> read(cut))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("truncated");
            assertThatThrownBy(() -> read(flipped))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageFindingMatch("damaged|version");
        }
    }

    @Test
    void aFileThatLostItsHeaderIsCalledDamaged() throws IOException {
        byte[] bytes = fixture("ragged-1.gtree");
        Arrays.fill(bytes, 0, 512, (byte) 0);
        assertThatThrownBy(() -> Trees.read(Files.write(folder.resolve("tree"), bytes)))
                .hasMessageContaining("damaged");
    }

    @Test
    void aNewerVersionIsToldFromDamage() throws IOException {
        byte[] newer = fixture("uniform-1.gtree");
        newer[12] = 2;
        assertThatThrownBy(() -> read(newer)).hasMessageContaining("version 2, newer than version 1");
    }

    @Test
    void aMappedFileChecksEachBlockBeforeUse() throws IOException {
        Tree generated = Trees.generate("random:depth=26");
        Path file = write(generated);
        GtreeReader.check(Trees.read(file), Workers.CALLER);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 4000] ^= 1;
        Tree damaged = Trees.read(Files.write(folder.resolve("damaged"), bytes));
        assertThat(edgeLeaf(damaged, 0)).isEqualTo(edgeLeaf(generated, 0));
        assertThatThrownBy(() -> Trees.write(damaged, folder.resolve("copy.gtree")))
                .hasMessageContaining("checksum of the block at byte");
        assertThatThrownBy(() -> GtreeReader.check(damaged, Workers.CALLER)).isInstanceOf(InvalidInputException.class);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("tree.gtree", "damaged");
    }

    @Test
    void aTreeMayBePackedOnDisk() {
        Tree tree = Trees.generate("ragged:depth=10");
        SameTree.assertSame(Packer.levelOrder(tree, Workers.CALLER, new DiskSpace(folder, 0)), tree);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"random:depth=57,big.gtree", "ragged:depth=50,big.gtree", "random:depth=57,big.txt"})
    void whatCannotFitOnDiskIsNotStarted(String spec, String name) {
        assertThatThrownBy(() -> Trees.write(Trees.generate(spec), folder.resolve(name)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("of disk space");
        assertThat(folder).isEmptyDirectory();
    }

    private static long edgeLeaf(Tree tree, int move) {
        long node = tree.root();
        while (tree.childCount(node) > 0) {
            node = tree.child(node, move);
        }
        return tree.rank(node);
    }

    private Path write(Tree tree) throws IOException {
        Path file = folder.resolve("tree.gtree");
        Trees.write(tree, file);
        return file;
    }

    private static Tree read(byte[] bytes) throws IOException {
        return Trees.reader().read(new ByteArrayInputStream(bytes), "bytes");
    }

    private static byte[] fixture(String name) throws IOException {
        try (InputStream in = GtreeTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    @Test
    void aGzippedFileIsRead(@TempDir Path packedFolder) throws IOException {
        Path file = packedFolder.resolve("tree.gtree");
        Trees.write(Trees.parse("[[1,2],3]"), file);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packedFolder.resolve("packed")))) {
            Files.copy(file, out);
        }
        Tree tree = Trees.read(packedFolder.resolve("packed"));
        assertThat(tree.scale().value(tree.rank(tree.child(tree.root(), 1)))).hasToString("3");
    }
}
