package dev.treesolve.cli.user;

import dev.treesolve.Games;
import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import dev.treesolve.tree.Tree;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a tree or a game from a user's class and a spec's keys. */
record Instantiator(Class<?> type, JavaSpec spec) {
    private static final String MOVES = "moves";

    /** Returns whether a class is a tree or a game, or has a method {@code of} that gives one. None of its code runs. */
    static boolean suits(Class<?> type) {
        return isTreeOrGame(productOf(type));
    }

    /** Returns a {@link Tree}, or a {@link NamedGame} that knows its origin. */
    Object make(String origin) {
        if (!suits(type)) {
            throw spec.refusal(
                    type.getName() + " is neither a " + Tree.class.getName() + " nor a " + Game.class.getName());
        }
        Map<String, String> keys = new LinkedHashMap<>(spec.keys());
        boolean takesMoves = Game.class.isAssignableFrom(productOf(type))
                && !componentNames().contains(MOVES);
        String moves = takesMoves ? keys.remove(MOVES) : null;
        Object made = instantiate(keys, takesMoves);
        try {
            return made instanceof Game<?, ?> game ? Games.after(game, moves == null ? "" : moves, origin) : made;
        } catch (InvalidInputException illegal) {
            throw spec.refusal(String.valueOf(illegal.getMessage()));
        }
    }

    private Object instantiate(Map<String, String> keys, boolean takesMoves) {
        try {
            Optional<Method> factory = factoryOf(type);
            if (factory.isPresent()) {
                factory.get().setAccessible(true);
                return Optional.ofNullable(factory.get().invoke(null, keys))
                        .orElseThrow(() -> spec.refusal(type.getName() + ".of returned null"));
            }
            refuseUnknown(keys.keySet(), takesMoves);
            return type.isRecord()
                    ? makeRecord(keys)
                    : makeWithoutKeys()
                            .orElseThrow(() -> spec.refusal(type.getName()
                                    + " needs a public constructor without arguments or a static of(Map<String, String>),"
                                    + " unless it is a record"));
        } catch (InvocationTargetException thrown) {
            throw failure(Objects.requireNonNull(thrown.getCause()));
        } catch (ReflectiveOperationException | LinkageError broken) {
            throw failure(Objects.requireNonNullElse(broken.getCause(), broken));
        }
    }

    private void refuseUnknown(Set<String> given, boolean takesMoves) {
        List<String> known = new ArrayList<>(componentNames());
        if (takesMoves) {
            known.add(MOVES);
        }
        for (String key : given) {
            if (!known.contains(key)) {
                throw spec.refusal(
                        known.isEmpty()
                                ? "unknown key '" + key + "': " + type.getName() + " takes none"
                                : NearestName.complaint("key", key, known));
            }
        }
    }

    /** A key that is left out has the value that the constructor without arguments gives it. */
    private Object makeRecord(Map<String, String> keys) throws ReflectiveOperationException {
        RecordComponent[] components = type.getRecordComponents();
        Optional<Object> defaults = keys.size() < components.length ? makeWithoutKeys() : Optional.empty();
        List<@Nullable Object> arguments = new ArrayList<>();
        for (RecordComponent component : components) {
            String text = keys.get(component.getName());
            if (text != null) {
                arguments.add(KeyValues.parse(spec, component.getName(), text, component.getType()));
            } else {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                arguments.add(accessor.invoke(defaults.orElseThrow(() -> spec.refusal("the key " + component.getName()
                        + " is missing: give it, or give the record a constructor without arguments"))));
            }
        }
        Constructor<?> canonical = type.getDeclaredConstructor(
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        canonical.setAccessible(true);
        return canonical.newInstance(arguments.toArray());
    }

    private Optional<Object> makeWithoutKeys() throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            boolean isHidden =
                    Modifier.isPrivate(constructor.getModifiers()) || Modifier.isAbstract(type.getModifiers());
            if (constructor.getParameterCount() == 0 && !isHidden) {
                constructor.setAccessible(true);
                return Optional.of(constructor.newInstance());
            }
        }
        return Optional.empty();
    }

    private List<String> componentNames() {
        return type.isRecord()
                ? Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList()
                : List.of();
    }

    private InvalidInputException failure(Throwable cause) {
        if (cause instanceof OutOfMemoryError full) {
            throw full;
        }
        InvalidInputException failure = spec.refusal("making " + type.getName() + " threw " + cause);
        failure.initCause(cause);
        return failure;
    }

    private static Class<?> productOf(Class<?> type) {
        return factoryOf(type).<Class<?>>map(Method::getReturnType).orElse(type);
    }

    /** A record that is itself a tree or a game takes its keys as components instead. */
    private static Optional<Method> factoryOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.getName().equals("of")
                        && Modifier.isStatic(method.getModifiers())
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {Map.class})
                        && !(type.isRecord() && isTreeOrGame(type)))
                .findAny();
    }

    private static boolean isTreeOrGame(Class<?> type) {
        return Tree.class.isAssignableFrom(type) || Game.class.isAssignableFrom(type);
    }
}
