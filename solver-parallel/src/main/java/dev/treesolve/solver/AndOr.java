package dev.treesolve.solver;

import dev.treesolve.search.andor.GoalJob;
import dev.treesolve.search.andor.GoalSearch;
import dev.treesolve.search.andor.Goals;
import dev.treesolve.task.job.Job;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * An AND/OR structure whose leaves answer later, as remote calls do, for {@link Solver#decideAsync}.
 *
 * <p>Threading: immutable. One solve calls its functions from one worker at a time, so none of them should block.
 *
 * @param <N> its nodes; messages name them by their {@code toString}
 */
public final class AndOr<N> {
    private static final int DEFAULT_IN_FLIGHT = 64;

    private final Goals<N> goals;

    private AndOr(Goals<N> goals) {
        this.goals = goals;
    }

    /**
     * Describes a structure.
     *
     * @param children a node's children, or none at a leaf
     * @param isAnd whether an inner node needs all its children to be true, and not just one
     * @param isTrue starts to test a leaf. If the leaf becomes needless, the stage's {@link
     *     CompletionStage#toCompletableFuture future} is cancelled, so give a copy of one that others use
     */
    public static <N> AndOr<N> of(
            N root,
            Function<? super N, ? extends List<N>> children,
            Predicate<? super N> isAnd,
            Function<? super N, ? extends CompletionStage<Boolean>> isTrue) {
        Objects.requireNonNull(root, "root");
        Objects.requireNonNull(children, "children");
        Objects.requireNonNull(isAnd, "isAnd");
        Objects.requireNonNull(isTrue, "isTrue");
        return new AndOr<>(new Goals<>(root, children, isAnd, isTrue, node -> null, DEFAULT_IN_FLIGHT));
    }

    /**
     * Has nodes with equal keys solved once for all the goals that share them. A solve keeps each key that it has solved.
     *
     * @param key something immutable that only nodes of the same truth have in common, such as the node itself
     */
    public AndOr<N> withKey(Function<? super N, ?> key) {
        Objects.requireNonNull(key, "key");
        return new AndOr<>(
                new Goals<>(goals.root(), goals.children(), goals.isAnd(), goals.isTrue(), key, goals.maxInFlight()));
    }

    /** Sets how many leaves one solve may have in flight, which is 64 by default. With 1, no call is ever wasted. */
    public AndOr<N> withMaxInFlight(int leaves) {
        if (leaves < 1) {
            throw new IllegalArgumentException("at least 1 leaf must be allowed in flight, not " + leaves);
        }
        return new AndOr<>(
                new Goals<>(goals.root(), goals.children(), goals.isAnd(), goals.isTrue(), goals.key(), leaves));
    }

    /** Starts a solve, and returns what waits for it. */
    Supplier<Decision<N>> start(Job job) {
        GoalJob<N> started = new GoalJob<>(goals, job);
        return () -> {
            GoalSearch<N> search = started.await();
            Duration elapsed = Duration.ofNanos(job.elapsedNanos());
            return new Decision<>(
                    search.result().orElseThrow(),
                    search.decidingChild(),
                    new Effort(Algorithm.AUTO, 0, search.calls(), search.cancelled(), elapsed));
        };
    }
}
