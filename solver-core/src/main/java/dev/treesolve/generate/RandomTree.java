package dev.treesolve.generate;

import dev.treesolve.array.Coding;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.LeafWords;
import dev.treesolve.array.UniformShape;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Words;
import dev.treesolve.tree.Scale;

/** A uniform tree with independent leaves, so that any word of them can be drawn without the others. */
abstract class RandomTree extends UniformTree implements LeafWords {
    /** Each word of wins, draws and losses has this many draws of the stream to itself. */
    static final int DRAWS_PER_WORD = 32;

    static final Draws ROUNDS = new Draws(DRAWS_PER_WORD);

    final long key;

    RandomTree(UniformShape shape, Scale scale, Coding coding, long key) {
        super(shape, scale, coding);
        this.key = key;
    }

    /** Gives the same as {@link #leafWord}, for many words at once. */
    abstract void fill(int plane, long firstWord, int count, long[] words, long[] spare);

    @Override
    public final long[] leafPage(int plane, long page, long[] scratch, long[] spare) {
        fill(plane, page << Words.PAGE_SHIFT, Words.pageLength(leafWords(), page), scratch, spare);
        return trimmed(page, scratch);
    }

    @Override
    protected long leafFingerprint() {
        return Fingerprinted.hash("random".hashCode(), key);
    }
}
