package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Lines;
import java.util.Iterator;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/**
 * Hands out the lines of a list so that one which fills the heap takes no other down with it. The JVM throws its
 * {@link OutOfMemoryError} at whichever thread asks for memory next, and not at the one that took it all.
 *
 * <p>Threading: one thread at a time takes a line. Any thread may run or end one.
 */
final class HeapGuard implements Iterator<Lines.Line> {
    /** The tree of a longer line may be large, so nothing else is read, solved or printed beside it. */
    private static final int MOST_SHARING_LENGTH = 1 << 18;

    private static final int ALL_TURNS = 1 << 16;

    private final Iterator<Lines.Line> lines;

    /** A line holds one turn, or all of them, from before it is read until it is printed. */
    private final Semaphore turns = new Semaphore(ALL_TURNS);

    private final ReadWriteLock heap = new ReentrantReadWriteLock();

    HeapGuard(Lines lines) {
        this.lines = lines.stream().iterator();
    }

    @Override
    public boolean hasNext() {
        take(1);
        return lines.hasNext();
    }

    @Override
    public Lines.Line next() {
        Lines.Line line = lines.next();
        take(turnsOf(line) - 1);
        return line;
    }

    /** Runs a line's work, and again alone if it ran out of memory beside others. If it still does, the line is to blame. */
    <T> T run(Lines.Line line, Supplier<T> work) {
        if (turnsOf(line) == 1) {
            try {
                return holding(heap.readLock(), work);
            } catch (OutOfMemoryError perhapsAnothers) {
                // It is tried again below.
            }
        }
        return holding(heap.writeLock(), work);
    }

    /** Says that a line has been printed. */
    void end(Lines.Line line) {
        turns.release(turnsOf(line));
    }

    private void take(int count) {
        try {
            turns.acquire(count);
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the list has ended");
        }
    }

    private static int turnsOf(Lines.Line line) {
        return line.raw().length() > MOST_SHARING_LENGTH ? ALL_TURNS : 1;
    }

    private static <T> T holding(Lock lock, Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
