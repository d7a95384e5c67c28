package dev.treesolve.io.gtree;

import dev.treesolve.array.Labels;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Labels in a file: the distinct texts, and then each node's text by number from 1, or 0 for none. */
final class LabelCodec {
    private LabelCodec() {}

    static void write(Labels labels, BodyWriter out) throws IOException {
        out.word(labels.texts().size());
        for (String text : labels.texts()) {
            out.text(text);
        }
        out.word(labels.end());
        int width = Bits.widthFor(labels.texts().size());
        for (long node = 0; node < labels.end(); ) {
            long word = 0;
            for (int shift = 0; shift < Long.SIZE; shift += width) {
                word |= (long) labels.number(node++) << shift;
            }
            out.word(word);
        }
    }

    static Labels read(BodyReader in, long nodes) {
        List<String> texts = new ArrayList<>();
        for (long left = in.word("number of labels", 0, in.remaining()); left > 0; left--) {
            texts.add(in.text());
        }
        long end = in.word("number of labelled nodes", 0, nodes);
        int width = Bits.widthFor(texts.size());
        Labels labels = new Labels();
        for (long node = 0; node < end; ) {
            long word = in.word();
            for (int shift = 0; shift < Long.SIZE && node < end; shift += width, node++) {
                long number = word >>> shift & Bits.lowest(width);
                if (number > texts.size()) {
                    throw in.damage("node " + node + " has a label that does not exist");
                }
                if (number > 0) {
                    labels.set(node, texts.get((int) number - 1));
                }
            }
        }
        return labels;
    }
}
