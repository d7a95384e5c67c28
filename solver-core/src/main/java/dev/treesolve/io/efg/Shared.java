package dev.treesolve.io.efg;

import java.util.HashMap;
import java.util.Map;

/** Keeps one copy of the things that a file repeats. It stops growing in a file whose things all differ. */
final class Shared<T> {
    private static final int MOST_SHARED = 1 << 17;

    private final Map<T, T> copies = new HashMap<>();

    T of(T thing) {
        T same = copies.size() < MOST_SHARED ? copies.putIfAbsent(thing, thing) : copies.get(thing);
        return same == null ? thing : same;
    }
}
