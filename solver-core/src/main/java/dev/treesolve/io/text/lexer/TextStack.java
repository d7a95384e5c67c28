package dev.treesolve.io.text.lexer;

import dev.treesolve.array.TextPool;
import dev.treesolve.array.bits.PackedList;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stack of labels that wait for their nodes, which can also be read as a list from the bottom up. All but the lowest
 * are packed, so that a file reaches the limit on depth or on actions before it fills the heap.
 */
public final class TextStack extends AbstractList<String> {
    private static final int MOST_PLAIN = 1 << 12;

    private record Packed(TextPool pool, PackedList codes) {}

    private final List<String> plain = new ArrayList<>();
    private @Nullable Packed packed;
    private int size;

    public void push(String text) {
        if (size < MOST_PLAIN) {
            plain.add(text);
        } else {
            packed().codes.set((long) size - MOST_PLAIN, packed().pool.add(text));
        }
        size++;
    }

    public String pop() {
        if (--size < MOST_PLAIN) {
            return plain.remove(size);
        }
        String text = get(size);
        packed().pool.removeLatest(code(size));
        return text;
    }

    @Override
    public String get(int index) {
        return index < MOST_PLAIN ? plain.get(index) : packed().pool.get(code(index));
    }

    @Override
    public int size() {
        return size;
    }

    private long code(int index) {
        return packed().codes.get((long) index - MOST_PLAIN);
    }

    private Packed packed() {
        if (packed == null) {
            packed = new Packed(new TextPool(), new PackedList());
        }
        return packed;
    }
}
