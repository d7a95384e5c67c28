package dev.treesolve.draw;

import dev.treesolve.draw.Branch.Node;

/** A node's shape, paint and value in SVG, as both the still picture and the page show it. */
record Glyph(Shape shape, Paint paint, String text) {
    static final int HALF_HEIGHT = 15;

    private static final int PADDING = 9;
    private static final int OUTLINE_GAP = 3;

    static Glyph of(Node node) {
        return new Glyph(node.shape, Paint.of(node.verdict), Captions.value(node));
    }

    int halfWidth() {
        // A diamond narrows, and so must be wider to hold the same text.
        int room = shape == Shape.DIAMOND ? Text.width(text) * 3 / 4 + PADDING : 0;
        return Math.max(HALF_HEIGHT + (shape == Shape.HEXAGON ? 2 : 0), Math.max(room, Text.width(text) / 2 + PADDING));
    }

    /** Returns elements centred on the origin. */
    String svg() {
        String style = "fill=\"%s\" stroke=\"%s\"".formatted(paint.fill, paint.outline)
                + (paint == Paint.UNKNOWN ? " stroke-dasharray=\"3 2\"" : "");
        String svg = shape.svg(halfWidth(), HALF_HEIGHT, style);
        if (paint == Paint.RED) {
            svg += shape.svg(halfWidth() - OUTLINE_GAP, HALF_HEIGHT - OUTLINE_GAP, style);
        }
        return text.isEmpty()
                ? svg
                : svg + "<text y=\"4\" text-anchor=\"middle\" fill=\"%s\">%s</text>".formatted(paint.text, text);
    }
}
