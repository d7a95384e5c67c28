package dev.treesolve.draw;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A kind of picture file. */
enum Format {
    SVG,
    HTML,
    DOT;

    static Format of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        String extension = name.contains(".") ? name.substring(name.lastIndexOf('.')) : "";
        List<String> known = Arrays.stream(values())
                .map(format -> "." + format.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!known.contains(extension)) {
            throw new InvalidInputException(file + ": " + NearestName.complaint("extension", extension, known));
        }
        return values()[known.indexOf(extension)];
    }

    String write(Sketch sketch, List<String> heading) {
        return switch (this) {
            case SVG -> SvgWriter.write(sketch, heading);
            case HTML -> HtmlWriter.write(sketch, heading);
            case DOT -> DotWriter.write(sketch, heading);
        };
    }
}
