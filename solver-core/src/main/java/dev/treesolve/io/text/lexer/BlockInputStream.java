package dev.treesolve.io.text.lexer;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is written in terms of blocks, with single bytes derived from them. */
public abstract class BlockInputStream extends InputStream {

    @Override
    public abstract int read(byte[] target, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
