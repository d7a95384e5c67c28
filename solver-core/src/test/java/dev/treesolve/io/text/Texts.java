package dev.treesolve.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.treesolve.array.Walk;
import dev.treesolve.io.TreeFiles;
import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Reads texts, and describes the resulting trees in ways that owe nothing to the writers. */
final class Texts {
    static final String EFG_HEADER = "EFG 2 R \"\" { \"A\" \"B\" }\n";

    static final Reading PLAIN = new Reading(null, OptionalInt.empty(), Form.PLAIN, null);

    private Texts() {}

    static Tree read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    static Tree read(byte[] bytes) throws IOException {
        return read(bytes, null);
    }

    static Tree read(byte[] bytes, @Nullable Player rootMover) throws IOException {
        Reading reading = new Reading(rootMover, OptionalInt.empty(), null, null);
        InputStream in = new ByteArrayInputStream(bytes);
        boolean isGzip = bytes.length > 0 && bytes[0] == 0x1F;
        return isGzip ? TreeFiles.read(in, "in", reading) : TextFormats.read(in, "in", reading, warning -> {});
    }

    static Tree read(String text, Reading reading, List<String> warnings) throws IOException {
        return TextFormats.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "in", reading, warnings::add);
    }

    static Tree readPlain(String text) throws IOException {
        return read(text, PLAIN, new ArrayList<>());
    }

    static String value(Tree tree) {
        return minimax(tree, tree.root()).toString();
    }

    static String refusal(String text) {
        return refusal(text.getBytes(UTF_8));
    }

    static String refusal(byte[] bytes) {
        InvalidInputException refusal = catchThrowableOfType(
                InvalidInputException.class, () -> read(bytes).scale());
        assertThat(refusal).as("the refusal").isNotNull();
        assertThat(refusal.getMessage()).matches("in:\\d+:\\d+: .+, expected .+|in: the gzip data .+");
        return refusal.getMessage();
    }

    static List<String> warnings(byte[] bytes) throws IOException {
        List<String> warnings = new ArrayList<>();
        TextFormats.read(new ByteArrayInputStream(bytes), "in", Reading.DEFAULT, warnings::add);
        return warnings;
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    /** Describes a shallow tree in full, such as {@code A:max(3 min(H:1/2 -inf))} or {@code max(win draw)}. */
    static String outline(Tree tree) {
        return outline(tree, tree.root());
    }

    private static String outline(Tree tree, long node) {
        String label = tree.label(node) == null ? "" : tree.label(node) + ":";
        if (tree.childCount(node) == 0) {
            long rank = tree.rank(node);
            boolean isScore = tree.scale().kind() == Scale.Kind.SCORE;
            return label
                    + (isScore
                            ? tree.scale().value(rank)
                            : List.of("loss", "draw", "win").get((int) rank + 1));
        }
        StringJoiner children = new StringJoiner(" ", tree.mover(node) == Player.FIRST ? "max(" : "min(", ")");
        for (int move = 0; move < tree.childCount(node); move++) {
            children.add(outline(tree, tree.child(node, move)));
        }
        return label + children;
    }

    static Value minimax(Tree tree, long node) {
        if (tree.childCount(node) == 0) {
            return tree.scale().value(tree.rank(node));
        }
        List<Value> values = IntStream.range(0, tree.childCount(node))
                .mapToObj(move -> minimax(tree, tree.child(node, move)))
                .toList();
        return tree.mover(node) == Player.FIRST ? Collections.max(values) : Collections.min(values);
    }

    static long nodeCount(Tree tree) {
        long nodes = 0;
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            nodes++;
        }
        return nodes;
    }
}
