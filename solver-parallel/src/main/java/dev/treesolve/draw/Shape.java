package dev.treesolve.draw;

/** A node's outline, which tells who moves. */
enum Shape {
    BOX("first player (MAX) moves", "box"),
    ROUND("second player (MIN) moves", "ellipse"),
    DIAMOND("chance moves", "diamond"),
    HEXAGON("leaf", "hexagon");

    final String meaning;
    final String dotName;

    Shape(String meaning, String dotName) {
        this.meaning = meaning;
        this.dotName = dotName;
    }

    /** Returns an SVG element of this shape around the origin, which reaches {@code x} and {@code y} each way. */
    String svg(int x, int y, String style) {
        if (this == DIAMOND) {
            return "<path d=\"M%s 0L0 %sL%s 0L0 %sz\" %s/>".formatted(-x, -y, x, y, style);
        }
        if (this == HEXAGON) {
            int flat = x - y / 2;
            return "<path d=\"M%s 0L%s %sH%sL%s 0L%s %sH%sz\" %s/>"
                    .formatted(-x, -flat, -y, flat, x, flat, y, -flat, style);
        }
        return "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\" %s/>"
                .formatted(-x, -y, 2 * x, 2 * y, this == ROUND ? y : 0, style);
    }
}
