package dev.treesolve.draw;

import dev.treesolve.draw.Branch.Node;
import dev.treesolve.solver.Step;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes a sketch as one page: nested lists with the roles of an ARIA tree, which the style sheet spreads from left to
 * right. The script only folds, moves the focus and replays a list of steps, so nothing of the user's is ever inside it.
 */
final class HtmlWriter {
    /** A larger sketch starts with only its best line open, as far as that leaves the root's moves on one screen. */
    private static final int MAX_UNFOLDED = 64;

    private static final int ROWS_ON_A_SCREEN = 18;
    private static final int MAX_STEP_LENGTH = 300;

    private final Sketch sketch;
    private final StringBuilder items = new StringBuilder();
    private final Map<Branch, Integer> numbers = new HashMap<>();
    private int rows = 1;

    private HtmlWriter(Sketch sketch) {
        this.sketch = sketch;
    }

    static String write(Sketch sketch, List<String> heading) {
        StringBuilder notes = new StringBuilder();
        heading.stream().skip(1).forEach(line -> notes.append("<p>" + Text.xml(line) + "</p>"));
        StringBuilder legend = new StringBuilder();
        for (Legend.Entry entry : Legend.of(sketch)) {
            legend.append("<li>" + swatch(entry.swatch()) + entry.meaning() + "</li>");
        }
        HtmlWriter writer = new HtmlWriter(sketch);
        writer.writeItem(sketch.root);
        return resource("page.html")
                .formatted(
                        Text.xml(heading.get(0)),
                        resource("page.css"),
                        notes,
                        legend,
                        writer.items,
                        resource("page.js"),
                        writer.steps());
    }

    private String steps() {
        StringBuilder list = new StringBuilder();
        for (Sketch.StepAt at : sketch.steps) {
            Step step = at.step();
            list.append("<li data-item=\"%s\" data-window=\"%s\" data-value=\"%s\">%s</li>\n"
                    .formatted(
                            numbers.get(at.branch()),
                            Captions.window(step),
                            Captions.proven(step.value(), step.bound()),
                            Text.xml(Text.clean(step.toString(), MAX_STEP_LENGTH))));
        }
        return list
                + (sketch.steps.size() < Budget.STEPS ? "" : "<li data-item=\"0\">any later steps are left out</li>");
    }

    private void writeItem(Branch branch) {
        String description = Text.xml(Captions.description(branch, sketch.budget));
        numbers.put(branch, numbers.size());
        boolean hasChildren = !branch.children.isEmpty();
        items.append("<li role=\"treeitem\" class=\"%s\" tabindex=\"%s\" aria-label=\"%s\"%s>"
                .formatted(
                        ((branch.onBestLine ? "best" : "") + (branch.skipped ? " skipped" : "")).strip(),
                        branch.depth == 0 ? 0 : -1,
                        description,
                        hasChildren ? " aria-expanded=\"" + startsOpen(branch) + "\"" : ""));
        items.append("<div class=\"node\" aria-hidden=\"true\" title=\"%s\">%s</div>"
                .formatted(description, branch instanceof Node node ? face(node) : gap(branch)));
        if (hasChildren) {
            items.append("<ul role=\"group\">\n");
            branch.children.forEach(this::writeItem);
            items.append("</ul>");
        }
        items.append("</li>\n");
    }

    private boolean startsOpen(Branch branch) {
        rows += branch.onBestLine ? branch.children.size() - 1 : 0;
        return branch.depth == 0
                || (branch.onBestLine && rows <= ROWS_ON_A_SCREEN)
                || sketch.branches().size() <= MAX_UNFOLDED;
    }

    private String face(Node node) {
        Glyph glyph = Glyph.of(node);
        String label = Captions.label(node);
        return (label.isEmpty() ? "" : "<bdi>" + Text.xml(label) + "</bdi>")
                + inline(glyph.svg(), glyph.halfWidth() + 1, Glyph.HALF_HEIGHT + 1)
                + (node.entry == null ? "" : "<span class=\"window\">" + Captions.window(node.entry) + "</span>")
                + (node.nodesCut > 0 ? swatch(Strokes.wedge(-6)) + Captions.cut(node, sketch.budget) : "");
    }

    private static String gap(Branch gap) {
        return swatch(Strokes.dots()) + Captions.gap(gap);
    }

    private static String swatch(String svg) {
        return inline(svg, Legend.HALF_SWATCH, Legend.HALF_SWATCH);
    }

    private static String inline(String svg, int x, int y) {
        return "<svg width=\"%1$s\" height=\"%2$s\" viewBox=\"%3$s %4$s %1$s %2$s\">%5$s</svg>"
                .formatted(2 * x, 2 * y, -x, -y, svg);
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(HtmlWriter.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
