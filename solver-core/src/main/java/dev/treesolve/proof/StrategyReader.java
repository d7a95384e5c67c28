package dev.treesolve.proof;

import dev.treesolve.array.bits.Words;

/**
 * Reads the bits of one strategy, in the order of a walk that goes through the opponent's moves from first to last. A
 * tree's strategy is just its player's moves. A game's also has an {@link Entry} for each unfinished position.
 */
final class StrategyReader {
    /** What is said of a position. Each is written as so many ones as come before it here, and then, if not last, a 0. */
    enum Entry {
        /** The strategy's player has a move that ends the game well enough. */
        ENDS_AT_ONCE,

        /** The position is played out from here. If it is the player's, their move follows. */
        NEW,

        /** The same, and later entries refer to it. */
        SHARED,

        /** It is an earlier shared position, and how far back follows. */
        EARLIER
    }

    /** The strategy is at fault, at the position that the walk has reached. */
    static final class Flaw extends Exception {
        private static final long serialVersionUID = 1L;

        Flaw(String fault) {
            super(fault, null, false, false);
        }
    }

    private static final int LENGTH_BITS = 5;

    long position;
    private final Words bits;
    private final long end;
    private final String otherSubject;

    /** @param otherSubject what a strategy that has too few moves, or too many, is probably for */
    StrategyReader(ProofFile.Strategy strategy, String otherSubject) {
        this.bits = strategy.bits();
        this.position = strategy.start();
        this.end = strategy.end();
        this.otherSubject = otherSubject;
    }

    Entry entry() throws Flaw {
        if (read(1) == 0) {
            return Entry.ENDS_AT_ONCE;
        }
        if (read(1) == 0) {
            return Entry.NEW;
        }
        return read(1) == 0 ? Entry.SHARED : Entry.EARLIER;
    }

    /** Reads a move, which takes as few bits as so many choices need. */
    int move(int count) throws Flaw {
        long move = read(Integer.SIZE - Integer.numberOfLeadingZeros(count - 1));
        if (move >= count) {
            throw new Flaw("plays move " + (move + 1) + ", but there are only " + count);
        }
        return (int) move;
    }

    /** Returns the number of one of the shared positions, given how many there have been. */
    int earlier(int shared) throws Flaw {
        int length = (int) read(LENGTH_BITS);
        long back = 1L << length | read(length);
        if (back > shared) {
            throw new Flaw("refers to a position that it does not have");
        }
        return (int) (shared - back);
    }

    void expectEnd() throws Flaw {
        if (position < end) {
            throw new Flaw("has moves left over, so it is for " + otherSubject);
        }
    }

    private long read(int width) throws Flaw {
        if (position + width > end) {
            throw new Flaw("has no move here, so it is for " + otherSubject);
        }
        position += width;
        return width == 0 ? 0 : bits.bits(position - width, width);
    }
}
