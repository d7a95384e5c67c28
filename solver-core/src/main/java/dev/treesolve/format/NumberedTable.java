package dev.treesolve.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map from the numbers that a file gives to things. They usually count up from 1, and then cost a slot each. */
final class NumberedTable<T> {
    private static final int SLACK = 64;

    private final List<@Nullable T> dense = new ArrayList<>();
    private final Map<Long, T> sparse = new HashMap<>();
    private long size;

    /** Defines a number that is not negative, or returns its earlier definition and changes nothing. */
    @Nullable
    T putIfAbsent(long number, T value) {
        T earlier = get(number);
        if (earlier != null) {
            return earlier;
        }
        if (number < Math.min(4 * ++size + SLACK, Integer.MAX_VALUE / 2)) {
            while (dense.size() <= number) {
                dense.add(null);
            }
            dense.set((int) number, value);
        } else {
            sparse.put(number, value);
        }
        return null;
    }

    @Nullable
    T get(long number) {
        T value = number < dense.size() ? dense.get((int) number) : null;
        return value != null || sparse.isEmpty() ? value : sparse.get(number);
    }
}
