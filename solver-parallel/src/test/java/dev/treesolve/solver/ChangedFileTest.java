package dev.treesolve.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Files too large to be loaded, which change while they are in use. */
class ChangedFileTest {
    private static final Tree ORIGINAL = Trees.generate("random:depth=26,seed=1");
    private static final Tree OTHER = Trees.generate("random:depth=26,seed=2");

    private final Solver solver = Solver.builder().threads(2).build();

    @TempDir
    private Path folder;

    private Path file;

    private enum Change {
        /** As {@code cp -p} does, leaving the size and the time as they were. */
        OVERWRITE,
        TRUNCATE
    }

    @BeforeEach
    void writeTheFile() throws IOException {
        file = folder.resolve("tree.gtree");
        Trees.write(ORIGINAL, file);
    }

    @AfterEach
    void closeTheSolver() {
        solver.close();
    }

    @ParameterizedTest
    @EnumSource
    void jobsOnAChangedFileThrow(Change change) throws IOException {
        Tree tree = Trees.read(file);
        apply(change);
        assertChanged(() -> solver.solve(tree));
        assertChanged(() -> solver.colour(tree, Options.DEFAULTS));
        assertChanged(() -> solver.prove(tree, folder.resolve("proof"), Options.DEFAULTS));
        assertChanged(() -> solver.storage(Options.DEFAULTS).write(tree, folder.resolve("copy.gtree")));
        assertChanged(() -> tree.rank(leaf(tree, -1)));
        assertThat(folder.toFile().list()).containsExactly("tree.gtree");
    }

    @ParameterizedTest
    @EnumSource
    void blocksThatWereCheckedOnceAreNotTrustedForEver(Change change) throws IOException {
        Tree tree = Trees.read(file);
        solver.storage(Options.DEFAULTS).check(tree);
        Colouring colouring = solver.colour(tree, Options.DEFAULTS);
        ColourCounts counts = colouring.counts();
        apply(change);
        assertChanged(() -> solver.storage(Options.DEFAULTS).check(tree));
        assertOriginalOrChanged(() -> assertThat(colouring.counts()).isEqualTo(counts));
        for (long path = 0; path < 1 << 26; path += 99_991) {
            long moves = path;
            assertOriginalOrChanged(
                    () -> assertThat(tree.rank(leaf(tree, moves))).isEqualTo(ORIGINAL.rank(leaf(ORIGINAL, moves))));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTableNeverAnswersFromAChangedFile(Change change) throws IOException {
        // Wide scores make a file that is too large to load from few positions.
        String spec = "random:branching=4,depth=10,leaves=score,seed=";
        Table<?, ?> original = solver.tabulate(Trees.generate(spec + 1), Options.DEFAULTS);
        Path other = folder.resolve("other.table");
        solver.tabulate(Trees.generate(spec + 2), Options.DEFAULTS).write(other);
        file = folder.resolve("tree.table");
        original.write(file);
        Table<?, ?> opened = Table.open(file);
        assertThat(lookUp(opened, 0)).isEqualTo(lookUp(original, 0));

        apply(change, Files.readAllBytes(other));

        long refusals = LongStream.range(0, 200)
                .filter(seed -> assertOriginalOrChanged(
                        () -> assertThat(lookUp(opened, seed)).isEqualTo(lookUp(original, seed))))
                .count();
        assertThat(refusals).isPositive();
    }

    /** Returns the entries along a random game. */
    private static <S, M> String lookUp(Table<S, M> table, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder entries = new StringBuilder();
        S state = table.game().start();
        for (List<M> moves = table.game().moves(state);
                !moves.isEmpty();
                moves = table.game().moves(state)) {
            entries.append(table.lookUp(state).orElseThrow());
            state = table.game().play(state, moves.get(random.nextInt(moves.size())));
        }
        return entries.toString();
    }

    @Test
    void replacingOrDeletingTheFileDoesNoHarm() throws IOException {
        Tree replaced = Trees.read(file);
        Trees.write(OTHER, file);
        Tree deleted = Trees.read(file);
        Files.delete(file);
        solver.storage(Options.DEFAULTS).check(replaced);
        assertThat(solver.colour(replaced, Options.DEFAULTS).counts())
                .isEqualTo(solver.colour(ORIGINAL, Options.DEFAULTS).counts());
        assertThat(solver.colour(deleted, Options.DEFAULTS).counts())
                .isEqualTo(solver.colour(OTHER, Options.DEFAULTS).counts());
    }

    @Test
    void anInterruptedReaderLeavesTheFileOpen() throws IOException {
        Tree tree = Trees.read(file);
        Thread.currentThread().interrupt();
        try {
            assertThat(tree.rank(leaf(tree, -1))).isEqualTo(ORIGINAL.rank(leaf(ORIGINAL, -1)));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        solver.storage(Options.DEFAULTS).check(tree);
    }

    @Test
    void aFileInAnArchiveOpens() throws IOException {
        Tree tree;
        try (FileSystem zip =
                FileSystems.newFileSystem(folder.resolve("trees.zip"), Map.of("create", true, "noCompression", true))) {
            tree = Trees.read(Files.copy(file, zip.getPath("tree.gtree")));
        }
        assertThat(solver.colour(tree, Options.DEFAULTS).counts())
                .isEqualTo(solver.colour(ORIGINAL, Options.DEFAULTS).counts());
    }

    private void apply(Change change) throws IOException {
        Path other = folder.resolve("other.gtree");
        Trees.write(OTHER, other);
        apply(change, Files.readAllBytes(other));
        Files.delete(other);
    }

    private void apply(Change change, byte[] otherContent) throws IOException {
        if (change == Change.TRUNCATE) {
            try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
                open.setLength(100);
            }
            return;
        }
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.write(file, otherContent), time);
    }

    /** Follows the moves in the low bits of a number, from the highest. */
    private static long leaf(Tree tree, long moves) {
        long node = tree.root();
        for (int bit = 25; bit >= 0; bit--) {
            node = tree.child(node, (int) (moves >>> bit & 1));
        }
        return node;
    }

    private void assertChanged(ThrowingCallable job) {
        assertThatThrownBy(job)
                .isInstanceOf(InvalidInputException.class)
                .hasMessage(file + ": the file was changed or truncated while it was in use");
    }

    /** Returns whether the file was refused. */
    private static boolean assertOriginalOrChanged(Runnable comparison) {
        try {
            comparison.run();
            return false;
        } catch (InvalidInputException refusal) {
            assertThat(refusal).hasMessageContaining("changed or truncated");
            return true;
        }
    }
}
