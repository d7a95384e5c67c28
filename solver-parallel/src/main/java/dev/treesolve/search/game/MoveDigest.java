package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.rules.Shapes;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sums a user's move up in a number, by which the same move is known in other positions. Its {@code hashCode} will not
 * always do: a class may have none of its own, and a move that is a node of a tree would hash all that lies below it. So
 * this reads fields, and only so deep.
 *
 * <p>Threading: thread-safe.
 */
public final class MoveDigest {
    private static final int DEPTH = 3;
    private static final int ELEMENTS_READ = 8;

    private static final ClassValue<Boolean> HASHES_WELL = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.isRecord()
                    ? Arrays.stream(type.getRecordComponents())
                            .map(RecordComponent::getType)
                            .allMatch(part -> part.isPrimitive() || isPlain(part))
                    : isPlain(type);
        }
    };

    private MoveDigest() {}

    /**
     * Finds a move in another list of the same moves, or returns -1. One without {@code equals} is known by its fields, or
     * else by its name, but only if no other move shares those.
     */
    public static int indexOf(List<?> legal, Object move) {
        int index = legal.indexOf(move);
        index = index >= 0
                ? index
                : onlyIndexOf(legal.stream().map(MoveDigest::of).toList(), of(move));
        return index >= 0
                ? index
                : onlyIndexOf(legal.stream().map(String::valueOf).toList(), String.valueOf(move));
    }

    private static <T> int onlyIndexOf(List<T> list, T wanted) {
        return list.indexOf(wanted) == list.lastIndexOf(wanted) ? list.indexOf(wanted) : -1;
    }

    /** Returns whether a class's {@code hashCode} is its digest, which a hot loop can then call for itself. */
    static boolean isHashCode(Class<?> type) {
        return HASHES_WELL.get(type);
    }

    static long of(@Nullable Object move) {
        try {
            return of(move, DEPTH);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @SuppressWarnings("EnumOrdinal") // A constant's hash code differs between runs.
    private static long of(@Nullable Object value, int depth) throws IllegalAccessException {
        if (value instanceof Long number) {
            return number;
        }
        if (value instanceof Enum<?> constant) {
            return constant.ordinal();
        }
        if (value == null || isHashCode(value.getClass())) {
            return Objects.hashCode(value);
        }
        if (value instanceof int[] numbers) {
            return Arrays.hashCode(numbers);
        }
        long digest = 0;
        if (depth > 0 && value instanceof List<?> list) {
            for (int index = 0; index < Math.min(list.size(), ELEMENTS_READ); index++) {
                digest = SplitMix.draw(digest, of(list.get(index), depth - 1));
            }
        } else if (depth > 0) {
            for (Field field : Shapes.fieldsOf(value.getClass())) {
                long part = field.getType() == int.class ? field.getInt(value) : of(field.get(value), depth - 1);
                digest = SplitMix.draw(digest, part);
            }
        }
        return digest;
    }

    private static boolean isPlain(Class<?> type) {
        return List.of(Integer.class, Short.class, Byte.class, Character.class, Boolean.class, String.class)
                .contains(type);
    }
}
