package dev.treesolve.rules;

import java.lang.reflect.Field;
import java.util.ArrayList;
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
                    .filter(layout -> layout.canPack);
        }
    };

    private enum Kind {
        NUMBER,
        FLAG,
        CONSTANT,
        OTHER
    }

    /** A component, which some outer ones may lead to. */
    private static final class Part {
        final Field[] outer;
        final Field field;
        final Kind kind;
        int width;

        Part(List<Field> outer, Field field) {
            Class<?> type = field.getType();
            this.outer = outer.toArray(Field[]::new);
            this.field = field;
            if (type.isEnum()) {
                kind = Kind.CONSTANT;
                width = 1 + Integer.SIZE - Integer.numberOfLeadingZeros(type.getEnumConstants().length - 1);
            } else {
                kind = type == boolean.class ? Kind.FLAG : WIDTHS.containsKey(type) ? Kind.NUMBER : Kind.OTHER;
                width = WIDTHS.getOrDefault(type, 0);
            }
        }

        /** Returns the record that has this component, unless that is null. */
        @Nullable
        Object owner(Object key) throws IllegalAccessException {
            Object owner = key;
            for (int level = 0; level < outer.length && owner != null; level++) {
                owner = outer[level].get(owner);
            }
            return owner;
        }

        @SuppressWarnings("EnumOrdinal") // Only to tell the constants apart.
        long value(Object owner) throws IllegalAccessException {
            if (kind == Kind.NUMBER) {
                return field.getLong(owner);
            }
            if (kind == Kind.FLAG) {
                return field.getBoolean(owner) ? -1 : 0;
            }
            return field.get(owner) instanceof Enum<?> constant ? constant.ordinal() : -1;
        }
    }

    private final Part[] parts;
    private final boolean canPack;

    private RecordLayout(Class<?> type) {
        List<Part> found = new ArrayList<>();
        collect(type, List.of(), found);
        found.sort(Comparator.comparingInt((Part part) -> part.width));
        parts = found.toArray(Part[]::new);
        int left = BITS;
        for (int index = 0; index < parts.length; index++) {
            parts[index].width = Math.min(parts[index].width, left / (parts.length - index));
            left -= parts[index].width;
        }
        canPack = found.stream().allMatch(part -> part.width > 0);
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
                Object owner = part.owner(key);
                if (owner == null) {
                    return false;
                }
                long value = part.value(owner);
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

    private static void collect(Class<?> type, List<Field> outer, List<Part> found) {
        for (Field field : fieldsOf(type)) {
            if (outer.size() < MAX_NESTING && canBeOpened(field.getType())) {
                collect(
                        field.getType(),
                        Stream.concat(outer.stream(), Stream.of(field)).toList(),
                        found);
            } else {
                found.add(new Part(outer, field));
            }
        }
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
