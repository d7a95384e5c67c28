package dev.treesolve.search.andor;

import dev.treesolve.game.GameException;
import dev.treesolve.rules.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates an AND/OR structure in steps that never wait. It walks from left to right, and starts each leaf that it comes
 * to without waiting for the earlier ones, up to a limit. An answer travels up to the goals that it decides, and all that
 * only those had wanted is dropped, which cancels its leaves.
 *
 * <p>Threading: one thread at a time takes the steps. Leaves may answer on any.
 */
public final class GoalSearch<N> {
    /** What has come of a goal: its truth, or else for a leaf a failure. */
    private record Answer<N>(
            Goal<N> goal, @Nullable Boolean truth, @Nullable Throwable failure) {}

    private static final int FIRST_DEPTH_CHECKED = 64;

    private final Goals<N> goals;
    private final Runnable onAnswer;
    private final Queue<Answer<N>> arrived = new ConcurrentLinkedQueue<>();

    /** The walk's way down from the root. */
    private final Deque<Goal<N>> path = new ArrayDeque<>();

    private final Set<Goal<N>> inFlight = new HashSet<>();

    /** Keyed goals that no parent waits for. They are dropped once the walk stops, since until then another may ask. */
    private final List<Goal<N>> spared = new ArrayList<>();

    // By key.
    private final Map<Object, Goal<N>> open = new HashMap<>();
    private final Map<Object, Boolean> truths = new HashMap<>();

    private @Nullable Goal<N> root;
    private @Nullable Boolean result;
    private @Nullable N decidingChild;
    private long calls;
    private long cancelled;

    /** @param onAnswer hears, on a leaf's own thread, that there is another step to take */
    public GoalSearch(Goals<N> goals, Runnable onAnswer) {
        this.goals = goals;
        this.onAnswer = onAnswer;
    }

    /**
     * Takes in one answer, or else walks on by one node. Returns false if there is nothing to do until a leaf answers.
     *
     * @throws GameException if the user's code throws, a leaf that is still wanted fails, or the structure loops
     */
    public boolean step() {
        if (result != null) {
            return dropSpared();
        }
        Answer<N> answer = arrived.poll();
        Goal<N> last = path.peek();
        if (answer != null) {
            takeIn(answer);
        } else if (root == null) {
            root = new Goal<>(goals.root(), null, null);
            begin(root);
        } else if (last == null || inFlight.size() == goals.maxInFlight()) {
            return dropSpared();
        } else if (last.isClosed || last.childrenAsked == last.children.size()) {
            path.pop().isOnPath = false;
        } else {
            ask(last, last.children.get(last.childrenAsked++));
        }
        return true;
    }

    /** Returns the root's truth, once it is known. */
    public Optional<Boolean> result() {
        return Optional.ofNullable(result);
    }

    /** Returns the child that alone decided the root, if one did. */
    public Optional<N> decidingChild() {
        return Optional.ofNullable(decidingChild);
    }

    public long calls() {
        return calls;
    }

    public long cancelled() {
        return cancelled;
    }

    /** Cancels every leaf that is in flight. */
    public void abandon() {
        List.copyOf(inFlight).forEach(this::cancel);
    }

    private void ask(Goal<N> parent, N node) {
        Object key;
        Boolean known;
        boolean repeats;
        try {
            key = goals.key().apply(node);
            known = truths.get(key);
            repeats = isCheckedForLoops(path.size()) && path.stream().anyMatch(goal -> goal.node.equals(node));
        } catch (Throwable thrown) {
            throw Trail.blame(thrown, new Goal<>(node, null, parent).path());
        }
        if (known != null) {
            Deque<Answer<N>> decided = new ArrayDeque<>();
            tell(parent, node, known, decided);
            passUp(decided);
            return;
        }
        Goal<N> shared = open.get(key);
        Goal<N> child = shared != null ? shared : new Goal<>(node, key, parent);
        if (repeats || child.isOnPath || path.size() == Trail.MAX_PLIES) {
            throw new GameException("a goal seems to depend on itself", new Goal<>(node, key, parent).path(), null);
        }
        child.askers.add(new Goal.Asker<>(parent, node));
        child.waitingParents++;
        parent.asked.add(child);
        if (shared == null) {
            begin(child);
        }
    }

    /** Without keys, a loop shows only in equal nodes, and to look for those at every depth would take quadratic time. */
    private static boolean isCheckedForLoops(int depth) {
        return depth >= FIRST_DEPTH_CHECKED && Integer.bitCount(depth) == 1;
    }

    private void begin(Goal<N> goal) {
        if (goal.key != null) {
            open.put(goal.key, goal);
        }
        try {
            goal.children = Objects.requireNonNull(goals.children().apply(goal.node), "children returned null");
            if (goal.children.isEmpty()) {
                call(goal);
            } else {
                goal.isAnd = goals.isAnd().test(goal.node);
                goal.isOnPath = true;
                path.push(goal);
            }
        } catch (Throwable thrown) {
            throw Trail.blame(thrown, goal.path());
        }
    }

    private void call(Goal<N> leaf) {
        CompletionStage<Boolean> call = Objects.requireNonNull(goals.isTrue().apply(leaf.node), "a leaf returned null");
        calls++;
        leaf.call = call;
        inFlight.add(leaf);
        var unused = call.whenComplete((truth, failure) -> {
            arrived.add(new Answer<>(leaf, truth, failure));
            onAnswer.run();
        });
    }

    private void takeIn(Answer<N> answer) {
        if (answer.truth == null) {
            // Only a leaf that is still needed may fail the solve.
            dropSpared();
        }
        if (!inFlight.remove(answer.goal)) {
            return;
        }
        Throwable failure = answer.failure;
        if (answer.truth == null) {
            Throwable cause =
                    failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
            throw new GameException(
                    cause == null ? "a leaf answered null" : "a leaf failed with " + cause, answer.goal.path(), cause);
        }
        answer.goal.isClosed = true;
        passUp(new ArrayDeque<>(List.of(answer)));
    }

    /** A structure may be far deeper than the stack, so this and {@link #release} keep lists of their own. */
    private void passUp(Deque<Answer<N>> decided) {
        while (!decided.isEmpty()) {
            Answer<N> answer = decided.remove();
            Goal<N> goal = answer.goal;
            boolean truth = Objects.requireNonNull(answer.truth);
            if (goal.key != null) {
                open.remove(goal.key);
                truths.put(goal.key, truth);
            }
            if (goal == root) {
                result = truth;
            }
            goal.askers.forEach(asker -> tell(asker.parent(), asker.child(), truth, decided));
            release(goal, true);
        }
    }

    private void tell(Goal<N> parent, N child, boolean truth, Deque<Answer<N>> decided) {
        boolean shortCircuits = truth != parent.isAnd;
        if (!parent.isClosed && (shortCircuits || ++parent.childrenAnswered == parent.children.size())) {
            parent.isClosed = true;
            decided.add(new Answer<>(parent, truth, null));
            if (parent == root && shortCircuits) {
                decidingChild = child;
            }
        }
    }

    /** Lets go of a closed goal's children. One that nothing else waits for is forgotten, and would be begun anew. */
    private void release(Goal<N> closed, boolean spares) {
        Deque<Goal<N>> released = new ArrayDeque<>(closed.asked);
        closed.asked.clear();
        while (!released.isEmpty()) {
            Goal<N> goal = released.pop();
            if (--goal.waitingParents > 0 || goal.isClosed) {
                continue;
            }
            if (spares && goal.key != null && !goal.isOnPath) {
                spared.add(goal);
            } else {
                drop(goal);
                released.addAll(goal.asked);
                goal.asked.clear();
            }
        }
    }

    /** Returns whether there were any. */
    private boolean dropSpared() {
        boolean wereAny = !spared.isEmpty();
        for (Goal<N> goal : spared) {
            if (goal.waitingParents == 0 && !goal.isClosed) {
                drop(goal);
                release(goal, false);
            }
        }
        spared.clear();
        return wereAny;
    }

    private void drop(Goal<N> goal) {
        goal.isClosed = true;
        open.remove(goal.key);
        cancel(goal);
    }

    private void cancel(Goal<N> goal) {
        if (inFlight.remove(goal)) {
            cancelled++;
            try {
                Objects.requireNonNull(goal.call).toCompletableFuture().cancel(true);
            } catch (UnsupportedOperationException cannotBeCancelled) {
                // Its answer will be ignored all the same.
            }
        }
    }
}
