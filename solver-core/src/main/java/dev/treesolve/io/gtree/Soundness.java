package dev.treesolve.io.gtree;

import dev.treesolve.array.Coding;
import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.IndexedBits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.io.binary.FileWords;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TreeInfo;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a stored tree's arrays agree with each other. Checksums catch accidents; this catches a file that some other
 * program wrote wrongly. An array on the heap is checked at once, and one in a large file a page at a time, as it is read.
 */
record Soundness(Function<String, InvalidInputException> damage) {
    private static final String WRONG_COUNT = "its shape does not have the nodes that it says";
    private static final String WRONG_INDEX = "its index does not match its shape";

    private static final ThreadLocal<long[][]> SCRATCH = ThreadLocal.withInitial(() -> new long[2][Words.PAGE_WORDS]);

    /** Checks a string of so many bits and ones against its index. */
    IndexedBits checked(IndexedBits indexed, long length, long ones) {
        Words ranks = indexed.ranks();
        require(ranks.get(ranks.length() - 1) == ones && endsClean(indexed.bits(), length), WRONG_COUNT);
        require(ranks.get(0) == 0, WRONG_INDEX);
        // A rank or a select that reads a count goes on to read the bits that it counts, and so checks it.
        return new IndexedBits(
                inspected(page -> require(indexed.ranksAgree(page), WRONG_INDEX), indexed.bits())[0],
                ranks,
                inspected(page -> require(indexed.samplesAgree(page), WRONG_INDEX), indexed.samples())[0]);
    }

    /**
     * Checks the planes of so many codes.
     *
     * @param hasChildren marks the codes that are not leaves, or is null if all are
     */
    Words[] checked(Words[] planes, long codes, Coding coding, Scale scale, @Nullable Words hasChildren) {
        long highestCode = scale.highest() - coding.base();
        long lastPage = Words.pageCount(planes[0].length()) - 1;
        LongConsumer inspection = page -> {
            for (Words plane : planes) {
                require(page < lastPage || endsClean(plane, codes * coding.width()), "it has bits past its last leaf");
            }
            if (planes.length == 2) {
                checkOutcomes(planes, hasChildren, page);
            } else if (Long.compareUnsigned(Bits.lowest(coding.width()), highestCode) > 0) {
                checkScores(planes[0], coding.width(), highestCode, hasChildren, page);
            }
        };
        return inspected(inspection, planes);
    }

    /** With these two bits right, the root has no parent and any other node has one, so no walk from the root can loop. */
    void checkEnds(Words lastSibling, long nodes) {
        require(lastSibling.bit(0) && lastSibling.bit(nodes - 1), "its shape is not a tree");
    }

    /** Checks what no page shows by itself: that the nodes form one tree, of the stated depth and branching. */
    void checkShape(LevelOrderTree tree, Workers workers) {
        TreeInfo info = tree.info();
        long reached = 1;
        long levelEnd = 1;
        long depth = 0;
        long least = info.nodes() == 1 ? 0 : Long.MAX_VALUE;
        long most = 0;
        for (long position = 0; position < info.nodes(); position++) {
            require(position < reached, "its shape is not a tree");
            if (position == levelEnd) {
                depth++;
                levelEnd = reached;
            }
            if (tree.hasChildren().bits().bit(position)) {
                long count = tree.lastSibling().nextOne(reached) + 1 - reached;
                least = Math.min(least, count);
                most = Math.max(most, count);
                reached += count;
            }
            if (position % Words.PAGE_BITS == 0) {
                workers.advance(0);
            }
        }
        require(
                depth == info.depth() && least == info.minBranching() && most == info.maxBranching(),
                "its depth or branching is not what it says");
    }

    private void checkOutcomes(Words[] planes, @Nullable Words hasChildren, long page) {
        long[] wins = planes[0].page(page, SCRATCH.get()[0]);
        long[] avoidsLoss = planes[1].page(page, SCRATCH.get()[1]);
        for (int word = 0, end = Words.pageLength(planes[0].length(), page); word < end; word++) {
            long both = wins[word] & ~avoidsLoss[word];
            if (both != 0) {
                long inner = hasChildren == null ? 0 : hasChildren.get(page * Words.PAGE_WORDS + word);
                require((both & ~inner) == 0, "a leaf is both won and lost");
            }
        }
    }

    private void checkScores(Words plane, int width, long highestCode, @Nullable Words hasChildren, long page) {
        long[] words = plane.page(page, SCRATCH.get()[0]);
        for (int bit = 0, end = Words.pageLength(plane.length(), page) * Long.SIZE; bit < end; bit += width) {
            if (Long.compareUnsigned(words[bit >>> 6] >>> bit & Bits.lowest(width), highestCode) > 0) {
                long position = (page * Words.PAGE_BITS + bit) / width;
                require(hasChildren != null && hasChildren.bit(position), "a leaf's score is not among those listed");
            }
        }
    }

    /** Has each page of some arrays of one length inspected once, before it is read from any of them. */
    private static Words[] inspected(LongConsumer ofPage, Words... arrays) {
        // Threads that race to a page may each inspect it.
        boolean[] passed = new boolean[(int) Words.pageCount(arrays[0].length())];
        LongConsumer once = page -> {
            if (!passed[(int) page]) {
                ofPage.accept(page);
                passed[(int) page] = true;
            }
        };
        if (arrays[0] instanceof FileWords) {
            return Arrays.stream(arrays)
                    .map(array -> ((FileWords) array).inspectedBy(once))
                    .toArray(Words[]::new);
        }
        LongStream.range(0, passed.length).forEach(ofPage);
        return arrays;
    }

    private static boolean endsClean(Words words, long bits) {
        return (words.get(words.length() - 1) & ~Bits.lowest((int) bits)) == 0;
    }

    private void require(boolean holds, String fault) {
        if (!holds) {
            throw damage.apply(fault);
        }
    }
}
