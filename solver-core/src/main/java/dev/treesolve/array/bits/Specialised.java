package dev.treesolve.array.bits;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Gives each class of tree or cursor its own copy of a hot loop's class. The JIT inlines a call only while it has met at most two
 * receivers there, so a JVM that had solved many kinds of tree would otherwise run them all several times slower.
 *
 * <p>The template must have one constructor, no nested classes or lambdas, and no member whose type names it.
 *
 * <p>Threading: thread-safe.
 */
public final class Specialised<T> extends ClassValue<Constructor<?>> {
    private final MethodHandles.Lookup lookup;
    private final Class<T> type;
    private final Class<? extends T> template;
    private final AtomicBoolean templateTaken = new AtomicBoolean();

    /** The lookup must come from the template's package, in which the copies are made. It must be open to this module. */
    public Specialised(MethodHandles.Lookup lookup, Class<T> type, Class<? extends T> template) {
        this.lookup = lookup;
        this.type = type;
        this.template = template;
    }

    /** Calls the constructor of the copy for the class of its first argument. */
    public T create(Object first, @Nullable Object... others) {
        @Nullable Object[] arguments = new Object[1 + others.length];
        arguments[0] = first;
        System.arraycopy(others, 0, arguments, 1, others.length);
        try {
            return type.cast(get(first.getClass()).newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    @Override
    protected Constructor<?> computeValue(Class<?> firstClass) {
        // Most programs meet one kind of tree, and never pay for a copy.
        Constructor<?> constructor = (templateTaken.getAndSet(true) ? copy() : template).getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return constructor;
    }

    private Class<?> copy() {
        try (InputStream code = template.getResourceAsStream(template.getSimpleName() + ".class")) {
            return code == null
                    ? template
                    : lookup.defineHiddenClass(code.readAllBytes(), true).lookupClass();
        } catch (IOException | IllegalAccessException | UnsupportedOperationException | LinkageError cannotCopy) {
            // The template gives the same answers.
            return template;
        }
    }
}
