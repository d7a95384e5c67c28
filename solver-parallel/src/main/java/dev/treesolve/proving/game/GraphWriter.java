package dev.treesolve.proving.game;

import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.game.GameException;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proving.MoveBits;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.OptionalLong;

/**
 * Turns a strategy's graph into the bits of a proof, which {@code docs/formats.md} lays out.
 *
 * <p>Threading: for the thread that waits for the job.
 */
final class GraphWriter {
    // An entry's first bits, from the lowest up.
    private static final int ENDS_AT_ONCE = 0b0;
    private static final int NEW = 0b01;
    private static final int SHARED = 0b011;
    private static final int EARLIER = 0b111;

    private static final int LENGTH_BITS = 5;

    /** A position that has been written, or is being. */
    private static final class Written {
        final Position position;
        final int sharedBefore;
        int next;
        long leaves;

        Written(Position position, int sharedBefore) {
            this.position = position;
            this.sharedBefore = sharedBefore;
        }
    }

    private final MoveBits bits = new MoveBits();
    private final IdentityHashMap<Position, Written> shared = new IdentityHashMap<>();
    private final Deque<Written> line = new ArrayDeque<>();
    private final Written whole = new Written(new Position(), 0);
    private long positions;

    GraphWriter(Position start, Workers workers) {
        whole.position.next = new Position[] {start};
        line.push(whole);
        while (!line.isEmpty()) {
            workers.checkRunning();
            Written last = line.element();
            if (last.next < last.position.next.length) {
                visit(last.position.next[last.next++]);
            } else {
                line.pop().next = -1;
                addLeaves(last.leaves);
            }
        }
    }

    Certificate.Size size() {
        return new Certificate.Size(whole.leaves, OptionalLong.of(positions));
    }

    void writeTo(BodyWriter out, long bound) throws IOException {
        out.word(bits.length());
        out.word(bound);
        for (long word = 0; word < Bits.wordsFor(bits.length()); word++) {
            out.word(bits.word(word));
        }
    }

    private void visit(Position position) {
        if (position.next.length == 0) {
            bits.append(ENDS_AT_ONCE, position == Position.OVER ? 0 : 1);
            addLeaves(1);
            return;
        }
        Written earlier = position.isShared ? shared.get(position) : null;
        if (earlier != null) {
            refer(earlier);
            return;
        }
        Written written = new Written(position, shared.size());
        if (position.isShared) {
            shared.put(position, written);
        }
        bits.append(position.isShared ? SHARED : NEW, position.isShared ? 3 : 2);
        if (position.move != Position.OPPONENTS) {
            bits.add(position.move, position.moveCount);
        }
        line.push(written);
        positions++;
    }

    private void refer(Written earlier) {
        if (earlier.next >= 0) {
            throw new GameException(
                    "the game loops, and so does the strategy that the search found; a proof needs every line to end",
                    null);
        }
        int back = shared.size() - earlier.sharedBefore;
        int length = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(back);
        bits.append(EARLIER, 3);
        bits.append(length, LENGTH_BITS);
        bits.append(back - Integer.highestOneBit(back), length);
        addLeaves(earlier.leaves);
    }

    private void addLeaves(long leaves) {
        Written parent = line.peek();
        if (parent != null) {
            parent.leaves = parent.leaves + leaves < 0 ? Long.MAX_VALUE : parent.leaves + leaves;
        }
    }
}
