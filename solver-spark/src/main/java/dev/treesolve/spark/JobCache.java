package dev.treesolve.spark;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/**
 * What an executor has made for its last few jobs, so that each task need not make it again.
 *
 * <p>Threading: thread-safe.
 */
final class JobCache<T> {
    private static final int MAX_JOBS = 2;

    interface Maker<T> {
        T make() throws IOException;
    }

    private final Map<UUID, T> made = new LinkedHashMap<>();

    synchronized T get(UUID job, Maker<T> maker) throws IOException {
        T thing = made.remove(job);
        if (thing == null) {
            thing = maker.make();
        }
        made.put(job, thing);
        if (made.size() > MAX_JOBS) {
            made.remove(made.keySet().iterator().next());
        }
        return thing;
    }
}
