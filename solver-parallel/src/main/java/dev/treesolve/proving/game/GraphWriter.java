package dev.treesolve.proving.game;

import dev.treesolve.array.Workers;
import dev.treesolve.game.GameException;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proving.MoveBits;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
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

    private final MoveBits bits = new MoveBits();
    private final Deque<Position> line = new ArrayDeque<>();
    private int shared;
    private long positions;
    private long leaves;

    GraphWriter(Position start, Workers workers) {
        visit(start);
        while (!line.isEmpty()) {
            workers.checkRunning();
            Position last = line.element();
            if (last.nextToWrite < last.next.length) {
                visit(last.next[last.nextToWrite++]);
            } else {
                line.pop().nextToWrite = Position.WRITTEN;
                addLeaves(last.leaves);
            }
        }
    }

    Certificate.Size size() {
        return new Certificate.Size(leaves, OptionalLong.of(positions));
    }

    void writeTo(BodyWriter out, long bound) throws IOException {
        out.word(bits.length());
        out.word(bound);
        bits.finish(out);
    }

    private void visit(Position position) {
        if (position.next.length == 0) {
            bits.append(ENDS_AT_ONCE, position == Position.OVER ? 0 : 1);
            addLeaves(1);
        } else if (position.nextToWrite == 0) {
            bits.append(position.isShared ? SHARED : NEW, position.isShared ? 3 : 2);
            if (position.move != Position.OPPONENTS) {
                bits.add(position.move, position.moveCount);
            }
            position.sharedBefore = position.isShared ? shared++ : shared;
            line.push(position);
            positions++;
        } else if (position.nextToWrite == Position.WRITTEN) {
            int back = shared - position.sharedBefore;
            int length = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(back);
            bits.append(EARLIER, 3);
            bits.append(length, LENGTH_BITS);
            bits.append(back - Integer.highestOneBit(back), length);
            addLeaves(position.leaves);
        } else {
            throw new GameException(
                    "the game loops, and so does the strategy that the search found; a proof needs every line to end",
                    null);
        }
    }

    private void addLeaves(long more) {
        Position parent = line.peek();
        if (parent == null) {
            leaves = more;
        } else {
            parent.leaves = parent.leaves + more < 0 ? Long.MAX_VALUE : parent.leaves + more;
        }
    }
}
