package dev.treesolve.io.text;

import dev.treesolve.game.GraphGameException;
import dev.treesolve.io.efg.EfgParser;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Source;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.io.text.notation.AdjacencyParser;
import dev.treesolve.io.text.notation.FlatList;
import dev.treesolve.io.text.notation.NotationParser;
import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.io.text.notation.Separators;
import dev.treesolve.io.text.notation.Vocabulary;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.input.XmlStreamReaderException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Reads a tree in any text format and encoding, both recognised by content.
 *
 * <p>A text whose nodes name each other is an adjacency list, and any other is the notation. One that has two sensible
 * readings is refused, unless its form is {@link Form#PLAIN}.
 *
 * <p>Threading: calls share nothing. Each reader and writer below this package serves one call, on one thread.
 */
public final class TextFormats {
    private final Recording text;
    private final String name;
    private final Reading reading;
    private final Consumer<String> warnings;
    private @Nullable NotationParser notation;

    private TextFormats(Recording text, String name, Reading reading, Consumer<String> warnings) {
        this.text = text;
        this.name = name;
        this.reading = reading;
        this.warnings = warnings;
    }

    /**
     * Reads a stream once, to its end, and leaves it open. The stream needs no buffer.
     *
     * @param sourceName what messages call the stream
     * @param warnings hears what was assumed, but only once the text has been read, since an error makes that moot
     * @throws InvalidInputException if the text is not a game of perfect information,
     *     has two sensible readings, or contradicts {@code reading}
     * @throws IOException only if {@code in} does
     */
    public static Tree read(InputStream in, String sourceName, Reading reading, Consumer<String> warnings)
            throws IOException {
        List<String> assumed = new ArrayList<>();
        Tree tree = new TextFormats(new Recording(decode(in, sourceName)), sourceName, reading, assumed::add).read();
        assumed.forEach(warnings);
        return tree;
    }

    /** Synchronized because SLF4J complains of any thread that logs while another is still starting it. */
    public static synchronized void log(String warning) {
        // Fetched this late because starting a logging backend takes longer than reading most files.
        LoggerFactory.getLogger(TextFormats.class).warn("{}", warning);
    }

    /** Gives UTF-8, or what a byte-order mark names. A byte that does not fit becomes U+FFFD. */
    private static Reader decode(InputStream in, String name) throws IOException {
        try {
            return XmlStreamReader.builder().setInputStream(in).get();
        } catch (UnsupportedEncodingException | XmlStreamReaderException badProlog) {
            throw new Place(name, 1, 1).unexpected("XML", "a tree" + Wording.EXAMPLE);
        }
    }

    private Tree read() throws IOException {
        Lexer lexer = lexer();
        if (lexer.atWord("efg")) {
            return readEfg(lexer);
        }
        Place start = lexer.place();
        Tree tree;
        try {
            tree = readNotationOrGraph(lexer);
        } catch (InvalidInputException refusal) {
            if (refusal instanceof GraphGameException && !reading.isPlain()) {
                Separators.check(text.head(), name);
            }
            // Which fault a parser meets first depends on the order of the keys, and mending it would not help.
            boolean readsChance = notation != null && notation.hasChance();
            throw !readsChance && !reading.isPlain() && Vocabulary.speaksOfChance(text.head())
                    ? Vocabulary.chance(start)
                    : refusal;
        }
        if (!reading.isPlain()) {
            Separators.check(text.head(), name);
        }
        return reading.branching().isEmpty()
                ? tree
                : FlatList.regroup(tree, reading.branching().getAsInt(), start);
    }

    private Tree readEfg(Lexer lexer) throws IOException {
        if (reading.rootMover() != null) {
            throw lexer.place()
                    .unexpected("an .efg file, which names its movers", "a bracket or JSON tree with --root");
        }
        reading.requireNoSettings(name);
        text.stop();
        return new EfgParser(lexer, warnings).parse();
    }

    private Tree readNotationOrGraph(Lexer lexer) throws IOException {
        if (reading.form() == Form.ADJACENCY) {
            text.stop();
            AdjacencyParser graph = new AdjacencyParser(lexer, reading);
            graph.read();
            return graph.finish(warnings);
        }
        boolean isBareList = lexer.token().opensList() && !lexer.isBefore('{');
        if (isBareList
                || (lexer.atWord("chance") && (lexer.isBefore('[') || lexer.isBefore('(')))
                || lexer.at(Token.END)
                || reading.form() == Form.WRAPPED
                || reading.branching().isPresent()) {
            text.stop();
            return readNotation(lexer);
        }
        return readEither(lexer);
    }

    /** Nodes that name each other make a graph, unless the text is to be taken literally and fits the notation. */
    private Tree readEither(Lexer lexer) throws IOException {
        Place start = lexer.place();
        AdjacencyParser graph = new AdjacencyParser(lexer, reading);
        if (graph.attempt(text::isFull) && !reading.isPlain()) {
            return graph.finish(warnings);
        }
        try {
            if (!text.rewind() || (text.isFull() && graph.hasNumberedNodes() && !reading.isPlain())) {
                throw start.ambiguous(
                        "a long text that may list nodes", "--form adjacency if it does", "as it is nested");
            }
            text.stop();
            return readNotation(lexer());
        } catch (InvalidInputException refusal) {
            if (graph.isLikely()) {
                return graph.finish(warnings);
            }
            throw refusal;
        }
    }

    private Tree readNotation(Lexer lexer) throws IOException {
        notation = new NotationParser(lexer, reading);
        return notation.parse(warnings);
    }

    private Lexer lexer() throws IOException {
        return new Lexer(new Source(text, name, reading.isPlain()));
    }
}
