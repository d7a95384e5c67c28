package dev.treesolve.cli.command;

import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Makes solvers and seeds, as {@code --threads} and {@code --seed} ask. */
final class SolverOptions {
    @Option(
            names = "--threads",
            paramLabel = "N",
            split = ",",
            hideParamSyntax = true,
            scope = ScopeType.INHERIT,
            description = "Threads to use (default: every core). bench takes a list, such as 1,2.")
    private @Nullable List<Integer> threads;

    @Option(
            names = "--seed",
            paramLabel = "N",
            scope = ScopeType.INHERIT,
            description = "Picks the random order of the search, not the tree (default: unpredictable).")
    @Nullable
    Long seed;

    List<Integer> threadCounts() {
        if (threads != null && threads.isEmpty()) {
            throw new InvalidInputException("--threads needs a number");
        }
        return threads == null ? List.of(Runtime.getRuntime().availableProcessors()) : threads;
    }

    Solver create() {
        if (threadCounts().size() != 1) {
            throw new InvalidInputException("--threads takes one number here; only bench takes a list");
        }
        return create(threadCounts().get(0));
    }

    Solver create(int threadCount) {
        try {
            return Solver.builder().threads(threadCount).build();
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("--" + e.getMessage());
        }
    }

    /** Returns the seed that was given, or else a fresh one, which even after many runs survives JSON and a spreadsheet's 15 digits. */
    long seedOrFresh() {
        return seed != null ? seed : ThreadLocalRandom.current().nextLong(1L << 49);
    }
}
