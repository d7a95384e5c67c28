package dev.treesolve.draw;

/** The SVG of lines and small signs, which a picture and its legend must draw alike. */
final class Strokes {
    static final String PLAIN = "fill=\"none\" stroke=\"" + Paint.EDGE + "\"";
    static final String SKIPPED = PLAIN + " stroke-dasharray=\"4 3\" opacity=\".7\"";
    static final String BEST = "fill=\"none\" stroke=\"" + Paint.BEST_LINE + "\" stroke-width=\"5\"";
    static final String FADED = "opacity=\".4\"";

    private Strokes() {}

    /** Returns the sign of a cut subtree, with its tip at {@code top}. */
    static String wedge(int top) {
        return "<path d=\"M0 " + top + "l9 12h-18z\" " + PLAIN + "/>";
    }

    /** Returns the sign of a gap. */
    static String dots() {
        return "<path d=\"M-7 0h0m7 0h0m7 0h0\" " + PLAIN + " stroke-width=\"4\" stroke-linecap=\"round\"/>";
    }
}
