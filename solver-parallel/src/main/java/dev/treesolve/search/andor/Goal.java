package dev.treesolve.search.andor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * A node that a {@link GoalSearch} has come to.
 *
 * <p>Threading: confined to its search.
 */
final class Goal<N> {
    /** A parent, and its own node for this goal, which need not equal another parent's. */
    record Asker<N>(Goal<N> parent, N child) {}

    final N node;
    final @Nullable Object key;

    /** The goals that have asked for this one's answer. Some may be closed by now. */
    final List<Asker<N>> askers = new ArrayList<>(1);

    /** The children that it has asked, and that had no answer at once. */
    final List<Goal<N>> asked = new ArrayList<>(0);

    List<N> children = List.of();
    int childrenAsked;
    int childrenAnswered;
    boolean isAnd;

    /** How many of its parents still wait for it. */
    int waitingParents;

    /** Whether it is answered, or else was found to be needless. */
    boolean isClosed;

    boolean isOnPath;

    @Nullable
    CompletionStage<Boolean> call;

    private final @Nullable Goal<N> firstParent;

    Goal(N node, @Nullable Object key, @Nullable Goal<N> firstParent) {
        this.node = node;
        this.key = key;
        this.firstParent = firstParent;
    }

    /** Returns the nodes from below the root down to this one. */
    List<N> path() {
        List<N> path = new ArrayList<>();
        for (Goal<N> goal = this; goal.firstParent != null; goal = goal.firstParent) {
            path.add(goal.node);
        }
        Collections.reverse(path);
        return path;
    }
}
