package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.warnings;

import dev.treesolve.io.efg.EfgListener;
import dev.treesolve.io.efg.EfgParser;
import dev.treesolve.io.text.lexer.Decoding;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Source;
import dev.treesolve.io.text.lexer.Warnings;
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
