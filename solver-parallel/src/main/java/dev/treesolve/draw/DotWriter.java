package dev.treesolve.draw;

import dev.treesolve.draw.Branch.Node;
import java.util.List;

/** Writes a sketch in Graphviz's DOT language, with the heading and the legend as the graph's label. */
final class DotWriter {
    /** The opacity of what is faded, to follow a colour. */
    private static final String FADED = "4d";

    private final Sketch sketch;
    private final StringBuilder body = new StringBuilder();
    private int written;

    private DotWriter(Sketch sketch) {
        this.sketch = sketch;
    }

    static String write(Sketch sketch, List<String> heading) {
        StringBuilder caption = new StringBuilder();
        heading.forEach(line -> caption.append(Text.dot(line)).append("\\l"));
        caption.append("\\l");
        Legend.of(sketch).forEach(entry -> caption.append(entry.appearance() + ": " + entry.meaning() + "\\l"));
        DotWriter writer = new DotWriter(sketch);
        writer.writeSubtree(sketch.root);
        return """
                digraph tree {
                  graph [ordering=out, nodesep=0.15, ranksep=0.4, fontname="Helvetica", fontsize=11, labelloc=t, labeljust=l];
                  graph [label="%s"];
                  node [fontname="Helvetica", fontsize=11, width=0.4, height=0.4, margin="0.06,0.03"];
                  edge [arrowhead=none];
                %s}
                """.formatted(caption, writer.body);
    }

    /** Returns the name that the branch was given. */
    private String writeSubtree(Branch branch) {
        String name = "n" + written++;
        body.append("  %s [%s];\n".formatted(name, branch instanceof Node node ? nodeStyle(node) : gapStyle(branch)));
        for (Branch child : branch.children) {
            String childName = writeSubtree(child);
            body.append("  %s -> %s [%s];\n".formatted(name, childName, edgeStyle(child)));
        }
        return name;
    }

    private String nodeStyle(Node node) {
        Paint paint = Paint.of(node.verdict);
        String label = Text.dot((Captions.label(node) + " " + Captions.window(node.entry)).strip());
        return "label=\"%s%s%s\", shape=%s, style=\"%s\", peripheries=%s, fillcolor=%s, color=%s, fontcolor=%s"
                .formatted(
                        label.isEmpty() ? "" : label + "\\n",
                        Captions.value(node),
                        node.nodesCut > 0 ? "\\n[" + Captions.cut(node, sketch.budget) + "]" : "",
                        node.shape.dotName,
                        paint == Paint.UNKNOWN ? "filled,dashed" : "filled",
                        paint == Paint.RED ? 2 : 1,
                        colour(paint.fill, node),
                        colour(paint.outline, node),
                        '"' + (node.skipped ? Paint.EDGE : paint.text) + '"');
    }

    private static String gapStyle(Branch gap) {
        return "label=\"%s\", shape=plaintext, fontcolor=%s".formatted(Captions.gap(gap), colour(Paint.INK, gap));
    }

    private static String edgeStyle(Branch child) {
        if (child.onBestLine) {
            return "color=\"" + Paint.BEST_LINE + "\", penwidth=4";
        }
        return "color=\"" + Paint.EDGE + "\"" + (child.skipped ? ", style=dashed" : "");
    }

    private static String colour(String colour, Branch branch) {
        return '"' + colour + (branch.skipped ? FADED : "") + '"';
    }
}
