package dev.treesolve.io.binary;

import dev.treesolve.array.bits.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The blocks that a thread last read from any file. A pass over a file reads several with each system call, and takes
 * its words straight from here, where they are still in the processor's cache.
 *
 * <p>Threading: each thread has two of its own, so that it can read two arrays side by side.
 */
final class BlockWindow {
    static final int MAX_BLOCKS = 8;

    private static final int BLOCK_BYTES = Words.PAGE_WORDS * Long.BYTES;
    private static final ThreadLocal<BlockWindow[]> LATEST_FIRST =
            ThreadLocal.withInitial(() -> new BlockWindow[] {new BlockWindow(), new BlockWindow()});

    private final ByteBuffer bytes = ByteBuffer.allocateDirect(MAX_BLOCKS * BLOCK_BYTES);
    private final CRC32C checksum = new CRC32C();
    private final boolean[] checked = new boolean[MAX_BLOCKS];
    private @Nullable OpenFile file;
    private int firstBlock;

    private BlockWindow() {}

    /** Returns this thread's window that holds a block, or else the one that it has not used for longer. */
    static BlockWindow forBlock(OpenFile file, int block) {
        BlockWindow[] windows = LATEST_FIRST.get();
        BlockWindow latest = windows[0];
        if (!latest.holds(file, block)) {
            windows[0] = windows[1];
            windows[1] = latest;
        }
        return windows[0];
    }

    static void clearThisThreads() {
        for (BlockWindow window : LATEST_FIRST.get()) {
            window.clear();
        }
    }

    boolean holds(OpenFile wanted, int block) {
        return wanted == file && block >= firstBlock && (long) (block - firstBlock) * BLOCK_BYTES < bytes.limit();
    }

    void fill(OpenFile source, int block, long start, int length) throws IOException {
        file = null;
        source.read(start, bytes.clear().limit(length));
        Arrays.fill(checked, false);
        firstBlock = block;
        file = source;
    }

    /** Returns the words of a block that is held, or null if they do not have the checksum expected. */
    @Nullable
    LongBuffer words(int block, int expected) {
        int slot = block - firstBlock;
        ByteBuffer slice = bytes.slice(slot * BLOCK_BYTES, Math.min(BLOCK_BYTES, bytes.limit() - slot * BLOCK_BYTES));
        LongBuffer words = slice.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
        if (!checked[slot]) {
            checksum.reset();
            checksum.update(slice);
            checked[slot] = (int) checksum.getValue() == expected;
        }
        return checked[slot] ? words : null;
    }

    void clear() {
        file = null;
    }
}
