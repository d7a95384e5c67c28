package dev.treesolve.identity;

import dev.treesolve.array.ArrayTree;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.bits.ArrayWords;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Game;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Hashes what some objects hold, in a way that is the same in every process, and notes their classes. It reads fields,
 * and so a record's components and a lambda's captured values, and never calls a user's {@code hashCode}.
 */
final class HeldData {
    /** Fields get hashes of their own down to this depth, so that a counter does not hide the settings beside it. */
    private static final int NAMED_DEPTH = 4;

    // A field that holds more is left out.
    private static final int MAX_DEPTH = 256;
    private static final int MAX_OBJECTS = 1 << 20;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            try {
                for (Class<?> owner = type; !ReachableCode.isOfTheJdk(owner); owner = owner.getSuperclass()) {
                    Arrays.stream(owner.getDeclaredFields())
                            .filter(field -> !Modifier.isStatic(field.getModifiers()) && counts(field))
                            .sorted(Comparator.comparing(Field::getName))
                            .forEach(fields::add);
                }
            } catch (LinkageError absentType) {
                // A library's field may be of a class that is not installed, and then none can be listed.
            }
            return fields;
        }
    };

    private static final ClassValue<String> LOADINGS = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return Long.toHexString(new SplittableRandom().nextLong());
        }
    };

    private final Map<String, Long> hashes = new LinkedHashMap<>();
    private final Set<Class<?>> classes = new LinkedHashSet<>();
    private final IdentityHashMap<Object, Long> known = new IdentityHashMap<>();
    private final ReachableCode code;
    private final Runnable poll;
    private int objectsLeft;
    private boolean isComplete;

    HeldData(Map<String, Object> roots, Runnable poll) {
        this.poll = poll;
        new TreeMap<>(roots).forEach((path, root) -> name(path, root, 0));
        Set<String> packages = classes.stream().map(Class::getPackageName).collect(Collectors.toSet());
        code = new ReachableCode(classes, poll);
        // A library's static fields hold its own seeds and caches, which its user could not mark as transient.
        code.classes().stream()
                .filter(type -> packages.contains(type.getPackageName()))
                .forEach(this::nameStatics);
    }

    ReachableCode code() {
        return code;
    }

    /** Returns the hashes by paths such as {@code game.board.size}. */
    Map<String, Long> hashes() {
        return hashes;
    }

    static long hashOf(byte[] bytes) {
        long hash = bytes.length;
        for (byte next : bytes) {
            hash = SplitMix.draw(hash, next);
        }
        return hash;
    }

    private static long hashOf(String text) {
        return hashOf(text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Our own wrappers count only for what they wrap, as their other fields may change with any release. An {@link
     * ArrayTree} has no fingerprint, so its fields stand in for one.
     */
    private static boolean counts(Field field) {
        Class<?> type = field.getType();
        Class<?> owner = field.getDeclaringClass();
        boolean mayHoldUsers = type == Tree.class
                || type == Game.class
                || type.getPackageName().equals("java.util.function");
        return (field.getModifiers() & (Modifier.TRANSIENT | Modifier.VOLATILE)) == 0
                && !type.getName().endsWith("Logger")
                && (mayHoldUsers || !ReachableCode.isOurs(owner) || owner == ArrayTree.class)
                && field.trySetAccessible();
    }

    private void nameStatics(Class<?> type) {
        try {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())
                        && !field.isSynthetic()
                        && code.readsStatic(field.getName())
                        && counts(field)) {
                    name(type.getName() + "." + field.getName(), valueOf(field, type), 1);
                }
            }
        } catch (LinkageError unusable) {
            // A class that cannot be set up has no part in play.
        }
    }

    private void name(String path, @Nullable Object object, int depth) {
        if (object != null && depth < NAMED_DEPTH && isMadeOfFields(object) && !known.containsKey(object)) {
            known.put(object, hashOf(path));
            hashes.put(path, hashOfClass(object.getClass()));
            nameLambda(path, object.getClass());
            List<Field> fields = FIELDS.get(object.getClass());
            if (ReachableCode.isOurs(object.getClass()) && fields.size() == 1) {
                // A mere wrapper is no part of a path, so a file does not depend on how its game was wrapped.
                name(path, valueOf(fields.get(0), object), depth);
                return;
            }
            for (Field field : fields) {
                name(path + "." + field.getName(), valueOf(field, object), depth + 1);
            }
            return;
        }
        objectsLeft = MAX_OBJECTS;
        isComplete = true;
        try {
            long hash = hash(object, 0);
            if (isComplete) {
                hashes.put(path, hash);
            }
        } catch (ConcurrentModificationException inUse) {
            // A collection that another thread is changing holds no rules.
        }
    }

    /**
     * Java does not tell which of its host's lambdas an object is. The name of its class does, but only as long as the host
     * stays loaded. So this part is named for that loading, and a later run has nothing to compare it with.
     */
    private void nameLambda(String path, Class<?> type) {
        if (type.isHidden() && !ReachableCode.isOurs(type)) {
            hashes.put(path + ", a lambda of run " + LOADINGS.get(type.getNestHost()) + ",", hashOf(type.getName()));
        }
    }

    private long hash(@Nullable Object object, int depth) {
        poll.run();
        isComplete &= depth < MAX_DEPTH && objectsLeft-- > 0;
        if (object == null || !isComplete) {
            return 0;
        }
        if (isText(object)) {
            return hashOf(object.toString());
        }
        if (object instanceof Map.Entry<?, ?> entry && !isMadeOfFields(entry)) {
            // Some maps show every entry through one object, so an entry is not remembered.
            return Fingerprinted.hash(hash(entry.getKey(), depth + 1), hash(entry.getValue(), depth + 1));
        }
        // An object that leads back to itself meets this 0.
        Long earlier = known.putIfAbsent(object, 0L);
        if (earlier != null) {
            return earlier;
        }
        long hash = hashOfContent(object, depth + 1);
        known.put(object, hash);
        return hash;
    }

    private long hashOfContent(Object object, int depth) {
        if (isMadeOfFields(object)) {
            List<@Nullable Object> values = new ArrayList<>();
            FIELDS.get(object.getClass()).forEach(field -> values.add(valueOf(field, object)));
            return hashOfClass(object.getClass()) + hashOfAll(values, depth);
        } else if (object instanceof Enum<?> constant) {
            return hashOfClass(constant.getDeclaringClass()) + hashOf(constant.name());
        } else if (object instanceof Class<?> type) {
            return hashOfClass(type);
        } else if (object instanceof Fingerprinted own) {
            return own.fingerprint();
        } else if (object instanceof Object[] array) {
            return hashOfAll(Arrays.asList(array), depth);
        } else if (object instanceof long[] words) {
            return new ArrayWords(words).digest();
        } else if (object.getClass().isArray()) {
            return Arrays.deepHashCode(new Object[] {object});
        } else if (object instanceof Collection<?> items) {
            return hashOfAll(items, depth);
        } else if (object instanceof Map<?, ?> map) {
            return hashOfAll(map.entrySet(), depth);
        }
        // Whatever else the JDK has, such as a counter, a lock or a file, is not data of the rules.
        return object instanceof Optional<?> optional ? hash(optional.orElse(null), depth) : 0;
    }

    /** The order of a set may differ in the next process, so it does not count. */
    private long hashOfAll(Collection<?> items, int depth) {
        long hash = 0;
        for (Object item : items) {
            long next = hash(item, depth);
            hash = items instanceof Set ? hash + SplitMix.draw(0, next) : SplitMix.draw(hash, next);
            if (!isComplete) {
                break;
            }
        }
        return hash;
    }

    private long hashOfClass(Class<?> type) {
        classes.add(type);
        return ReachableCode.isOurs(type) ? 0 : hashOf(ReachableCode.nameOf(type));
    }

    private static boolean isMadeOfFields(Object object) {
        boolean hashesItself = object instanceof Fingerprinted own && own.isProcessorBound();
        return !(ReachableCode.isOfTheJdk(object.getClass())
                || object.getClass().isArray()
                || object instanceof Enum
                || hashesItself
                || isText(object));
    }

    /** Returns whether an object's text says all that it is. */
    private static boolean isText(Object object) {
        boolean isPlainNumber = object instanceof Number
                && Set.of("java.lang", "java.math").contains(object.getClass().getPackageName());
        return isPlainNumber
                || object instanceof String
                || object instanceof Character
                || object instanceof Boolean
                || object instanceof BitSet
                || object instanceof Value
                || object instanceof BuiltInGame;
    }

    private static @Nullable Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError("the field was made accessible", e);
        }
    }
}
