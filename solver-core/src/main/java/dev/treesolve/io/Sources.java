package dev.treesolve.io;

import dev.treesolve.games.BuiltInGames;
import dev.treesolve.io.text.notation.Reading;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import dev.treesolve.tree.Tree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Decides whether a user's words name a file or a generator. An existing file wins. */
public final class Sources {
    private Sources() {}

    public static Tree open(String source, Reading reading) throws IOException {
        if (source.isBlank()) {
            throw new InvalidInputException("the source is empty: give a file, or a generator such as hard:depth=30");
        }
        boolean isName = NamedSources.NAMES.contains(Spec.nameOf(source));
        Optional<Path> file = existing(source);
        if (file.isPresent() && !(isName && Files.isDirectory(file.get()))) {
            return TreeFiles.read(file.get(), reading);
        }
        if (!isName) {
            throw new InvalidInputException(explainMissing(source));
        }
        reading.requireNoSettings(source);
        return NamedSources.create(source);
    }

    public static boolean namesGame(String source) {
        return BuiltInGames.NAMES.contains(Spec.nameOf(source))
                && existing(source).filter(file -> !Files.isDirectory(file)).isEmpty();
    }

    private static Optional<Path> existing(String source) {
        try {
            return Optional.of(Path.of(source)).filter(Files::exists);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static String explainMissing(String source) {
        String name = Spec.nameOf(source);
        if (name.matches("(?s)[\\[({].*")) {
            return "there is no file '" + source
                    + "'. To solve a tree that you type, pipe it in and give - as the source";
        }
        if (name.matches("[\\w-]+")) {
            return "there is no file '" + source + "', and "
                    + NearestName.complaint("source", name, NamedSources.NAMES);
        }
        File missing = new File(source).getAbsoluteFile();
        File folder = missing.getParentFile();
        String[] neighbours = folder == null ? null : folder.list();
        return source + ": no such file"
                + NearestName.find(missing.getName(), neighbours == null ? List.of() : List.of(neighbours))
                        .map(nearest -> ": did you mean '" + nearest + "'?")
                        .orElse("");
    }
}
