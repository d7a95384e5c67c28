package dev.treesolve.draw;

import dev.treesolve.draw.Branch.Node;
import java.util.List;

/** Writes a sketch as a still picture: the heading, the legend, and the tree from the top down. */
final class SvgWriter {
    private static final int MIN_WIDTH = 680;
    private static final int MARGIN = 16;
    private static final int SPACING = 10;
    private static final int LINE = 18;
    private static final int LEGEND_ROW = 26;
    private static final int LABEL_HEIGHT = 17;
    private static final int EDGE_HEIGHT = 42;
    private static final int CUT_HEIGHT = 28;

    private final Sketch sketch;
    private final List<String> heading;
    private final int width;
    private final int labelHeight;
    private final StringBuilder body = new StringBuilder();

    /** Where the next part begins. */
    private int top = MARGIN;

    private SvgWriter(Sketch sketch, List<String> heading) {
        this.sketch = sketch;
        this.heading = heading;
        measure(sketch.root);
        int longestLine = heading.stream().mapToInt(Text::width).max().orElse(0);
        this.width = Math.max(MIN_WIDTH, Math.max(sketch.root.column, longestLine) + 2 * MARGIN);
        this.labelHeight = sketch.nodes().stream().anyMatch(SvgWriter::isLabelled) ? LABEL_HEIGHT : 0;
    }

    static String write(Sketch sketch, List<String> heading) {
        return new SvgWriter(sketch, heading).document();
    }

    private String document() {
        place(sketch.root, (width - sketch.root.column) / 2);
        writeHeading();
        writeLegend();
        writeEdges(false);
        writeEdges(true);
        sketch.branches().forEach(this::writeBranch);
        int height = sketch.branches().stream().mapToInt(this::bottomOf).max().orElse(top) + MARGIN;
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
                font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="12" fill="%3$s">
                <title>Game tree. %4$s</title>
                <rect width="%1$s" height="%2$s" fill="#ffffff"/>
                %5$s</svg>
                """.formatted(width, height, Paint.INK, Text.xml(heading.get(0)), body);
    }

    /** Gives each subtree a column to itself, so that nothing overlaps and no edges cross. */
    private int measure(Branch branch) {
        branch.column = Math.max(
                widthOf(branch) + SPACING,
                branch.children.stream().mapToInt(this::measure).sum());
        return branch.column;
    }

    /** Puts a branch over the middle of its children, as far as its column allows. */
    private void place(Branch branch, int left) {
        List<Branch> children = branch.children;
        int next = left
                + (branch.column
                                - children.stream()
                                        .mapToInt(child -> child.column)
                                        .sum())
                        / 2;
        for (Branch child : children) {
            place(child, next);
            next += child.column;
        }
        int wanted = children.isEmpty()
                ? left + branch.column / 2
                : (children.get(0).centre + children.get(children.size() - 1).centre) / 2;
        int reach = (widthOf(branch) + SPACING) / 2;
        branch.centre = Math.max(left + reach, Math.min(left + branch.column - reach, wanted));
    }

    private void writeHeading() {
        String weight = " font-weight=\"bold\"";
        for (String line : heading) {
            top += LINE;
            body.append("<text x=\"%s\" y=\"%s\"%s>%s</text>\n".formatted(MARGIN, top - 6, weight, Text.xml(line)));
            weight = "";
        }
    }

    private void writeLegend() {
        int left = MARGIN;
        top += LEGEND_ROW / 2 + 4;
        for (Legend.Entry entry : Legend.of(sketch)) {
            int entryWidth = 2 * Legend.HALF_SWATCH + Text.width(entry.meaning()) + MARGIN;
            if (left + entryWidth > width) {
                left = MARGIN;
                top += LEGEND_ROW;
            }
            body.append("<g transform=\"translate(%s %s)\">%s<text x=\"15\" y=\"4\">%s</text></g>\n"
                    .formatted(left + Legend.HALF_SWATCH - 2, top, entry.swatch(), entry.meaning()));
            left += entryWidth;
        }
        top += LEGEND_ROW;
    }

    /** The best line is written apart, so that it lies over the other edges. */
    private void writeEdges(boolean best) {
        for (Branch parent : sketch.branches()) {
            for (Branch child : parent.children) {
                if (child.onBestLine == best) {
                    writeEdge(parent, child);
                }
            }
        }
    }

    private void writeEdge(Branch parent, Branch child) {
        int start = y(parent) + Glyph.HALF_HEIGHT;
        boolean endsAtLabel = child instanceof Node node && isLabelled(node);
        String plain = child.skipped ? Strokes.SKIPPED : Strokes.PLAIN;
        body.append("<path d=\"M%s %sL%s %s%s\" %s/>\n"
                .formatted(
                        parent.centre,
                        start,
                        child.centre,
                        start + EDGE_HEIGHT,
                        endsAtLabel || labelHeight == 0 ? "" : "v" + labelHeight,
                        child.onBestLine ? Strokes.BEST : plain));
    }

    private void writeBranch(Branch branch) {
        body.append("<g class=\"branch\" transform=\"translate(%s %s)\"%s><title>%s</title>"
                .formatted(
                        branch.centre,
                        y(branch),
                        branch.skipped ? " " + Strokes.FADED : "",
                        Text.xml(Captions.description(branch, sketch.budget))));
        if (branch instanceof Node node) {
            body.append(Glyph.of(node).svg());
            if (isLabelled(node)) {
                writeCentred(Captions.title(node), -Glyph.HALF_HEIGHT - 5);
            }
            if (node.nodesCut > 0) {
                body.append(Strokes.wedge(Glyph.HALF_HEIGHT));
                writeCentred(Captions.cut(node, sketch.budget), Glyph.HALF_HEIGHT + CUT_HEIGHT - 3);
            }
        } else {
            body.append("<g transform=\"translate(0 -7)\">")
                    .append(Strokes.dots())
                    .append("</g>");
            writeCentred(Captions.gap(branch), 11);
        }
        body.append("</g>\n");
    }

    private void writeCentred(String text, int baseline) {
        body.append("<text y=\"%s\" text-anchor=\"middle\">%s</text>".formatted(baseline, Text.xml(text)));
    }

    private int widthOf(Branch branch) {
        if (!(branch instanceof Node node)) {
            return Text.width(Captions.gap(branch));
        }
        int words = Math.max(Text.width(Captions.title(node)), Text.width(Captions.cut(node, sketch.budget)));
        return Math.max(2 * Glyph.of(node).halfWidth(), words);
    }

    private int y(Branch branch) {
        int row = labelHeight + 2 * Glyph.HALF_HEIGHT + EDGE_HEIGHT;
        return top + branch.depth * row + labelHeight + Glyph.HALF_HEIGHT;
    }

    private int bottomOf(Branch branch) {
        return y(branch) + Glyph.HALF_HEIGHT + (branch instanceof Node node && node.nodesCut > 0 ? CUT_HEIGHT : 0);
    }

    private static boolean isLabelled(Node node) {
        return !Captions.title(node).isEmpty();
    }
}
