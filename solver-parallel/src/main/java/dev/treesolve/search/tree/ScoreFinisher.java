package dev.treesolve.search.tree;

import dev.treesolve.array.Coding;
import dev.treesolve.array.LeafWords;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does near the leaves of a uniform tree whose scores come in words: alpha-beta that compares all of a
 * node's leaves with the window at once. Most such nodes are cut by one of their leaves, and seeing that takes no branch.
 *
 * <p>The search works on codes, from 0 to {@code maxCode}, and the second player's are complemented.
 */
final class ScoreFinisher extends Finisher {
    /** A long run of leaves is given up, once one of them has cut its node, after so many words at most. */
    private static final int WORDS_PER_BRANCH = 4;

    /** A block of scores takes as long as about so many single leaves. */
    private static final int READS_PER_BLOCK = 16;

    private final LeafWords words;
    private final @Nullable ScoreBlocks blocks;
    private final int branching;
    private final long secondMoves;
    private final int maxHeight;
    private final int width;
    private final long lowestScore;
    private final long maxCode;
    private final long runBits;
    private final long fieldOnes;
    private final long fieldTops;

    ScoreFinisher(UniformTree tree, Plan plan, int maxReads) {
        this.words = (LeafWords) tree;
        this.branching = tree.shape().branching();
        this.secondMoves = tree.shape().secondMoves();
        this.blocks = ScoreBlocks.of(tree);
        this.maxHeight = blocks == null
                ? Math.max(1, tree.shape().heightWithin(maxReads))
                : blocks.height + tree.shape().heightWithin(maxReads / READS_PER_BLOCK);
        this.width = tree.coding().width();
        this.lowestScore = tree.coding().base();
        this.maxCode = Bits.lowest(width);
        this.runBits = (long) branching * width;
        this.fieldOnes = Bits.lowestOfEachField(width);
        this.fieldTops = fieldOnes << (width - 1);
    }

    /** Returns whether a word holds several leaves, and the ranks just beyond the codes fit a long. */
    static boolean suits(UniformTree tree) {
        Coding coding = tree.coding();
        return tree instanceof LeafWords && coding.width() < Long.SIZE && coding.base() << 1 >> 1 == coding.base();
    }

    @Override
    boolean accepts(long node) {
        return UniformTree.height(node) <= maxHeight;
    }

    @Override
    long finish(long node, long low, long high) {
        int height = UniformTree.height(node);
        long index = UniformTree.index(node);
        long alpha = OpenNode.clamp(low, lowestScore - 1, lowestScore + maxCode) - lowestScore;
        long beta = OpenNode.clamp(high, lowestScore, lowestScore + maxCode + 1) - lowestScore;
        long code = side(height) == 0
                ? search(index, height, alpha, beta)
                : maxCode - search(index, height, maxCode - beta, maxCode - alpha);
        return OpenNode.clamp(lowestScore + code, low, high);
    }

    private long search(long index, int height, long alpha, long beta) {
        if (height == 1) {
            return searchLeaves(index, alpha, beta);
        }
        // Nearly every block's value lies outside its window, and needs no search.
        if (blocks != null && height == blocks.height) {
            blocks.read(index);
            leavesRead += blocks.leaves;
            if (!moverReaches(blocks, alpha + 1)) {
                return alpha;
            }
            if (alpha + 1 == beta || moverReaches(blocks, beta)) {
                return beta;
            }
        }
        boolean turns = side(height) != side(height - 1);
        long best = alpha;
        long child = index * branching;
        long end = child + branching;
        do {
            if (!turns) {
                best = search(child, height - 1, best, beta);
            } else if (height > 2) {
                best = maxCode - search(child, height - 1, maxCode - beta, maxCode - best);
            } else {
                child = best < 0 ? child : firstNotCut(child, end, maxCode - best);
                if (child == end) {
                    break;
                }
                leavesRead += best < 0 ? branching : 0;
                best = best >= 0 && best + 1 == beta ? beta : Math.min(beta, maxCode - bestLeaf(child * runBits));
            }
        } while (++child < end && best < beta);
        return best;
    }

    private boolean moverReaches(ScoreBlocks block, long code) {
        if (code <= 0 || code > maxCode) {
            return code <= 0;
        }
        long side = side(block.height);
        return block.reaches(side == 0 ? code : maxCode - code + 1) == (side == 0);
    }

    private long searchLeaves(long index, long alpha, long beta) {
        if (beta > maxCode) {
            leavesRead += branching;
        } else if (firstNotCut(index, index + 1, beta) != index) {
            return beta;
        }
        return Math.max(alpha, bestLeaf(index * runBits));
    }

    /** Returns the first of some nodes at height 1 that has no leaf as high as a code, or else their end. */
    private long firstNotCut(long from, long end, long code) {
        long side = side(1);
        long goal = code * fieldOnes;
        long index = from;
        long start = from * runBits;
        long found;
        do {
            long word = start >>> 6;
            found = Bits.atLeast(words.leafWord(0, word) ^ side, goal, fieldTops) & -1L << start;
            start += runBits;
            long last = (start - 1) >>> 6;
            long wanted = -1L >>> -start;
            if (word == last) {
                found &= wanted;
            } else {
                found |= word + 1 == last ? 0 : findBetween(word, last, goal);
                found |= Bits.atLeast(words.leafWord(0, last) ^ side, goal, fieldTops) & wanted;
            }
        } while (found != 0 && ++index != end);
        leavesRead += (Math.min(index + 1, end) - from) * branching;
        return index;
    }

    /** Looks at the words between two others, and stops early if there are many. */
    private long findBetween(long before, long after, long goal) {
        long found = 0;
        for (long word = before + 1; word != after; word++) {
            if ((word - before) % WORDS_PER_BRANCH == 0 && found != 0) {
                leavesRead -= (after - word) * (Long.SIZE / width);
                break;
            }
            found |= Bits.atLeast(words.leafWord(0, word) ^ side(1), goal, fieldTops);
        }
        return found;
    }

    private long bestLeaf(long start) {
        long side = side(1);
        long best = 0;
        long word = 0;
        for (long bit = start; bit != start + runBits; bit += width) {
            if (bit == start || (bit & 63) == 0) {
                word = words.leafWord(0, bit >>> 6) ^ side;
            }
            best = Bits.maxCode(best, word >>> bit & maxCode, width);
        }
        return best;
    }

    private long side(int height) {
        return -(secondMoves >>> height & 1);
    }
}
