package dev.treesolve.rules;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the large arrays and collections that one state only hands on to the next, such as a map of the board. With a
 * number in place of each, a state that is too large to be a key may become small.
 *
 * <p>The numbers go by content, since a table outlives a solve, and the caller may then fill the same array anew.
 *
 * <p>Threading: thread-safe.
 */
final class SharedParts {
    private static final int MAX_PARTS = 64;
    private static final int MAX_DEPTH = 4;

    /** A part that fits so many words is read as it is. */
    private static final int FEW_WORDS = 2;

    private record StandIn(int number) {}

    private final Shapes shapes;

    // Guarded by this.
    private final Map<Content, StandIn> byContent = new HashMap<>();

    SharedParts(Shapes shapes) {
        this.shapes = shapes;
    }

    /** @param twins the results of playing one move twice, which share just what the move did not make */
    IdentityHashMap<Object, Object> standInsFor(List<?> twins) {
        IdentityHashMap<Object, Object> standIns = new IdentityHashMap<>();
        try {
            if (!twins.isEmpty()) {
                collect(twins.get(0), twins.get(1), 0, standIns);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return standIns;
    }

    @SuppressWarnings("ReferenceEquality")
    private void collect(
            @Nullable Object part, @Nullable Object twin, int depth, IdentityHashMap<Object, Object> standIns)
            throws IllegalAccessException {
        if (part == null || twin == null || part.getClass() != twin.getClass() || depth > MAX_DEPTH) {
            return;
        }
        Field[] fields = shapes.of(part.getClass()).fields();
        for (Field field : fields) {
            collect(field.get(part), field.get(twin), depth + 1, standIns);
        }
        if (part == twin && fields.length == 0 && !new ContentReader(shapes, FEW_WORDS).read(part)) {
            standIns.computeIfAbsent(part, this::standInFor);
        }
    }

    private synchronized @Nullable StandIn standInFor(Object part) {
        ContentReader reader = new ContentReader(shapes, Identities.MAX_WORDS);
        if (!reader.read(part)) {
            return null;
        }
        int count = byContent.size();
        return byContent.computeIfAbsent(reader.content(), fresh -> count < MAX_PARTS ? new StandIn(count) : null);
    }
}
