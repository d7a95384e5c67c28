package dev.treesolve.io.text.lexer;

import dev.treesolve.array.TextPool;
import dev.treesolve.array.bits.PackedList;

/** Labels that wait for their nodes, packed so that a file reaches the limit on depth or actions before it fills the heap. */
public final class TextStack {
    private final TextPool pool = new TextPool();
    private final PackedList codes = new PackedList();
    private int size;

    public void push(String text) {
        codes.set(size++, pool.add(text));
    }

    public String get(int index) {
        return pool.get(codes.get(index));
    }

    public void truncate(int newSize) {
        while (size > newSize) {
            pool.removeLatest(codes.get(--size));
        }
    }

    public int size() {
        return size;
    }
}
