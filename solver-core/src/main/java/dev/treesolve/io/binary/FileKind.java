package dev.treesolve.io.binary;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What a binary file holds. All kinds share one envelope, little-endian throughout:
 *
 * <pre>
 * header      magic: 8 bytes | kind: 4 letters | version: 4 bytes
 * body        64-bit words
 * checksums   the CRC-32C of each 16 KiB block of the body: 4 bytes each
 * footer      words in the body: 8 | CRC-32C of header, checksums and that count: 4 | "DONE"
 * </pre>
 */
public enum FileKind {
    TREE("TREE", "tree", 1),
    PROOF("PROF", "proof", 2),
    THRESHOLD_PROOF("THRS", "threshold proof", 2),
    GAME_PROOF("GPRF", "game's proof", 1),
    CHECKPOINT("CKPT", "checkpoint", 3),
    TABLE("TABL", "table", 1);

    /** Starts with a byte that no text has, and holds a line end, so that a transfer as text shows. */
    static final long MAGIC = 0x0A45564C4F535489L;

    static final int END_MARK = tag("DONE");
    static final int HEADER_BYTES = 16;
    static final int FOOTER_BYTES = 16;

    final int tag;
    final String noun;

    /** The newest version that is written and can be read. */
    final int version;

    FileKind(String letters, String noun, int version) {
        this.tag = tag(letters);
        this.noun = noun;
        this.version = version;
    }

    /** Returns whether a file's first bytes are those of a binary file of ours, perhaps cut short or damaged. */
    public static boolean startsLikeOne(ByteBuffer start) {
        int matches = 0;
        for (int index = 0; index < Math.min(start.limit(), Long.BYTES); index++) {
            matches += start.get(index) == (byte) (MAGIC >>> (8 * index)) ? 1 : 0;
        }
        return start.limit() < Long.BYTES ? matches > 0 && matches == start.limit() : matches >= Long.BYTES - 1;
    }

    /** Returns whether a file has our footer. No text has the zeros that a count of words does. */
    public static boolean endsLikeOne(FileChannel file) throws IOException {
        if (file.size() < HEADER_BYTES + FOOTER_BYTES) {
            return false;
        }
        ByteBuffer footer = buffer(FOOTER_BYTES);
        file.read(footer, file.size() - FOOTER_BYTES);
        return footer.getInt(12) == END_MARK && footer.getShort(6) == 0;
    }

    /** Returns whether a file's header names this kind. Only opening the file checks it. */
    public boolean isKindOf(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return buffer(HEADER_BYTES).put(in.readNBytes(HEADER_BYTES)).getInt(Long.BYTES) == tag;
        }
    }

    static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int tag(String letters) {
        return buffer(4).put(letters.getBytes(StandardCharsets.US_ASCII)).getInt(0);
    }
}
