package dev.treesolve.rules;

import dev.treesolve.array.bits.SplitMix;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hashes what an object holds, to see whether that changes. It reads fields, since {@code hashCode} overlooks the contents
 * of arrays, and may be slow or endless.
 *
 * <p>Threading: for one thread.
 */
public final class Contents {
    private static final int MAX_DEPTH = 5;
    private static final int MAX_VALUES = 2048;

    private static final ClassValue<Field[]> FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                    .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                    .filter(field -> field.trySetAccessible())
                    .toArray(Field[]::new);
        }
    };

    private long hash;
    private int valuesLeft = MAX_VALUES;

    private Contents() {}

    /** Returns those fields of a class's instances that can be read, in an array that must not be changed. */
    public static Field[] fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    static long hash(Object object) {
        Contents contents = new Contents();
        try {
            contents.add(object, 0);
        } catch (ConcurrentModificationException changing) {
            // The hash of the part that was read will differ, as it should.
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return contents.hash;
    }

    private void add(@Nullable Object value, int depth) throws IllegalAccessException {
        hash = SplitMix.draw(hash, hashOfPlain(value));
        if (value == null || value instanceof Enum || depth == MAX_DEPTH || --valuesLeft <= 0) {
            return;
        }
        if (value instanceof Object[] items) {
            add(Arrays.asList(items), depth);
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value) && valuesLeft > 0; index++) {
                valuesLeft--;
                hash = SplitMix.draw(hash, elementOf(value, index));
            }
        } else if (value.getClass().getClassLoader() != null) {
            for (Field field : fieldsOf(value.getClass())) {
                add(field.get(value), depth + 1);
            }
        } else if (value instanceof Map<?, ?> map) {
            add(map.keySet(), depth);
            add(map.values(), depth);
        } else if (value instanceof Collection<?> items) {
            for (var each = items.iterator(); valuesLeft > 0 && each.hasNext(); ) {
                add(each.next(), depth + 1);
            }
        }
    }

    /** Reads an array of primitives. Reflection is slow, so the types that boards are commonly made of are read directly. */
    private static long elementOf(Object primitives, int index) {
        if (primitives instanceof int[] ints) {
            return ints[index];
        }
        if (primitives instanceof byte[] bytes) {
            return bytes[index];
        }
        return primitives instanceof char[] chars ? chars[index] : hashOfPlain(Array.get(primitives, index));
    }

    /** Returns the hash of one of the JDK's values, whose fields are closed, and 0 for anything else. */
    private static long hashOfPlain(@Nullable Object value) {
        if (value instanceof Number number) {
            return SplitMix.draw(number.longValue(), Double.hashCode(number.doubleValue()));
        }
        if (value instanceof StringBuilder text) {
            return text.toString().hashCode();
        }
        boolean isPlain = value instanceof Enum
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof String
                || value instanceof BitSet;
        return isPlain ? Objects.hashCode(value) : 0;
    }
}
