package dev.treesolve.array;

import dev.treesolve.array.bits.PackedList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The labels of numbered nodes. Each distinct text is kept once, and a tree without labels pays nothing.
 *
 * <p>Threading: one writer, and then any number of readers.
 */
public final class Labels {
    private final List<String> texts = new ArrayList<>();
    private Map<String, Integer> numbers = new HashMap<>();
    private final PackedList numberByNode = new PackedList();

    public boolean isEmpty() {
        return texts.isEmpty();
    }

    /** Returns a node number from which on no node has a label. */
    public long end() {
        return numberByNode.size();
    }

    /** Returns the distinct texts, in a list that must not be changed. */
    public List<String> texts() {
        return texts;
    }

    /** Returns the place of a node's label in {@link #texts()}, from 1, or 0 if it has none. */
    public int number(long node) {
        return (int) numberByNode.get(node);
    }

    public @Nullable String get(long node) {
        int number = number(node);
        return number == 0 ? null : texts.get(number - 1);
    }

    /** Frees the index of texts, which is half of the memory and only serves {@link #set}. */
    void finish() {
        numbers = new HashMap<>();
    }

    public void set(long node, String text) {
        Integer number = numbers.get(text);
        if (number == null) {
            texts.add(text);
            number = texts.size();
            numbers.put(text, number);
        }
        numberByNode.set(node, number);
    }
}
