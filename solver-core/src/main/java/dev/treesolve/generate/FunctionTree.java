package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Specialised;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.LongUnaryOperator;

/** A uniform tree whose leaves come from a user's function, which may be of any speed. */
public abstract class FunctionTree extends UniformTree {
    // A copy for each class of function lets the JIT inline it, and gives the tree its own copies of the search loops.
    private static final Specialised<Tree> OF_LEAVES =
            new Specialised<>(MethodHandles.lookup(), Tree.class, LeafFunctionTree.class);
    private static final Specialised<Tree> OF_WORDS =
            new Specialised<>(MethodHandles.lookup(), Tree.class, WordFunctionTree.class);

    private static final int SAMPLED_LEAVES = 64;
    private static final int TIMED_CALLS = 3;

    private volatile long nanosPerCall;

    FunctionTree(UniformShape shape, Scale scale, Coding coding) {
        super(shape, scale, coding);
    }

    public static Tree ofLeaves(int branching, int depth, Scale scale, LongUnaryOperator ranks) {
        return OF_LEAVES.create(
                Objects.requireNonNull(ranks, "ranks"),
                shapeOf(branching, depth),
                Objects.requireNonNull(scale, "scale"));
    }

    public static Tree ofWords(int branching, int depth, int bitsPerLeaf, LongUnaryOperator words) {
        if (Integer.bitCount(bitsPerLeaf) != 1 || Long.SIZE % bitsPerLeaf != 0 || bitsPerLeaf < 0) {
            throw new IllegalArgumentException("bitsPerLeaf must be 1, 2, 4, 8, 16, 32 or 64, not " + bitsPerLeaf);
        }
        return OF_WORDS.create(Objects.requireNonNull(words, "words"), shapeOf(branching, depth), bitsPerLeaf);
    }

    @Override
    public final boolean isProcessorBound() {
        return false;
    }

    /** The first call may load classes, so the quickest of a few is believed. */
    @Override
    public final long readsWithin(long nanos) {
        long quickest = nanosPerCall;
        if (quickest == 0) {
            quickest = Long.MAX_VALUE;
            for (int call = 0; call < TIMED_CALLS; call++) {
                long start = System.nanoTime();
                rank(sampledLeaf(call));
                quickest = Math.min(quickest, Math.max(1, System.nanoTime() - start));
            }
            nanosPerCall = quickest;
        }
        return nanos / quickest;
    }

    @Override
    protected final long leafFingerprint() {
        long hash = 0;
        for (int sample = 0; sample < SAMPLED_LEAVES; sample++) {
            hash = Fingerprinted.hash(hash, rank(sampledLeaf(sample)));
        }
        return hash;
    }

    private long sampledLeaf(int sample) {
        return handle(0, Long.remainderUnsigned(SplitMix.draw(0, sample), shape().leaves()));
    }

    private static UniformShape shapeOf(int branching, int depth) {
        if (branching < 2) {
            throw new IllegalArgumentException("branching must be at least 2, not " + branching);
        }
        int limit = UniformShape.maxDepth(branching);
        if (depth < 0 || depth > limit) {
            throw new IllegalArgumentException(
                    "a uniform tree has at most 2^" + UniformShape.INDEX_BITS + " leaves, so with branching "
                            + branching + " the depth is from 0 to " + limit + ", not " + depth);
        }
        return UniformShape.alternating(branching, depth);
    }
}
