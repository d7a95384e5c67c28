package dev.treesolve.remote;

import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the command line reaches an optional module that solves on other machines, through {@link java.util.ServiceLoader}.
 *
 * <p>Threading: for one thread.
 */
public interface Cluster extends AutoCloseable {
    /**
     * The code that recipes need beyond treesolve's own. One class loader must hold it all, in this order.
     *
     * @param compiled classes that are in no file, by their names
     * @param classPath jars and folders
     */
    record Classes(Map<String, byte[]> compiled, List<Path> classPath) {
        public static final Classes NONE = new Classes(Map.of(), List.of());
    }

    /** Comes first. Throws {@link InvalidInputException} if the master cannot be reached; null stands for this machine. */
    void connect(@Nullable String master, int localThreads, Classes classes) throws IOException;

    ClusterSolution solve(RemoteSource remote, Options options);

    Decision<Integer> isAtLeast(RemoteSource remote, Value threshold, Options options);

    Table<?, ?> tabulate(RemoteSource game, Path file, Options options) throws IOException;

    int slots();

    long tasksStarted();

    @Override
    void close();
}
