package dev.treesolve.rules;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tests each keyed leaf of an AND/OR structure once. A transposition table cannot, since it stores neither leaves nor
 * unfinished work.
 *
 * <p>Threading: thread-safe. A thread waits for a leaf that another is testing.
 */
final class SharedLeaves<N> implements Predicate<N> {
    /** Once so many leaves are known all are forgotten, so that memory stays bounded. */
    private static final int MAX_LEAVES = 1 << 16;

    private final Predicate<? super N> isTrue;
    private final Function<? super N, ?> keys;

    /** Null stands for a test that threw. */
    private final Map<Object, CompletableFuture<@Nullable Boolean>> tests = new ConcurrentHashMap<>();

    SharedLeaves(Predicate<? super N> isTrue, Function<? super N, ?> keys) {
        this.isTrue = isTrue;
        this.keys = keys;
    }

    @Override
    public boolean test(N leaf) {
        Object key = keys.apply(leaf);
        if (key == null) {
            return isTrue.test(leaf);
        }
        if (tests.size() >= MAX_LEAVES) {
            tests.clear();
        }
        CompletableFuture<@Nullable Boolean> own = new CompletableFuture<>();
        CompletableFuture<@Nullable Boolean> earlier = tests.putIfAbsent(key, own);
        Boolean truth = earlier == null ? null : earlier.join();
        try {
            truth = truth != null ? truth : isTrue.test(leaf);
            return truth;
        } finally {
            own.complete(truth);
        }
    }
}
