package dev.treesolve.draw;

import org.jspecify.annotations.Nullable;

/** A node's colour, each with a second cue that survives without colour: a dark fill, or a kind of outline. */
enum Paint {
    BLUE("#1a5fb4", "#123f78", "#ffffff", "first player ahead", "dark blue"),
    RED("#ffc4bc", "#c01c28", "#5c0a10", "second player ahead", "red with a double outline"),
    GREY("#e2e2e2", "#6b6b6b", "#222222", "draw", "pale grey"),
    UNKNOWN("#ffffff", "#6b6b6b", "#222222", "not solved in time", "dashed with a ?");

    static final String INK = "#222222";
    static final String EDGE = "#808080";
    static final String BEST_LINE = "#e69f00";

    final String fill;
    final String outline;
    final String text;
    final String meaning;
    final String appearance;

    Paint(String fill, String outline, String text, String meaning, String appearance) {
        this.fill = fill;
        this.outline = outline;
        this.text = text;
        this.meaning = meaning;
        this.appearance = appearance;
    }

    static Paint of(@Nullable Verdict verdict) {
        if (verdict == null) {
            return UNKNOWN;
        }
        return switch (verdict.outcome()) {
            case FIRST -> BLUE;
            case SECOND -> RED;
            case DRAW -> GREY;
        };
    }
}
