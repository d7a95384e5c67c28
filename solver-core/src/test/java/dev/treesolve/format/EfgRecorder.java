package dev.treesolve.format;

import static dev.treesolve.format.Texts.warnings;

import dev.treesolve.format.efg.EfgListener;
import dev.treesolve.format.efg.EfgParser;
import dev.treesolve.format.text.Decoding;
import dev.treesolve.format.text.Lexer;
import dev.treesolve.format.text.Place;
import dev.treesolve.format.text.Source;
import dev.treesolve.format.text.Warnings;
import dev.treesolve.tree.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A listener that takes every game, and writes down what it hears. */
final class EfgRecorder implements EfgListener {
    private final List<String> heard = new ArrayList<>();

    static List<String> parse(byte[] file, Warnings warnings) throws IOException {
        EfgRecorder recorder = new EfgRecorder();
        EfgParser.parse(
                new Lexer(new Source(Decoding.reader(new ByteArrayInputStream(file), "in"), "in", false)),
                recorder,
                warnings);
        return recorder.heard;
    }

    @Override
    public void players(int count, Place place) {
        heard.add(count + " players");
    }

    @Override
    public void decision(String label, int player) {
        heard.add(label + ": player " + player);
    }

    @Override
    public void chance(String label, List<Value> probabilities, Place place) {
        heard.add(label + ": chance " + probabilities);
    }

    @Override
    public void leaf(String label, List<Value> payoffs, Place place) {
        heard.add(label + ": leaf " + payoffs);
    }

    @Override
    public void close() {
        heard.add("close");
    }
}
