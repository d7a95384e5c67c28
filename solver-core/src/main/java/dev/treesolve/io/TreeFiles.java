package dev.treesolve.io;

import dev.treesolve.array.Census;
import dev.treesolve.array.CheckedTree;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.SizeEstimate;
import dev.treesolve.array.Workers;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.io.binary.CheckedFile;
import dev.treesolve.io.binary.DiskSpace;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.io.efg.EfgWriter;
import dev.treesolve.io.gtree.GtreeReader;
import dev.treesolve.io.gtree.GtreeWriter;
import dev.treesolve.io.text.TextFormats;
import dev.treesolve.io.text.lexer.TextWriter;
import dev.treesolve.io.text.notation.NotationWriter;
import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import dev.treesolve.tree.Tree;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Reads a file by its content, and writes one by its extension. */
public final class TreeFiles {
    private static final List<String> EXTENSIONS = List.of(".gtree", ".txt", ".json", ".efg");

    private TreeFiles() {}

    public static void refuseFolder(Path file) {
        if (Files.isDirectory(file)) {
            throw new InvalidInputException(file + ": this is a folder, not a file");
        }
    }

    public static Tree read(Path file, Reading reading) throws IOException {
        String name = file.toString();
        refuseFolder(file);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A pipe cannot be read twice.
            try (InputStream in = new FileInputStream(file.toFile())) {
                return read(in, name, reading);
            }
        }
        try (FileChannel channel = FileChannel.open(file)) {
            InputStream in = Channels.newInputStream(channel);
            boolean binary = FileKind.startsLikeOne(ByteBuffer.wrap(in.readNBytes(Long.BYTES)));
            if (!binary && FileKind.endsLikeOne(channel)) {
                throw new InvalidInputException(
                        name + ": the file is damaged: it ends like a binary file, but its header is lost");
            }
            if (!binary) {
                channel.position(0);
                return read(in, name, reading);
            }
        }
        return readBinary(CheckedFile.open(file, FileKind.TREE), name, reading);
    }

    public static Tree read(InputStream stream, String name, Reading reading) throws IOException {
        PushbackInputStream in = new PushbackInputStream(BoundedGunzip.ifPacked(stream, name), Long.BYTES);
        if (!FileKind.startsLikeOne(ByteBuffer.wrap(BoundedGunzip.peek(in, Long.BYTES)))) {
            return TextFormats.read(in, name, reading, TextFormats::log);
        }
        return readBinary(CheckedFile.openCopy(in::transferTo, name, FileKind.TREE), name, reading);
    }

    public static void write(Tree tree, Path file, Workers workers) throws IOException {
        String extension = extensionOf(file);
        switch (extension) {
            case ".gtree" -> GtreeWriter.write(tree, file, workers);
            case ".txt", ".json" ->
                writeText(
                        tree,
                        file,
                        workers,
                        checked -> new NotationWriter(checked, workers, extension.equals(".json")));
            case ".efg" -> writeText(tree, file, workers, checked -> new EfgWriter(checked, workers));
            default ->
                throw new InvalidInputException(
                        file + ": " + NearestName.complaint("extension", extension, EXTENSIONS));
        }
    }

    private static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.')) : "";
    }

    private static Tree readBinary(CheckedFile file, String name, Reading reading) {
        reading.requireNoSettings(name);
        return GtreeReader.open(file);
    }

    private static void writeText(Tree given, Path file, Workers workers, Function<Tree, TextWriter> format)
            throws IOException {
        DiskSpace disk = new DiskSpace(AtomicFile.folderOf(file));
        Tree tree = given instanceof GeneralTree ? given : CheckedTree.of(given);
        double nodes = tree instanceof GeneralTree general
                ? (double) general.game().measure().nodes()
                : SizeEstimate.nodes(tree, workers);
        // A node takes at least two bytes of text. Half of that allows for a poor estimate.
        disk.requireFree(nodes, "writing even a part of this tree");
        if (tree instanceof Fingerprinted own && own.isProcessorBound()) {
            // An estimate can miss nearly all of a ragged tree. Counting it takes no disk, and runs no user's code.
            nodes = (double) Census.measure(tree, workers).nodes();
            disk.requireFree(2 * nodes, "writing even a part of this tree");
        }
        workers.begin("writing", nodes);
        AtomicFile.write(file, out -> {
            AtomicReference<IOException> failure = new AtomicReference<>();
            // A worker writes, which leaves this thread free to watch the clock however slow the leaves are.
            workers.forEach(1, () -> only -> {
                try {
                    format.apply(tree).writeTo(out);
                } catch (IOException e) {
                    failure.set(e);
                }
            });
            IOException failed = failure.get();
            if (failed != null) {
                throw failed;
            }
        });
    }
}
