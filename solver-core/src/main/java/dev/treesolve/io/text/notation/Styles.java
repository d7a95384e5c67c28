package dev.treesolve.io.text.notation;

import dev.treesolve.array.bits.PackedList;
import dev.treesolve.io.text.lexer.Place;
import java.util.HashMap;
import java.util.Map;

/** What a text shows that its tree does not. Inner nodes are numbered from 0, in the order in which they open. */
final class Styles {
    /** Places would be most of a large tree's memory. */
    private static final int PLACED_NODES = 1 << 15;

    private static final Style[] ALL = Style.values();

    private final Place start;
    private final Style usual;
    private final PackedList styles = new PackedList();
    private final Map<Long, Place> places = new HashMap<>();

    /** The name that the text gives its tree, or "". */
    String variable = "";

    /** Whether any inner node is written as more than a list. */
    boolean hasNames;

    /**
     * Whether a pair of numbers may have what our writers never give one: parentheses, a decimal point, or a parent that is
     * chance and has no probabilities.
     */
    boolean mayHaveWeights;

    /** Whether an object stands where our writers would have put a list or a number. */
    boolean hasNeedlessObject;

    /** @param usual the style of every node, unless any is set */
    Styles(Place start, Style usual) {
        this.start = start;
        this.usual = usual;
    }

    @SuppressWarnings("EnumOrdinal") // The numbers never outlive the process.
    void set(long number, Style style, Place place) {
        styles.set(number, style.ordinal());
        hasNames |= !style.isList();
        mayHaveWeights |= style == Style.TUPLE;
        if (number < PLACED_NODES) {
            places.put(number, place);
        }
    }

    Style get(long number) {
        return styles.size() == 0 ? usual : ALL[(int) styles.get(number)];
    }

    Place place(long number) {
        return places.getOrDefault(number, start);
    }
}
