package dev.treesolve.search.andor;

import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A user's AND/OR structure.
 *
 * @param key gives null for a node that is not shared
 */
public record Goals<N>(
        N root,
        Function<? super N, ? extends List<N>> children,
        Predicate<? super N> isAnd,
        Function<? super N, ? extends CompletionStage<Boolean>> isTrue,
        Function<? super N, ? extends @Nullable Object> key,
        int maxInFlight) {}
