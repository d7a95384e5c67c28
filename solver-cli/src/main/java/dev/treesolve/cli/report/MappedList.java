package dev.treesolve.cli.report;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A list whose items are made each time they are read, so that a million moves are not held again in every form. */
public final class MappedList<T> extends AbstractList<T> {
    private final int size;
    private final IntFunction<T> itemAt;

    public MappedList(int size, IntFunction<T> itemAt) {
        this.size = size;
        this.itemAt = itemAt;
    }

    public static <S, T> List<T> of(List<S> sources, Function<S, T> mapping) {
        return new MappedList<>(sources.size(), index -> mapping.apply(sources.get(index)));
    }

    @Override
    public T get(int index) {
        return itemAt.apply(index);
    }

    @Override
    public int size() {
        return size;
    }
}
