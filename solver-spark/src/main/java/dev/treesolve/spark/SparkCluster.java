package dev.treesolve.spark;

import dev.treesolve.game.Game;
import dev.treesolve.remote.Cluster;
import dev.treesolve.remote.RemoteSource;
import dev.treesolve.solver.ClusterSolution;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/** Gives the command line a Spark context of its own. It is public only for {@link java.util.ServiceLoader}, and is not API. */
public final class SparkCluster implements Cluster {
    private static final String STANDALONE = "spark://";
    private static final int MILLIS_TO_KNOCK = 5000;
    private static final int SECONDS_TO_CONNECT = 45;

    private @Nullable JavaSparkContext spark;
    private @Nullable SparkSolver solver;

    /** Creates a cluster that is not yet connected. */
    public SparkCluster() {}

    @Override
    public void connect(@Nullable String master, int localThreads, Classes classes) throws IOException {
        SparkConf conf = new SparkConf();
        // spark-submit names the master in the configuration.
        String url = master != null ? master : conf.get("spark.master", "local[" + localThreads + "]");
        conf.setMaster(url).setIfMissing("spark.app.name", "treesolve").setIfMissing("spark.ui.enabled", "false");
        if (url.matches("local.*|spark://(127\\.0\\.0\\.1|localhost):.*")) {
            conf.setIfMissing("spark.driver.host", "127.0.0.1").setIfMissing("spark.driver.bindAddress", "127.0.0.1");
        }
        if (url.startsWith(STANDALONE)
                && Arrays.stream(url.substring(STANDALONE.length()).split(",", -1))
                        .noneMatch(SparkCluster::answers)) {
            throw unreachable(url, "nothing answers at that host and port");
        }
        try {
            spark = CompletableFuture.supplyAsync(() -> start(conf), SparkCluster::runOnNewThread)
                    .orTimeout(SECONDS_TO_CONNECT, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException failure) {
            throw unreachable(
                    url,
                    failure.getCause() instanceof TimeoutException
                            ? "it gave no executor within " + SECONDS_TO_CONNECT + " seconds"
                            : String.valueOf(Objects.requireNonNullElse(failure.getCause(), failure)
                                    .getMessage()));
        }
        // An executor inside this process finds every class through the context class loader that Spark started with.
        if (!spark.isLocal()) {
            ClassPathShipper.ship(
                    classes.compiled(),
                    Stream.concat(ownJars(), classes.classPath().stream()).toList(),
                    spark);
        }
        solver = new SparkSolver(spark);
    }

    @Override
    public ClusterSolution solve(RemoteSource remote, Options options) {
        try {
            return Objects.requireNonNull(solver).solve(remote, options);
        } catch (RuntimeException failure) {
            throw explain(failure);
        }
    }

    @Override
    public Decision<Integer> isAtLeast(RemoteSource remote, Value threshold, Options options) {
        try {
            return Objects.requireNonNull(solver).isAtLeast(remote, threshold, options);
        } catch (RuntimeException failure) {
            throw explain(failure);
        }
    }

    @Override
    public Table<?, ?> tabulate(RemoteSource game, Path file, Options options) throws IOException {
        try {
            Objects.requireNonNull(solver).writeTable(game, file, options);
            return Table.open(file, (Game<?, ?>) game.local());
        } catch (RuntimeException failure) {
            throw explain(failure);
        }
    }

    @Override
    public int slots() {
        return SparkTransport.slots(Objects.requireNonNull(spark));
    }

    @Override
    public long tasksStarted() {
        return Objects.requireNonNull(solver).tasksStarted();
    }

    @Override
    public void close() {
        if (spark != null) {
            spark.stop();
        }
    }

    /**
     * Spark would wait for ever for a standalone master's first executor, so that is awaited here, where the wait has a limit.
     * It takes a task to wait with, because dynamic allocation asks for no executor until there is one.
     */
    private static JavaSparkContext start(SparkConf conf) {
        JavaSparkContext started = new JavaSparkContext(conf);
        if (started.master().startsWith(STANDALONE)) {
            started.parallelize(List.of(0), 1).count();
        }
        return started;
    }

    /** A new thread inherits the context class loader, which holds spark-submit's jars. One of the common pool does not. */
    private static void runOnNewThread(Runnable task) {
        Thread thread = new Thread(task, "treesolve-spark-start");
        thread.setDaemon(true);
        thread.start();
    }

    private static Stream<Path> ownJars() {
        return Stream.of(SparkSolver.class, Solver.class, Tree.class, MpscAtomicArrayQueue.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .map(location -> Path.of(URI.create(location.toString())));
    }

    /** At Ctrl-C, Spark stops its context under the job, which then fails in one of several ways. */
    private static RuntimeException explain(RuntimeException failure) {
        return ShutdownHookManager.get().isShutdownInProgress()
                ? new CancellationException("the program is ending")
                : failure;
    }

    private static boolean answers(String hostAndPort) {
        try (Socket socket = new Socket()) {
            URI address = new URI(STANDALONE + hostAndPort);
            socket.connect(new InetSocketAddress(address.getHost(), address.getPort()), MILLIS_TO_KNOCK);
            return true;
        } catch (IOException | URISyntaxException | IllegalArgumentException silent) {
            return false;
        }
    }

    private static InvalidInputException unreachable(String url, String cause) {
        return new InvalidInputException("cannot use the Spark master " + url + ": " + cause);
    }
}
