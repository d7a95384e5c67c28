package dev.treesolve.io.gtree;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Labels;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.StoredUniformTree;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.IndexedBits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.CheckedFile;
import dev.treesolve.io.binary.FileWords;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens {@code .gtree} files. Of a large one, only the parts that a solve needs are ever read. */
public final class GtreeReader {
    private final BodyReader in;
    private final Soundness soundness;
    private final int encoding;
    private final Scale scale;
    private final Coding coding;

    private GtreeReader(BodyReader in) {
        this.in = in;
        this.soundness = new Soundness(in::damage);
        this.encoding = (int) in.word("encoding", GtreeWriter.UNIFORM, GtreeWriter.LEVEL_ORDER);
        this.scale = ScaleCodec.read(in);
        boolean scores = scale.kind() == Scale.Kind.SCORE;
        int width = (int) in.word("width of a leaf", 1, scores ? Long.SIZE : 1);
        if (Integer.bitCount(width) != 1) {
            throw in.damage("its leaves are " + width + " bits wide, which is not a power of two");
        }
        this.coding =
                new Coding(scale.kind(), width, in.word("lowest rank", scale.lowest(), scores ? scale.highest() : -1));
    }

    public static Tree open(CheckedFile file) {
        GtreeReader reader = new GtreeReader(new BodyReader(file));
        Tree tree = reader.encoding == GtreeWriter.UNIFORM ? reader.readUniform() : reader.readLevelOrder();
        reader.in.expectEnd();
        return tree;
    }

    /** Reads what {@link GtreeWriter#embed} wrote. */
    public static LevelOrderTree readEmbedded(BodyReader in) {
        return new GtreeReader(in).readLevelOrder();
    }

    /** Checks every block of the file that a large tree is read from. Any other tree was checked as it was read. */
    public static void check(Tree tree, Workers workers) {
        if (leavesOf(tree) instanceof FileWords leaves) {
            CheckedFile file = leaves.file();
            file.checkAll(workers);
            inspect(leaves, workers);
            if (tree instanceof LevelOrderTree levelOrder) {
                for (IndexedBits indexed : List.of(levelOrder.hasChildren(), levelOrder.lastSibling())) {
                    inspect(indexed.bits(), workers);
                    inspect(indexed.samples(), workers);
                }
                new Soundness(file::damage).checkShape(levelOrder, workers);
            }
        }
    }

    /** Has {@link Soundness} check every page of an array, which reading one word of it does. */
    private static void inspect(Words array, Workers workers) {
        for (long index = 0; index < array.length(); index += Words.PAGE_WORDS) {
            array.get(index);
            workers.advance(0);
        }
    }

    private static @Nullable Words leavesOf(Tree tree) {
        if (tree instanceof StoredUniformTree uniform) {
            return uniform.plane(0);
        }
        return tree instanceof LevelOrderTree levelOrder ? levelOrder.plane(0) : null;
    }

    private Tree readUniform() {
        int branching = (int) in.word("branching", 2, Integer.MAX_VALUE);
        int depth = (int) in.word("depth", 0, UniformShape.maxDepth(branching));
        UniformShape shape = new UniformShape(branching, depth, in.word());
        return new StoredUniformTree(shape, scale, coding, readPlanes(shape.leaves(), null));
    }

    private LevelOrderTree readLevelOrder() {
        long nodes = in.word("number of nodes", 1, in.remaining() * Long.SIZE);
        long leaves = in.word("number of leaves", 1, nodes);
        long inner = nodes - leaves;
        TreeInfo info = new TreeInfo(
                nodes,
                leaves,
                in.word("depth", 0, inner),
                (int) in.word("least branching", 0, Integer.MAX_VALUE),
                (int) in.word("greatest branching", 0, Integer.MAX_VALUE),
                LevelOrderTree.bytesFor(nodes, inner, coding));
        Labels labels = LabelCodec.read(in, nodes);
        IndexedBits hasChildren = readIndexed(nodes, inner);
        IndexedBits lastSibling = readIndexed(nodes, inner + 1);
        soundness.checkEnds(lastSibling.bits(), nodes);
        Words[] planes = readPlanes(nodes, hasChildren.bits());
        LevelOrderTree tree = new LevelOrderTree(info, scale, coding, hasChildren, lastSibling, planes, labels);
        if (!(planes[0] instanceof FileWords)) {
            soundness.checkShape(tree, Workers.CALLER);
        }
        return tree;
    }

    private IndexedBits readIndexed(long bits, long ones) {
        long words = Bits.wordsFor(bits);
        IndexedBits indexed = new IndexedBits(
                in.words(words), in.words(IndexedBits.ranksLength(words)), in.words(IndexedBits.samplesLength(ones)));
        return soundness.checked(indexed, bits, ones);
    }

    private Words[] readPlanes(long count, @Nullable Words hasChildren) {
        Words[] planes = new Words[coding.planes()];
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane] = in.words(coding.wordsFor(count));
        }
        return soundness.checked(planes, count, coding, scale, hasChildren);
    }
}
