package dev.treesolve.io.text.lexer;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.input.XmlStreamReaderException;

/** Turns bytes into text: UTF-8, or what a byte-order mark names. A byte that does not fit becomes U+FFFD. */
public final class Decoding {
    public static final char LOST = '\uFFFD';

    private Decoding() {}

    /** Waits for the first twenty bytes or so, and therefore does not suit a pipe whose sender awaits an answer. */
    public static Reader reader(InputStream in, String name) throws IOException {
        try {
            return XmlStreamReader.builder().setInputStream(in).get();
        } catch (UnsupportedEncodingException | XmlStreamReaderException badProlog) {
            throw new Place(name, 1, 1).unexpected("XML", "a tree" + Hints.EXAMPLE);
        }
    }
}
