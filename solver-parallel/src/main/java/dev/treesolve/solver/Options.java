package dev.treesolve.solver;

import dev.treesolve.task.Plan;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one job. Start from {@link #DEFAULTS}: each {@code with} method returns a changed copy.
 *
 * <p>Threading: immutable.
 */
public final class Options {
    /** {@link Algorithm#AUTO}, a fresh unpredictable seed for each solve, and no timeout, listener or checkpoint. */
    public static final Options DEFAULTS = new Options(null, null, Long.MAX_VALUE, null, null, null, false, null);

    private record Saving(Path file, String version) {}

    final @Nullable Algorithm algorithm;
    final @Nullable Long seed;
    final long timeoutNanos;
    final @Nullable Consumer<Progress> listener;
    final @Nullable BiConsumer<Value, Value> boundsListener;
    private final @Nullable Saving checkpoint;
    final boolean weak;
    final @Nullable TranspositionTable table;

    private Options(
            @Nullable Algorithm algorithm,
            @Nullable Long seed,
            long timeoutNanos,
            @Nullable Consumer<Progress> listener,
            @Nullable BiConsumer<Value, Value> boundsListener,
            @Nullable Saving checkpoint,
            boolean weak,
            @Nullable TranspositionTable table) {
        this.algorithm = algorithm;
        this.seed = seed;
        this.timeoutNanos = timeoutNanos;
        this.listener = listener;
        this.boundsListener = boundsListener;
        this.checkpoint = checkpoint;
        this.weak = weak;
        this.table = table;
    }

    /** Chooses the algorithm. */
    public Options withAlgorithm(Algorithm algorithm) {
        return new Options(
                Objects.requireNonNull(algorithm, "algorithm"),
                seed,
                timeoutNanos,
                listener,
                boundsListener,
                checkpoint,
                weak,
                table);
    }

    /** Fixes the random order of moves. On one thread, a seed then repeats a search exactly. */
    public Options withSeed(long seed) {
        return new Options(algorithm, seed, timeoutNanos, listener, boundsListener, checkpoint, weak, table);
    }

    /** Makes the job throw {@link SolveTimeoutException} if it takes longer than this. */
    public Options withTimeout(Duration timeout) {
        if (timeout.isNegative()) {
            throw new IllegalArgumentException("the timeout must not be negative, but is " + timeout);
        }
        boolean endless = timeout.compareTo(Duration.ofNanos(Long.MAX_VALUE)) >= 0;
        return new Options(
                algorithm,
                seed,
                endless ? Long.MAX_VALUE : timeout.toNanos(),
                listener,
                boundsListener,
                checkpoint,
                weak,
                table);
    }

    /**
     * Sets a listener, which is called about 20 times a second on the thread that waits for the job, or for a
     * future on one that is not a worker. Workers never wait
     * for it. If it throws, the job stops and throws the same.
     */
    public Options withListener(Consumer<Progress> listener) {
        return new Options(
                algorithm,
                seed,
                timeoutNanos,
                Objects.requireNonNull(listener, "listener"),
                boundsListener,
                checkpoint,
                weak,
                table);
    }

    /**
     * Sets a listener that hears the lower and upper bound proven so far, about 20 times a second while a solve searches.
     * It is called on the same thread as the {@linkplain #withListener listener of progress}, and may throw like it.
     */
    public Options withBoundsListener(BiConsumer<Value, Value> bounds) {
        return new Options(
                algorithm,
                seed,
                timeoutNanos,
                listener,
                Objects.requireNonNull(bounds, "bounds"),
                checkpoint,
                weak,
                table);
    }

    /**
     * Saves a solve's progress to a file twice a second and when it ends or is stopped. If the file exists, the solve
     * resumes from it, with the file's algorithm and seed, at any thread count. The file of another tree or game, or of
     * another algorithm, seed, threshold or weakness than was asked for, makes the solve throw {@link
     * dev.treesolve.tree.InvalidInputException} and is left as it is. A game's file also keeps the costliest entries of its
     * table, if their keys are {@link Long}s or small records of numbers.
     *
     * <p>A tree or game of your own class or function is known by the code that it can reach, the data that it holds, and
     * some random lines of play. After a change to any of these, the file is refused.
     */
    public Options withCheckpoint(Path file) {
        return withCheckpoint(file, "");
    }

    /**
     * Does the same, with a version that stands for the code and data of your tree or game, so that the file outlives
     * changes to them. A file that was saved with another version, or with none, is refused.
     *
     * @param version all that the tree or game is made from, such as its settings and the edition of its rules
     */
    public Options withCheckpoint(Path file, String version) {
        return new Options(
                algorithm,
                seed,
                timeoutNanos,
                listener,
                boundsListener,
                new Saving(Objects.requireNonNull(file, "file"), Objects.requireNonNull(version, "version")),
                weak,
                table);
    }

    /** In a game without margins, asks only who wins, and not how soon, which is often faster. It changes nothing else. */
    public Options withWeak(boolean weak) {
        return new Options(algorithm, seed, timeoutNanos, listener, boundsListener, checkpoint, weak, table);
    }

    /** Has a game's solve use and add to this table, and not one of its own. */
    public Options withTable(TranspositionTable table) {
        return new Options(
                algorithm,
                seed,
                timeoutNanos,
                listener,
                boundsListener,
                checkpoint,
                weak,
                Objects.requireNonNull(table, "table"));
    }

    /** Returns the algorithm, if one was chosen. */
    public Optional<Algorithm> algorithm() {
        return Optional.ofNullable(algorithm);
    }

    /** Returns the seed, if one was fixed. */
    public OptionalLong seed() {
        return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
    }

    /** Returns the timeout, if there is one. */
    public Optional<Duration> timeout() {
        return timeoutNanos == Long.MAX_VALUE ? Optional.empty() : Optional.of(Duration.ofNanos(timeoutNanos));
    }

    /** Returns the listener, if there is one. */
    public Optional<Consumer<Progress>> listener() {
        return Optional.ofNullable(listener);
    }

    /** Returns the listener of bounds, if there is one. */
    public Optional<BiConsumer<Value, Value>> boundsListener() {
        return Optional.ofNullable(boundsListener);
    }

    /** Returns whether only the winner is asked for. */
    public boolean isWeak() {
        return weak;
    }

    /** Returns the checkpoint file, if there is one. */
    public Optional<Path> checkpoint() {
        return Optional.ofNullable(checkpoint).map(Saving::file);
    }

    /** Returns the version that was given with the checkpoint, or "". */
    public String checkpointOrigin() {
        return checkpoint == null ? "" : checkpoint.version();
    }

    /** Returns the options of the questions that a solution answers later, such as the value of every move. */
    Options forFurtherSearches(long seedUsed) {
        return DEFAULTS.withSeed(seedUsed).withTimeout(Duration.ofNanos(timeoutNanos));
    }

    Plan plan() {
        return Plan.of(algorithm().orElse(Algorithm.AUTO), seed());
    }

    /** Returns the plan for a search that only serves another job. */
    Plan fastestPlan() {
        return Plan.of(Algorithm.AUTO, seed());
    }
}
