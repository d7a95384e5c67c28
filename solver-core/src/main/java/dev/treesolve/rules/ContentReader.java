package dev.treesolve.rules;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes down all that an object holds, in few bits: every field, through arrays, strings and collections. Each value has
 * its class before it, and each sequence its length, so two objects get the same bits only if they hold the same.
 *
 * <p>Threading: for one thread.
 */
class ContentReader {
    /** Also ends the reading of an object that holds itself. */
    private static final int MAX_DEPTH = 128;

    private final Shapes shapes;
    private final int maxBits;
    private final List<Object> unread = new ArrayList<>();
    private long[] words = new long[4];
    private int bits;
    private boolean isWhole;

    ContentReader(Shapes shapes, int maxWords) {
        this.shapes = shapes;
        this.maxBits = maxWords * Long.SIZE;
    }

    /** Reads an object, and returns whether that was all of it. If it is too large, only its beginning has been read. */
    final boolean read(@Nullable Object object) {
        Arrays.fill(words, 0, (bits >>> 6) + 2, 0);
        bits = 0;
        unread.clear();
        isWhole = true;
        try {
            addValue(object, 0, 0);
        } catch (ConcurrentModificationException cacheBeingFilled) {
            isWhole = false;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return isWhole;
    }

    /** Returns what was last read. */
    final Content content() {
        return new Content(Arrays.copyOf(words, (bits + Long.SIZE - 1) >>> 6), unread.toArray());
    }

    /** Writes what was last read as two words, and returns whether that is all of it. */
    final boolean copyTo(long[] key) {
        key[0] = words[0];
        key[1] = words[1];
        return bits <= 2 * Long.SIZE && unread.isEmpty();
    }

    /** Returns what to read in place of a part. Only a reader that wants less than the whole content changes it. */
    @Nullable
    Object standIn(Object part) {
        return part;
    }

    /** Returns the number of the value's shape. That takes one bit if it is the number of the value before. */
    private int addValue(@Nullable Object part, int numberBefore, int depth) throws IllegalAccessException {
        Object value = part == null ? null : standIn(part);
        Shapes.Shape shape = value == null ? null : shapes.of(value.getClass());
        int number = shape == null ? 0 : shape.number();
        addBits(number == numberBefore ? 0 : 1, 1);
        if (number != numberBefore) {
            addSmall(number);
        }
        isWhole &= depth < MAX_DEPTH;
        if (value != null && shape != null && depth < MAX_DEPTH && bits <= maxBits) {
            addInside(value, shape, depth + 1);
        }
        return number;
    }

    private void addInside(Object value, Shapes.Shape shape, int depth) throws IllegalAccessException {
        switch (shape.kind()) {
            case SCALAR -> addSmall(scalar(value));
            case TEXT -> addRun(value, ((CharSequence) value).length());
            case BITS -> addValue(((BitSet) value).toLongArray(), 0, depth);
            case PRIMITIVES -> addRun(value, Array.getLength(value));
            case OBJECTS -> addAll(Arrays.asList((Object[]) value), depth);
            case OPTIONAL -> addValue(((Optional<?>) value).orElse(null), 0, depth);
            case COLLECTION -> {
                addValue(value instanceof SortedSet<?> sorted ? sorted.comparator() : null, 0, depth);
                addAll((Collection<?>) value, depth);
            }
            case MAP -> {
                addValue(value instanceof SortedMap<?, ?> sorted ? sorted.comparator() : null, 0, depth);
                addAll(((Map<?, ?>) value).keySet(), depth);
                addAll(((Map<?, ?>) value).values(), depth);
            }
            case FIELDS -> addFields(value, shape.fields(), depth);
            case BY_EQUALS -> unread.add(value);
            case BY_REFERENCE -> unread.add(new Content.Reference(value));
        }
    }

    private void addFields(Object owner, Field[] fields, int depth) throws IllegalAccessException {
        for (Field field : fields) {
            if (field.getType() == int.class || field.getType() == long.class) {
                addSmall(field.getLong(owner));
            } else if (field.getType().isPrimitive()) {
                addSmall(scalar(field.get(owner)));
            } else {
                addValue(field.get(owner), 0, depth);
            }
        }
    }

    private void addAll(Collection<?> values, int depth) throws IllegalAccessException {
        addSmall(values.size());
        int number = 0;
        for (var each = values.iterator(); bits <= maxBits && each.hasNext(); ) {
            number = addValue(each.next(), number, depth);
        }
    }

    /** Adds a text or an array of primitives, each element in as many bits as the largest needs. */
    private void addRun(Object run, int length) {
        int read = Math.min(length, maxBits);
        long least = 0;
        long most = 1;
        for (int index = 0; index < read; index++) {
            long element = elementOf(run, index);
            least = Math.min(least, element);
            most = Math.max(most, element);
        }
        int width = Long.SIZE - Long.numberOfLeadingZeros(most - least);
        addSmall(length);
        addSmall(least);
        addSmall(width);
        for (int index = 0; index < read && bits <= maxBits; index++) {
            addBits(elementOf(run, index) - least, width);
        }
    }

    /** Adds a number from -1 to 2 in three bits, and any other as a count of nibbles and the nibbles. */
    private void addSmall(long number) {
        if (number >= -1 && number <= 2) {
            addBits((number + 1) << 1, 3);
        } else {
            long zigzag = number << 1 ^ number >> 63;
            int nibbles = (Long.SIZE + 3 - Long.numberOfLeadingZeros(zigzag)) / 4;
            addBits((nibbles - 1L) << 1 | 1, 5);
            addBits(zigzag, 4 * nibbles);
        }
    }

    private void addBits(long value, int width) {
        int word = bits >>> 6;
        if (word + 3 > words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        words[word] |= value << bits;
        words[word + 1] |= value >>> 1 >>> ~bits;
        bits += width;
        isWhole &= bits + unread.size() * Long.SIZE <= maxBits;
    }

    /** Reflection is slow, so the types that boards are commonly made of are read directly. */
    private static long elementOf(Object run, int index) {
        if (run instanceof int[] ints) {
            return ints[index];
        }
        if (run instanceof boolean[] flags) {
            return flags[index] ? 1 : 0;
        }
        if (run instanceof byte[] bytes) {
            return bytes[index];
        }
        if (run instanceof char[] chars) {
            return chars[index];
        }
        if (run instanceof long[] longs) {
            return longs[index];
        }
        return run instanceof CharSequence text ? text.charAt(index) : scalar(Array.get(run, index));
    }

    @SuppressWarnings("EnumOrdinal") // Only to tell the constants apart.
    private static long scalar(Object boxed) {
        if (boxed instanceof Number number) {
            boolean isInteger = !(number instanceof Double || number instanceof Float);
            return isInteger ? number.longValue() : Double.doubleToRawLongBits(number.doubleValue());
        }
        if (boxed instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return boxed instanceof Character letter ? letter : ((Enum<?>) boxed).ordinal();
    }
}
