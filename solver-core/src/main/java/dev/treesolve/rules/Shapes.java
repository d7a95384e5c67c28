package dev.treesolve.rules;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Tells a {@link ContentReader} how to read each class, and numbers the classes as they are met. So contents can be
 * compared only if they were read by the same shapes.
 *
 * <p>Threading: thread-safe.
 */
public final class Shapes {
    enum Kind {
        SCALAR,
        TEXT,
        BITS,
        PRIMITIVES,
        OBJECTS,
        OPTIONAL,
        COLLECTION,
        MAP,
        FIELDS,
        BY_EQUALS,
        BY_REFERENCE
    }

    /** Numbers start at 1, and leave 0 for null. */
    @SuppressWarnings("ArrayRecordComponent") // Shapes are never compared.
    record Shape(int number, Kind kind, Field[] fields) {}

    private static final Set<Class<?>> SCALARS = Set.of(
            Boolean.class,
            Byte.class,
            Short.class,
            Character.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    /** The JDK's values whose fields are closed, and which hold nothing of a user's. */
    private static final Set<Class<?>> VALUES =
            Set.of(BigInteger.class, BigDecimal.class, OptionalInt.class, OptionalLong.class, UUID.class);

    private static final ClassValue<Field[]> READABLE_FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            if (type.isRecord() && !type.getModule().isOpen(type.getPackageName(), Shapes.class.getModule())) {
                LoggerFactory.getLogger(Shapes.class)
                        .warn(
                                "{} cannot be read, which slows the search; add 'opens {} to dev.treesolve.core;' to {}",
                                type.getName(),
                                type.getPackageName(),
                                type.getModule());
            }
            return allFields(type).filter(field -> field.trySetAccessible()).toArray(Field[]::new);
        }
    };

    private final Map<Class<?>, Shape> known = new ConcurrentHashMap<>();
    private final AtomicInteger count = new AtomicInteger();
    private final boolean trustsEquals;
    private final Predicate<Class<?>> isValue;

    /**
     * @param trustsEquals whether an {@code equals} that was written by hand decides, as it does for a key
     * @param isValue whether to read the fields of a plain class that has no {@code equals}
     */
    Shapes(boolean trustsEquals, Predicate<Class<?>> isValue) {
        this.trustsEquals = trustsEquals;
        this.isValue = isValue;
    }

    /** Returns those fields of a class's instances that can be read, in an array that must not be changed. */
    public static Field[] fieldsOf(Class<?> type) {
        return READABLE_FIELDS.get(type);
    }

    /**
     * Returns whether a class is a record that is equal just when its components are. The compiler's {@code equals} is
     * final, and one that is written by hand, say to fold a symmetry, hardly ever is.
     */
    static boolean isPlainRecord(Class<?> type) {
        return type.isRecord()
                && isReadable(type)
                && Modifier.isFinal(equalsOf(type).getModifiers());
    }

    Shape of(Class<?> type) {
        Shape shape = known.get(type);
        if (shape == null) {
            // A start made by List.of must match the same position in an ArrayList.
            Class<?> family = Stream.of(List.class, Set.class, Map.class)
                    .filter(general -> isOfTheJdk(type) && general.isAssignableFrom(type))
                    .<Class<?>>map(general -> general)
                    .findFirst()
                    .orElse(type);
            Kind kind = kindOf(family);
            Field[] fields = kind == Kind.FIELDS ? fieldsOf(type) : new Field[0];
            shape = known.computeIfAbsent(family, first -> new Shape(count.incrementAndGet(), kind, fields));
            known.put(type, shape);
        }
        return shape;
    }

    private Kind kindOf(Class<?> type) {
        if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? Kind.PRIMITIVES : Kind.OBJECTS;
        }
        if (SCALARS.contains(type) || Enum.class.isAssignableFrom(type)) {
            return Kind.SCALAR;
        }
        if (isOfTheJdk(type)) {
            return kindInTheJdk(type);
        }
        boolean hasEquals = equalsOf(type).getDeclaringClass() != Object.class;
        if (trustsEquals && hasEquals && !isPlainRecord(type)) {
            return Kind.BY_EQUALS;
        }
        return isReadable(type) && (hasEquals || isValue.test(type)) ? Kind.FIELDS : Kind.BY_REFERENCE;
    }

    private Kind kindInTheJdk(Class<?> type) {
        if (type == String.class || type == StringBuilder.class) {
            return Kind.TEXT;
        }
        if (type == BitSet.class || type == Optional.class) {
            return type == BitSet.class ? Kind.BITS : Kind.OPTIONAL;
        }
        if (VALUES.contains(type) || (trustsEquals && type != List.class)) {
            return Kind.BY_EQUALS;
        }
        return type == Map.class
                ? Kind.MAP
                : Collection.class.isAssignableFrom(type) ? Kind.COLLECTION : Kind.BY_REFERENCE;
    }

    private static boolean isOfTheJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    private static boolean isReadable(Class<?> type) {
        return fieldsOf(type).length == allFields(type).count();
    }

    private static Stream<Field> allFields(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()));
    }

    private static Method equalsOf(Class<?> type) {
        try {
            return type.getMethod("equals", Object.class);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }
}
