package dev.treesolve.cli.user;

import dev.treesolve.game.GameException;
import dev.treesolve.solver.FaultFinder;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's code does not compile, has thrown, or breaks a tree's contract. */
public final class UserFault extends InvalidInputException {
    private static final long serialVersionUID = 1L;
    private static final int FRAMES_SHOWN = 20;
    private static final int MAX_CAUSES = 20;

    /** Javac's errors, or the stack from where the user's code threw to where treesolve called it. */
    public final transient List<String> details;

    UserFault(String message, List<String> details) {
        super(message);
        this.details = details;
    }

    /** Looks through a failure and its causes. The tree, if the source was one, is searched for the moves to the fault. */
    static Optional<UserFault> find(Throwable failure, Predicate<String> isUsersClass, @Nullable Tree tree) {
        if (tree != null && FaultFinder.isBreachOfContract(failure)) {
            return Optional.of(new UserFault(FaultFinder.explain(tree, failure), List.of()));
        }
        List<Throwable> own = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES)
                .filter(thrown -> !framesOf(thrown, isUsersClass).isEmpty())
                .toList();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        List<String> frames = new ArrayList<>(framesOf(own.get(0), isUsersClass));
        for (Throwable cause : own.subList(1, own.size())) {
            frames.add("Caused by: " + cause);
            frames.addAll(framesOf(cause, isUsersClass));
        }
        if (failure instanceof GameException || (tree == null && failure instanceof InvalidInputException)) {
            return Optional.of(new UserFault(String.valueOf(failure.getMessage()), frames));
        }
        String message = tree == null ? "the game threw " + own.get(0) : FaultFinder.explain(tree, own.get(0));
        return Optional.of(new UserFault(message, frames));
    }

    private static List<String> framesOf(Throwable thrown, Predicate<String> isUsersClass) {
        StackTraceElement[] stack = thrown.getStackTrace();
        int end = stack.length;
        while (end > 0 && !isUsersClass.test(stack[end - 1].getClassName())) {
            end--;
        }
        List<String> frames = new ArrayList<>();
        Arrays.stream(stack, 0, Math.min(end, FRAMES_SHOWN)).forEach(frame -> frames.add("    at " + frame));
        if (end > FRAMES_SHOWN) {
            frames.add("    ... " + (end - FRAMES_SHOWN) + " more");
        }
        return frames;
    }
}
