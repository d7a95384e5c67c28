package dev.treesolve.cli.input;

import dev.treesolve.Outputs;
import dev.treesolve.TreeReader;
import dev.treesolve.Trees;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.user.JavaSpec;
import dev.treesolve.cli.user.UserCode;
import dev.treesolve.game.GraphGameException;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Options;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** Opens what a command reads, and holds the options that say how to read it. */
public final class Inputs {
    @Mixin
    public final UserCode userCode = new UserCode();

    @Mixin
    public final ReadingOptions reading = new ReadingOptions();

    private final InputStream in;
    private final Console console;

    public Inputs(InputStream in, Console console) {
        this.in = in;
        this.console = console;
    }

    public Subject subject(String source) throws IOException {
        console.log("opening {}", source);
        try {
            return Subject.of(open(source));
        } catch (GraphGameException graph) {
            return Subject.of(graph.game());
        }
    }

    private Object open(String source) throws IOException {
        if (JavaSpec.isOne(source)) {
            if (reading.anyOption() != null) {
                throw new InvalidInputException(
                        source + ": " + reading.anyOption() + " is for a text, not for a class");
            }
            return userCode.open(JavaSpec.parse(source));
        }
        try {
            return source.equals("-") ? reading.reader().read(in, "stdin") : reading.open(source);
        } catch (InvalidInputException refusal) {
            String hint = source + ": this looks like Java; to compile and run it, write java:" + source;
            throw source.matches(".*\\.java(,.*)?") ? new InvalidInputException(hint) : refusal;
        }
    }

    /** Opens a source before a deadline. A generator or a game opens at once, and so always has bounds to report. */
    public Subject subject(String source, Deadline deadline) throws IOException {
        boolean isRead = source.equals("-") || new File(source).exists() || JavaSpec.isOne(source);
        Subject subject = isRead ? deadline.await(() -> Uncheck.get(() -> subject(source))) : subject(source);
        userCode.enter(source);
        return subject;
    }

    /** Reads the tree, or the generator's spec, on one line of a batch. */
    public Subject subject(Lines.Line line, Options options, Consumer<String> warnings) {
        TreeReader reader = reading.reader();
        // A seed should give the same random order as when the tree is solved alone.
        boolean isShuffled = options.algorithm().orElse(null) == Algorithm.RANDOMIZED;
        try {
            return new Subject.OfTree((isShuffled ? Optional.<Tree>empty() : reader.parseQuickly(line.raw()))
                    .orElseGet(() -> treeOn(line, reader, warnings)));
        } catch (InvalidInputException | UncheckedIOException bad) {
            throw new InvalidInputException(line.placed(String.valueOf(bad.getMessage())));
        }
    }

    /** A line may come from anyone, so it can name no file and run no code. */
    private static Tree treeOn(Lines.Line line, TreeReader reader, Consumer<String> warnings) {
        if (JavaSpec.isOne(line.text())) {
            throw new InvalidInputException("a line may be a tree or a generator's spec, but not a java: source");
        }
        return Trees.namesAGenerator(line.text())
                ? Trees.generate(line.text())
                : reader.parse(line.raw(), line.place(), text -> warnings.accept(line.placed(text)));
    }

    /**
     * Refuses, before any long work, an output that cannot be written, or that is under any name a file that is read.
     *
     * @param inputs sources, files' names, or - for whatever file standard input was redirected from
     */
    public void checkOutput(@Nullable Path output, List<String> inputs) throws IOException {
        if (output != null) {
            for (String input : Files.isRegularFile(output) ? inputs : List.<String>of()) {
                protect(input, output);
            }
            Outputs.folderOf(output);
        }
    }

    private void protect(String input, Path output) throws IOException {
        List<File> read = new ArrayList<>(List.of(new File(input.equals("-") ? "/dev/stdin" : input)));
        if (JavaSpec.isOne(input)) {
            read.add(new File(JavaSpec.parse(input).target()));
            Path real = output.toRealPath();
            for (Path entry : userCode.classPath()) {
                boolean isClassInside = real.toString().endsWith(".class") && real.startsWith(entry.toRealPath());
                read.add((isClassInside ? real : entry).toFile());
            }
        }
        for (File file : read) {
            if (file.isFile() && Files.isSameFile(output, file.toPath())) {
                throw new InvalidInputException(
                        output + ": this is the source or another input, which would be lost; choose another name");
            }
        }
    }

    public Lines lines(String file, boolean isBatch) throws IOException {
        if (file.equals("-")) {
            return new Lines(in, new InputStreamReader(in, StandardCharsets.UTF_8), "stdin", isBatch);
        }
        Path path = Path.of(file);
        if (Files.isDirectory(path)) {
            throw new InvalidInputException(file + ": this is a folder, not a file");
        }
        InputStream stream = Files.newInputStream(path);
        // The reader that knows byte-order marks waits for twenty bytes, which a live pipe's first line may not have.
        Reader reader = Files.isRegularFile(path)
                ? XmlStreamReader.builder().setInputStream(stream).get()
                : new InputStreamReader(stream, StandardCharsets.UTF_8);
        return new Lines(stream, reader, file, isBatch);
    }
}
