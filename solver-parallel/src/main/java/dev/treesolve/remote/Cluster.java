package dev.treesolve.remote;

import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How the command line reaches an optional module that solves on other machines, through {@link java.util.ServiceLoader}.
 *
 * <p>Threading: for one thread.
 */
public interface Cluster extends AutoCloseable {
    /** Comes first. Throws {@link InvalidInputException} if the master cannot be reached; null stands for this machine. */
    void connect(@Nullable String master, int localThreads);

    ClusterSolution solve(String source, Options options) throws IOException;

    Table<?, ?> tabulate(String game, Path file, Options options) throws IOException;

    int slots();

    long tasksStarted();

    @Override
    void close();
}
