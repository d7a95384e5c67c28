package dev.treesolve.proof;

import dev.treesolve.array.bits.Words;

/**
 * Reads one strategy of a game's proof, as {@code docs/formats.md} lays it out. It has an entry for each unfinished
 * position that a walk meets, going through the opponent's moves from first to last.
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

    StrategyReader(Words bits, long start, long end) {
        this.bits = bits;
        this.position = start;
        this.end = end;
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
            throw new Flaw("has moves left over, so it is for another game or position");
        }
    }

    private long read(int width) throws Flaw {
        if (position + width > end) {
            throw new Flaw("has nothing for this position, so it is for another game or position");
        }
        position += width;
        return width == 0 ? 0 : bits.bits(position - width, width);
    }
}
