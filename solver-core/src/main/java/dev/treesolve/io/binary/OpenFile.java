package dev.treesolve.io.binary;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * A file that many jobs read by position. Interrupting one reader of a {@code FileChannel} would close it for all the
 * others. An asynchronous channel ignores interrupts, so this uses one, and waits for each read.
 *
 * <p>Threading: thread-safe.
 */
final class OpenFile implements Closeable {
    /**
     * Handing a read to another thread would take longer than the read. The JDK advises against such an executor since
     * completion handlers could nest without end, but we use none.
     */
    private static final ExecutorService ON_THE_CALLER =
            new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new SynchronousQueue<>()) {
                @Override
                public void execute(Runnable read) {
                    read.run();
                }
            };

    private final AsynchronousFileChannel channel;

    OpenFile(Path file) throws IOException {
        this.channel = AsynchronousFileChannel.open(file, Set.of(StandardOpenOption.READ), ON_THE_CALLER);
    }

    long size() throws IOException {
        return channel.size();
    }

    ByteBuffer read(long start, int bytes) throws IOException {
        return read(start, FileKind.buffer(bytes));
    }

    /** Fills a buffer from position 0 to its limit, and returns it ready to be read. */
    ByteBuffer read(long start, ByteBuffer buffer) throws IOException {
        while (buffer.hasRemaining()) {
            if (await(channel.read(buffer, start + buffer.position())) < 0) {
                throw new EOFException("the file shrank while it was read");
            }
        }
        return buffer.flip();
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException ignored) {
            // Nothing was written, so nothing is lost.
        }
    }

    private static int await(Future<Integer> read) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return read.get();
                } catch (InterruptedException e) {
                    interrupted = true;
                } catch (ExecutionException e) {
                    throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
