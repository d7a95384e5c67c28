package dev.treesolve.io.gtree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.array.Coding;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.Packer;
import dev.treesolve.array.StoredUniformTree;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.ArrayWords;
import dev.treesolve.array.bits.IndexedBits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.io.binary.FileWords;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are too large to be loaded, and whose checksums are right, but whose arrays disagree. */
class SoundnessTest {
    private static final int WORDS = 1 << 20;
    private static final int MIDDLE = WORDS / 2;

    private static final LevelOrderTree RAGGED = (LevelOrderTree)
            Packer.store(Trees.generate("ragged:branching=2000,depth=2,leaves=score,seed=3"), Workers.CALLER);

    @TempDir
    private Path folder;

    @Test
    void aLeafThatIsBothWonAndLostIsNotRead() throws IOException {
        long[] wins = new long[WORDS];
        wins[MIDDLE] = 1;
        Coding coding = Coding.of(Scale.WIN_DRAW_LOSS, -1, 1);
        StoredUniformTree tree = stored(26, Scale.WIN_DRAW_LOSS, coding, wins, new long[WORDS]);

        assertThat(tree.leafWord(0, 0)).isZero();
        assertRefused(tree, () -> tree.leafWord(0, MIDDLE), "both won and lost");
        assertRefused(tree, () -> tree.leafWord(1, MIDDLE), "both won and lost");
    }

    @Test
    void aScoreThatIsNotListedIsNotRead() throws IOException {
        Scale halves = Trees.parse("[0.5,1.5]").scale();
        long[] codes = new long[WORDS];
        codes[MIDDLE] = 200;
        StoredUniformTree tree = stored(23, halves, new Coding(Scale.Kind.SCORE, 8, 0), codes);

        assertThat(tree.leafWord(0, 0)).isZero();
        assertRefused(tree, () -> tree.leafWord(0, MIDDLE), "not among those listed");
    }

    @Test
    void anIndexThatMiscountsIsNotUsed() throws IOException {
        IndexedBits sound = RAGGED.lastSibling();
        long inner = (RAGGED.info().nodes() - RAGGED.info().leaves()) / 2;
        long block = RAGGED.firstChildOf(inner) / 512;
        LevelOrderTree tree = stored(new IndexedBits(sound.bits(), raised(sound.ranks(), block), sound.samples()));

        assertRefused(tree, () -> tree.firstChildOf(inner), "does not match its shape");
    }

    @Test
    void aSampleThatPointsAstrayIsNotUsed() throws IOException {
        IndexedBits sound = RAGGED.lastSibling();
        LevelOrderTree tree = stored(new IndexedBits(sound.bits(), sound.ranks(), raised(sound.samples(), 1)));

        assertRefused(tree, () -> tree.firstChildOf(256), "does not match its shape");
    }

    private static Words raised(Words words, long index) {
        return new ArrayWords(LongStream.range(0, words.length())
                .map(at -> words.get(at) + (at == index ? 1 : 0))
                .toArray());
    }

    private StoredUniformTree stored(int depth, Scale scale, Coding coding, long[]... planes) throws IOException {
        Words[] words = Arrays.stream(planes).map(ArrayWords::new).toArray(Words[]::new);
        return (StoredUniformTree)
                reread(new StoredUniformTree(UniformShape.alternating(2, depth), scale, coding, words));
    }

    private LevelOrderTree stored(IndexedBits lastSibling) throws IOException {
        // Wide codes make the file large.
        Coding wide = new Coding(Scale.Kind.SCORE, 64, Long.MIN_VALUE);
        Words[] plane = {new ArrayWords(new long[(int) RAGGED.info().nodes()])};
        LevelOrderTree tree = (LevelOrderTree) reread(new LevelOrderTree(
                RAGGED.info(), RAGGED.scale(), wide, RAGGED.hasChildren(), lastSibling, plane, RAGGED.labels()));
        assertThat(tree.plane(0)).isInstanceOf(FileWords.class);
        return tree;
    }

    private Tree reread(Tree tree) throws IOException {
        Path file = folder.resolve("tree.gtree");
        Trees.write(tree, file);
        return Trees.read(file);
    }

    private static void assertRefused(Tree tree, ThrowingCallable read, String fault) {
        assertThatThrownBy(read).isInstanceOf(InvalidInputException.class).hasMessageContaining(fault);
        assertThatThrownBy(() -> GtreeReader.check(tree, Workers.CALLER)).hasMessageContaining(fault);
    }
}
