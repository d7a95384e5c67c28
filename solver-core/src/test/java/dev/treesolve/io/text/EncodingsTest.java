package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.gzip;
import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.refusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.io.TreeFiles;
import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.tree.Tree;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
    private static final String TEXT = "# café\n[“é😀”,\u00A0−1\u00A0, 2]\n";
    private static final String OUTLINE = "é😀:max(-1 2)";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void readsAByteOrderMarkPlainOrGzipped(String charset) throws IOException {
        byte[] bytes = ("\uFEFF" + TEXT).getBytes(Charset.forName(charset));

        assertThat(outline(read(bytes))).isEqualTo(OUTLINE);
        assertThat(outline(read(gzip(bytes)))).isEqualTo(OUTLINE);
        assertThat(refusal("\uFEFF?".getBytes(Charset.forName(charset)))).startsWith("in:1:1: ");
    }

    @Test
    void onlyUtf8NeedsNoByteOrderMark() throws IOException {
        assertThat(outline(read(TEXT))).isEqualTo(OUTLINE);
        assertThat(refusal(TEXT.getBytes(StandardCharsets.UTF_16LE))).contains("without a byte-order mark");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ['Café', 1, 2] # é           | Caf?:max(1 2)
            {'é': 1, 'è': 2}             | max(?:1 ?:2)
            S: [P, Élan]~P: [Élan]~Élan = 2 | S:max(P:min(?lan:2) ?lan:2)
            """)
    void windows1252LosesOnlyItsAccents(String text, String outline) throws IOException {
        assertThat(outline(read(windows1252(text)))).isEqualTo(outline.replace('?', '\uFFFD'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S: [Müller, Möller]~Müller = 1~Möller = 5",
                "S: [Müller, Möller]~Müller = 1",
                "S -> Müller~S -> P~P -> Möller~Müller -> 1~Möller -> 5",
                "[–1, 2]"
            })
    void whatLostAccentsWouldChangeIsRefused(String text) {
        assertThat(refusal(windows1252(text))).contains("save it as UTF-8");
    }

    private static byte[] windows1252(String text) {
        return text.replace('~', '\n').getBytes(Charset.forName("windows-1252"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countsEachKindOfLineEndOnce(String end) {
        assertThat(refusal("# remark" + end + "[1," + end + end + "  ?]")).startsWith("in:4:3: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void readsASlowPipeAndLeavesItOpen(String charset) throws IOException {
        byte[] bytes = ("[" + TEXT.repeat(3000) + "]").getBytes(Charset.forName(charset));
        ByteArrayOutputStream twoMembers = new ByteArrayOutputStream();
        twoMembers.write(gzip(Arrays.copyOf(bytes, 1001)));
        twoMembers.write(gzip(Arrays.copyOfRange(bytes, 1001, bytes.length)));

        for (byte[] content : List.of(bytes, twoMembers.toByteArray())) {
            Tree tree = TreeFiles.read(new SlowPipe(content), "in", Reading.DEFAULT);
            assertThat(outline(tree))
                    .isEqualTo("max(" + " é😀:min(-1 2)".repeat(3000).strip() + ")");
        }
    }

    @Test
    void refusesGzipCutShortAnywhere() throws IOException {
        byte[] whole = gzip(TEXT.getBytes(UTF_8));

        for (int length = 2; length < whole.length; length++) {
            assertThat(refusal(Arrays.copyOf(whole, length))).contains("gzip", "truncated");
        }
    }

    @Test
    void refusesGzipWithAWrongChecksum() throws IOException {
        byte[] bytes = gzip(("[" + "1, ".repeat(5000) + "]").getBytes(UTF_8));
        bytes[bytes.length - 5] ^= 1;

        assertThat(refusal(bytes)).contains("gzip data is damaged");
    }

    @Test
    void saysWhatABinaryFileLooksLike() {
        assertThat(refusal("PK\3\4\24\0\0\0")).contains("binary file");
        assertThat(refusal("\177ELF\2\1\1\0\0\0")).contains("binary file");
        assertThat(refusal("\1\2\3")).contains("<U+0001>");
    }

    @Test
    void passesOnAFailureToRead() {
        IOException failure = new IOException("the disk is gone");
        InputStream failing = new BrokenInputStream(() -> failure);

        assertThatThrownBy(() -> TreeFiles.read(failing, "in", Reading.DEFAULT)).isSameAs(failure);
    }

    private static final class SlowPipe extends FilterInputStream {
        SlowPipe(byte[] content) {
            super(new ByteArrayInputStream(content));
        }

        @Override
        public int available() {
            return 0;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            return in.read(target, offset, Math.min(length, 1));
        }

        @Override
        public void close() {
            throw new AssertionError("the stream is the caller's to close");
        }
    }
}
