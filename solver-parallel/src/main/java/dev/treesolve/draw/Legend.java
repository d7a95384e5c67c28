package dev.treesolve.draw;

import dev.treesolve.draw.Branch.Gap;
import dev.treesolve.solver.Step;
import java.util.ArrayList;
import java.util.List;

/** The key to a picture. It explains only the signs that occur. */
final class Legend {
    /** A swatch reaches this far each way from the origin. */
    static final int HALF_SWATCH = 12;

    /** A sign in SVG, the same in words, and what it means. */
    record Entry(String swatch, String appearance, String meaning) {}

    private Legend() {}

    static List<Entry> of(Sketch sketch) {
        List<Entry> entries = new ArrayList<>();
        sketch.nodes().stream()
                .map(node -> Paint.of(node.verdict))
                .distinct()
                .sorted()
                .forEach(paint -> entries.add(new Entry(shrunk(sample(paint)), paint.appearance, paint.meaning)));
        sketch.nodes().stream()
                .map(node -> node.shape)
                .distinct()
                .sorted()
                .forEach(shape -> entries.add(new Entry(outline(shape), shape.dotName, shape.meaning)));
        if (sketch.root.onBestLine) {
            entries.add(new Entry("<path d=\"M-10 0h20\" " + Strokes.BEST + "/>", "thick line", "best line"));
        }
        if (sketch.branches().stream().anyMatch(branch -> branch.skipped)) {
            String faded = "<g " + Strokes.FADED + ">" + sample(Paint.BLUE) + "</g>";
            entries.add(new Entry(shrunk(faded), "faded", "never visited"));
        }
        if (sketch.root.entry != null) {
            entries.add(new Entry(sign("[ ]"), "pair in brackets", "window (alpha, beta) on entry"));
        }
        if (sketch.nodes().stream().anyMatch(node -> node.bound != Step.Bound.EXACT)) {
            entries.add(new Entry(sign("≤≥"), "≤ or ≥", "the search learnt only a bound"));
        }
        if (sketch.nodes().stream().anyMatch(node -> node.nodesCut > 0)) {
            entries.add(new Entry(Strokes.wedge(-6), "number in brackets", "nodes below, not drawn"));
        }
        if (sketch.branches().stream().anyMatch(Gap.class::isInstance)) {
            entries.add(new Entry(Strokes.dots(), "N more", "moves not drawn"));
        }
        return entries;
    }

    private static String sign(String text) {
        return "<text y=\"4\" text-anchor=\"middle\">" + text + "</text>";
    }

    private static String sample(Paint paint) {
        return new Glyph(Shape.BOX, paint, paint == Paint.UNKNOWN ? "?" : "").svg();
    }

    private static String outline(Shape shape) {
        return shape.svg(shape == Shape.HEXAGON ? 10 : 9, 9, "fill=\"none\" stroke=\"" + Paint.INK + "\"");
    }

    private static String shrunk(String svg) {
        return "<g transform=\"scale(.62)\">" + svg + "</g>";
    }
}
