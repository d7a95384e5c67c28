package dev.treesolve.rules;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Packs the components of one class of record into 128 bits, more tightly and quickly than a {@link ContentReader} can.
 * Checkpoints hold such words, so the layout never changes.
 *
 * <p>The narrowest components get the bits that they need, and the others share the rest equally. So {@code (long, long,
 * boolean)} is packed as long as each long fits 63 bits, with its sign.
 *
 * <p>Threading: immutable.
 */
final class RecordLayout {
    private static final int BITS = 2 * Long.SIZE;

    /** Records within records are opened to this depth, which also ends the walk of one that contains itself. */
    private static final int MAX_NESTING = 3;

    private static final Map<Class<?>, Integer> WIDTHS = Map.of(
            boolean.class, 1,
            byte.class, Byte.SIZE,
            short.class, Short.SIZE,
            char.class, Character.SIZE + 1,
            int.class, Integer.SIZE,
            long.class, Long.SIZE);

    private static final ClassValue<Optional<RecordLayout>> LAYOUTS = new ClassValue<>() {
        @Override
        protected Optional<RecordLayout> computeValue(Class<?> type) {
            return Optional.of(type)
                    .filter(RecordLayout::canBeOpened)
                    .map(RecordLayout::new)
                    .filter(layout -> Arrays.stream(layout.parts).allMatch(part -> part.width > 0));
        }
    };

    /** A component, which some outer ones may lead to. One that cannot be packed has no width. */
    @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
    private record Part(Field[] outer, Field field, int width) {}

    private final Part[] parts;

    private RecordLayout(Class<?> type) {
        parts = partsOf(type).sorted(Comparator.comparingInt(Part::width)).toArray(Part[]::new);
        int left = BITS;
        for (int index = 0; index < parts.length; index++) {
            Part part = parts[index];
            parts[index] = new Part(part.outer, part.field, Math.min(part.width, left / (parts.length - index)));
            left -= parts[index].width;
        }
    }

    /** Returns a class's layout, if it is a record of whole numbers, Booleans, enums and such records. */
    static @Nullable RecordLayout of(Class<?> type) {
        return LAYOUTS.get(type).orElse(null);
    }

    /** Writes words that no unequal record of this class has, and returns true, if the components fit. */
    boolean pack(Object key, long[] words) {
        long low = 0;
        long high = 0;
        try {
            for (Part part : parts) {
                Object owner = key;
                for (Field outer : part.outer) {
                    owner = outer.get(owner);
                    if (owner == null) {
                        return false;
                    }
                }
                long value = valueOf(part.field, owner);
                int spare = Long.SIZE - part.width;
                if (value << spare >> spare != value) {
                    return false;
                }
                // A shift by 64 would be one by 0, so each is made in two steps.
                high = high << (part.width - 1) << 1 | low >>> spare;
                low = low << (part.width - 1) << 1 | value << spare >>> spare;
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        words[0] = low;
        words[1] = high;
        return true;
    }

    @SuppressWarnings("EnumOrdinal") // Only to tell the constants apart.
    private static long valueOf(Field field, Object owner) throws IllegalAccessException {
        if (field.getType() == boolean.class) {
            return field.getBoolean(owner) ? -1 : 0;
        }
        if (field.getType().isPrimitive()) {
            return field.getLong(owner);
        }
        return field.get(owner) instanceof Enum<?> constant ? constant.ordinal() : -1;
    }

    private static Stream<Part> partsOf(Class<?> type, Field... outer) {
        return fieldsOf(type).stream().flatMap(field -> {
            Field[] path = Arrays.copyOf(outer, outer.length + 1);
            path[outer.length] = field;
            return outer.length < MAX_NESTING && canBeOpened(field.getType())
                    ? partsOf(field.getType(), path)
                    : Stream.of(new Part(outer, field, widthOf(field.getType())));
        });
    }

    private static int widthOf(Class<?> type) {
        return type.isEnum()
                ? 1 + Integer.SIZE - Integer.numberOfLeadingZeros(type.getEnumConstants().length - 1)
                : WIDTHS.getOrDefault(type, 0);
    }

    private static boolean canBeOpened(Class<?> type) {
        return Shapes.isPlainRecord(type) && !fieldsOf(type).isEmpty();
    }

    /** Returns a record's fields by name, so that keys in a checkpoint are packed alike in every process. */
    private static List<Field> fieldsOf(Class<?> type) {
        return Arrays.stream(Shapes.fieldsOf(type))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
    }
}
