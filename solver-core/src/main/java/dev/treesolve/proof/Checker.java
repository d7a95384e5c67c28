package dev.treesolve.proof;

import dev.treesolve.array.bits.PackedList;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Follows the bits of one strategy, in the order of a walk that goes through the opponent's moves from first to last. A
 * tree's strategy is just its player's moves. A game's also has an {@link Entry} for each unfinished position. Subclasses
 * make the walk, on a tree or by a game's rules.
 */
abstract class Checker {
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

    static final String CANNOT_END = "says that it can end the game here, but cannot";

    private static final int LENGTH_BITS = 5;

    /** Where reading goes on, and how many shared positions come before there, once the position at a depth is done. */
    private record Resumption(int depth, long position, int sharedRead) {}

    final Player player;
    private final ProofFile.Strategy strategy;
    private final String otherSubject;
    private final Deque<Resumption> resumptions = new ArrayDeque<>();

    /** By shared position: the bit after its entry. */
    final PackedList sharedStarts = new PackedList();

    private long position;
    private int sharedRead;

    /** @param otherSubject what a strategy that has too few moves, or too many, is probably for */
    Checker(ProofFile.Strategy strategy, String otherSubject) {
        this.player = strategy.player();
        this.strategy = strategy;
        this.position = strategy.start();
        this.otherSubject = otherSubject;
    }

    /** Plays the strategy against every reply, and returns its size. */
    abstract Certificate.Size check() throws WrongProofException;

    /** Returns what to throw if the strategy is at fault where the walk now is. */
    abstract WrongProofException flaw(String fault);

    final boolean keepsPromise(Value end) {
        int lead = player == Player.FIRST
                ? end.compareTo(strategy.bound())
                : strategy.bound().compareTo(end);
        return strategy.isStrict() ? lead > 0 : lead >= 0;
    }

    /** @param end describes an end of play that does not keep the promise */
    final WrongProofException brokenPromise(String end) {
        String claim = player == Player.FIRST ? "at least" : strategy.isStrict() ? "less than" : "at most";
        return flaw("reaches " + end + ", but claims " + claim + " " + strategy.bound());
    }

    /** Reads a move, which takes as few bits as so many choices need. */
    final int readMove(int count) throws WrongProofException {
        long move = read(Integer.SIZE - Integer.numberOfLeadingZeros(count - 1));
        if (move >= count) {
            throw flaw("plays move " + (move + 1) + ", but there are only " + count);
        }
        return (int) move;
    }

    final Entry readEntry() throws WrongProofException {
        if (read(1) == 0) {
            return Entry.ENDS_AT_ONCE;
        }
        if (read(1) == 0) {
            return Entry.NEW;
        }
        if (read(1) == 0) {
            if (sharedRead++ == sharedStarts.size()) {
                sharedStarts.add(position);
            }
            return Entry.SHARED;
        }
        return Entry.EARLIER;
    }

    /** Reads the rest of an {@link Entry#EARLIER}, and returns the number of the shared position that it means. */
    final int readEarlier() throws WrongProofException {
        int length = (int) read(LENGTH_BITS);
        long back = 1L << length | read(length);
        if (back > sharedRead) {
            throw flaw("refers to a position that it does not have");
        }
        return (int) (sharedRead - back);
    }

    /** Goes back to a shared position's bits, until the walk {@linkplain #resumeAfter leaves} the position at this depth. */
    final void readAgain(int earlier, int depth) {
        resumptions.push(new Resumption(depth, position, sharedRead));
        position = sharedStarts.get(earlier);
        sharedRead = earlier + 1;
    }

    final boolean isReadingAgain() {
        return !resumptions.isEmpty();
    }

    /** Hears that the position at a depth is done, and returns whether it was one whose bits were read again. */
    final boolean resumeAfter(int depth) {
        if (resumptions.isEmpty() || resumptions.element().depth != depth) {
            return false;
        }
        Resumption resumption = resumptions.pop();
        position = resumption.position;
        sharedRead = resumption.sharedRead;
        return true;
    }

    final void expectEnd() throws WrongProofException {
        if (position < strategy.end()) {
            throw flaw("has moves left over, so it is for " + otherSubject);
        }
    }

    private long read(int width) throws WrongProofException {
        if (position + width > strategy.end()) {
            throw flaw("has no move here, so it is for " + otherSubject);
        }
        position += width;
        return width == 0 ? 0 : strategy.bits().bits(position - width, width);
    }
}
