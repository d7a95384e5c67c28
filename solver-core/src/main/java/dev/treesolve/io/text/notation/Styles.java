package dev.treesolve.io.text.notation;

import dev.treesolve.array.bits.PackedList;
import dev.treesolve.io.text.lexer.Place;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** What a text shows that its tree does not. Inner nodes are numbered from 0, in the order in which they open. */
final class Styles {
    /** A habit of writing shows early, and places would be most of a large tree's memory. */
    private static final int PLACED_NODES = 1 << 15;

    private static final Style[] ALL = Style.values();

    private final Place start;
    private final Style usual;
    private final PackedList styles = new PackedList();
    private final Map<Long, Place> places = new HashMap<>();
    private final Set<Style> used = EnumSet.noneOf(Style.class);

    /** The name that the text gives its tree, or "". */
    String variable = "";

    boolean hasDecimalPoint;

    /** Whether an object stands where our writers would have put a list or a number. */
    boolean hasNeedlessObject;

    /** @param usual the style of every node, unless any is set */
    Styles(Place start, Style usual) {
        this.start = start;
        this.usual = usual;
    }

    @SuppressWarnings("EnumOrdinal") // The numbers never outlive the process.
    void set(long number, Style style, Supplier<Place> place) {
        if (style == Style.TUPLE && number >= PLACED_NODES) {
            // Parentheses differ from square brackets only as a habit.
            return;
        }
        styles.set(number, style.ordinal());
        used.add(style);
        if (number < PLACED_NODES) {
            places.put(number, place.get());
        }
    }

    Style get(long number) {
        return used.isEmpty() ? usual : ALL[(int) styles.get(number)];
    }

    Place place(long number) {
        return places.getOrDefault(number, start);
    }

    boolean has(Style style) {
        return used.contains(style);
    }

    /** Returns these styles without those of the nodes, for a copy of the tree that numbers them anew. */
    Styles withoutNodes() {
        Styles rest = new Styles(start, usual);
        rest.variable = variable;
        rest.hasDecimalPoint = hasDecimalPoint;
        rest.hasNeedlessObject = hasNeedlessObject;
        return rest;
    }
}
