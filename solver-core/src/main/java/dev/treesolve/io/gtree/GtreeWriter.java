package dev.treesolve.io.gtree;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Complete;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.Packer;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.IndexedBits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.array.kernel.KernelRace;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.DiskSpace;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes {@code .gtree} files, which {@code docs/formats.md} describes, in little memory whatever their size. */
public final class GtreeWriter {
    static final int UNIFORM = 1;
    static final int LEVEL_ORDER = 2;

    private static final int PAGES_PER_BATCH = 512;

    private final BodyWriter out;
    private final Workers workers;

    private GtreeWriter(BodyWriter out, Workers workers) {
        this.out = out;
        this.workers = workers;
    }

    public static void write(Tree tree, Path file, Workers workers) throws IOException {
        DiskSpace disk = new DiskSpace(AtomicFile.folderOf(file));
        if (tree instanceof Complete complete) {
            UniformTree uniform = complete.asUniform();
            begin(uniform.info(), disk, workers);
            BodyWriter.write(file, FileKind.TREE, out -> new GtreeWriter(out, workers).writeUniform(uniform));
        } else {
            LevelOrderTree packed = Packer.levelOrder(tree, workers, disk);
            begin(packed.info(), disk, workers);
            BodyWriter.write(file, FileKind.TREE, out -> new GtreeWriter(out, workers).writeLevelOrder(packed));
        }
    }

    /** Writes a tree as a part of another kind of file. */
    public static void embed(LevelOrderTree tree, BodyWriter out) throws IOException {
        new GtreeWriter(out, Workers.CALLER).writeLevelOrder(tree);
    }

    private static void begin(TreeInfo info, DiskSpace disk, Workers workers) {
        disk.requireFree((double) info.storedBytes(), "writing this tree");
        workers.begin("writing", (double) info.storedBytes() / Long.BYTES);
    }

    private void writeUniform(UniformTree tree) throws IOException {
        UniformShape shape = tree.shape();
        writeStart(UNIFORM, tree.scale(), tree.coding());
        out.word(shape.branching());
        out.word(shape.depth());
        out.word(shape.secondMoves());
        long pages = Words.pageCount(tree.leafWords());
        long[][] scratch = new long[(int) Math.min(pages, PAGES_PER_BATCH)][Words.pageLength(tree.leafWords(), 0)];
        for (int plane = 0; plane < tree.coding().planes(); plane++) {
            for (long first = 0; first < pages; first += PAGES_PER_BATCH) {
                writeBatch(tree, plane, first, (int) Math.min(pages - first, PAGES_PER_BATCH), scratch);
            }
        }
    }

    private void writeBatch(UniformTree tree, int plane, long first, int count, long[][] scratch) throws IOException {
        long[][] batch = new long[count][];
        workers.forEach(count, () -> {
            KernelRace race = tree.newRace("storing");
            return page -> batch[(int) page] = tree.leafPage(plane, first + page, scratch[(int) page], race.next());
        });
        for (int page = 0; page < count; page++) {
            int length = Words.pageLength(tree.leafWords(), first + page);
            out.words(batch[page], length);
            workers.advance(length);
        }
    }

    private void writeLevelOrder(LevelOrderTree tree) throws IOException {
        TreeInfo info = tree.info();
        writeStart(LEVEL_ORDER, tree.scale(), tree.coding());
        out.word(info.nodes());
        out.word(info.leaves());
        out.word(info.depth());
        out.word(info.minBranching());
        out.word(info.maxBranching());
        LabelCodec.write(tree.labels(), out);
        for (IndexedBits indexed : List.of(tree.hasChildren(), tree.lastSibling())) {
            out.words(indexed.bits(), workers);
            out.words(indexed.ranks(), workers);
            out.words(indexed.samples(), workers);
        }
        for (int plane = 0; plane < tree.coding().planes(); plane++) {
            out.words(tree.plane(plane), workers);
        }
    }

    private void writeStart(int encoding, Scale scale, Coding coding) throws IOException {
        out.word(encoding);
        ScaleCodec.write(scale, out);
        out.word(coding.width());
        out.word(coding.base());
    }
}
