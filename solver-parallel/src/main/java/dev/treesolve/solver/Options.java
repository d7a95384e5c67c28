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
    public static final Options DEFAULTS = new Options(new Settings());

    /** Is changed only before it is given to an {@link Options}, whose final field then shows it to every thread. */
    private static final class Settings implements Cloneable {
        private @Nullable Algorithm algorithm;
        private @Nullable Long seed;
        private @Nullable Duration timeout;
        private @Nullable Consumer<Progress> listener;
        private @Nullable Consumer<Progress> boundsListener;
        private @Nullable Consumer<Step> trace;
        private int traceDepth;
        private @Nullable Path checkpoint;
        private String checkpointVersion = "";
        private String name = "";
        private boolean weak;
        private boolean smallestProof;
        private @Nullable TranspositionTable table;

        Settings copy() {
            try {
                return (Settings) clone();
            } catch (CloneNotSupportedException impossible) {
                throw new AssertionError(impossible);
            }
        }
    }

    private final Settings settings;

    private Options(Settings settings) {
        this.settings = settings;
    }

    /**
     * Chooses the algorithm of a solve or a threshold. A game that loops or has chance is solved from its ends in any case,
     * and {@link Effort#algorithm} tells which method ran.
     */
    public Options withAlgorithm(Algorithm algorithm) {
        return with(copy -> copy.algorithm = Objects.requireNonNull(algorithm, "algorithm"));
    }

    /** Fixes the random order of moves. On one thread, a seed then repeats a search exactly. */
    public Options withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Makes the job throw {@link SolveTimeoutException} if it takes longer than this. */
    public Options withTimeout(Duration timeout) {
        if (timeout.isNegative()) {
            throw new IllegalArgumentException("the timeout must not be negative, but is " + timeout);
        }
        return with(copy -> copy.timeout = timeout.compareTo(Duration.ofNanos(Long.MAX_VALUE)) >= 0 ? null : timeout);
    }

    /**
     * Sets a listener, which is called up to 20 times a second on the thread that waits for the job, or for a future on one
     * that is not a worker. Workers never wait for it. If it throws, the job stops and throws the same.
     */
    public Options withListener(Consumer<Progress> listener) {
        return with(copy -> copy.listener = Objects.requireNonNull(listener, "listener"));
    }

    /** Sets a second {@linkplain #withListener listener}, which hears only the {@linkplain Progress#bounds bounds} of a solve. */
    public Options withBoundsListener(BiConsumer<Value, Value> bounds) {
        Objects.requireNonNull(bounds, "bounds");
        return with(copy -> copy.boundsListener =
                progress -> progress.bounds().ifPresent(proven -> bounds.accept(proven.lower(), proven.upper())));
    }

    /**
     * Has a tree's solve or threshold run on one thread, which waits while a listener hears each step. {@link Algorithm#AUTO}
     * then takes no short cuts. A game must be {@linkplain Storage#unfold unfolded} first, and there can be no checkpoint.
     */
    public Options withTrace(Consumer<Step> steps) {
        return withTrace(Integer.MAX_VALUE, steps);
    }

    /** Does the same, but tells only the steps at nodes that are at most so many moves from the root. */
    public Options withTrace(int depth, Consumer<Step> steps) {
        return with(copy -> {
            copy.traceDepth = depth;
            copy.trace = Objects.requireNonNull(steps, "steps");
        });
    }

    /**
     * Saves a solve's progress to a file twice a second, or less often if that is slow, and when it ends or is stopped.
     * If the file exists, the solve resumes from it, with the file's algorithm and seed, at any thread count. The file of another tree or game, or of
     * another algorithm, seed, threshold or weakness than was asked for, makes the solve throw {@link
     * dev.treesolve.tree.InvalidInputException} and is left as it is. A game's file also keeps the costliest entries of its
     * table, if their keys are {@link Long}s or small records of numbers. A game with chance, like any general game, is
     * refused.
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
        return with(copy -> {
            copy.checkpoint = Objects.requireNonNull(file, "file");
            copy.checkpointVersion = Objects.requireNonNull(version, "version");
        });
    }

    /** Names what is solved, for a checkpoint to tell in its {@link CheckpointInfo}. The name is never compared. */
    public Options withName(String name) {
        return with(copy -> copy.name = Objects.requireNonNull(name, "name"));
    }

    /**
     * Has a game's solve or proof find only who wins, and not how soon or by how much, which is often faster. The value of
     * the position and of each move is then 1, 0 or -1, and there is no remoteness. Trees and thresholds ignore this.
     *
     * <p>With {@link dev.treesolve.game.Chance} the dice decide who wins. Such a game is refused if it has margins, and
     * otherwise its value is still the exact expectation, from -1 to 1.
     */
    public Options withWeak(boolean weak) {
        return with(copy -> copy.weak = weak);
    }

    /** Has a game's solve use and add to this table, and not one of its own. */
    public Options withTable(TranspositionTable table) {
        return with(copy -> copy.table = Objects.requireNonNull(table, "table"));
    }

    /**
     * Has a tree's proof use the strategies with the fewest leaves. On an irregular tree, finding them runs on one thread,
     * may have to try every strategy, and keeps the best in memory. A game must be {@linkplain Storage#unfold unfolded} first.
     */
    public Options withSmallestProof(boolean smallest) {
        return with(copy -> copy.smallestProof = smallest);
    }

    /** Returns the algorithm, if one was chosen. */
    public Optional<Algorithm> algorithm() {
        return Optional.ofNullable(settings.algorithm);
    }

    /** Returns the seed, if one was fixed. */
    public OptionalLong seed() {
        return settings.seed == null ? OptionalLong.empty() : OptionalLong.of(settings.seed);
    }

    /** Returns the timeout, if there is one. */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(settings.timeout);
    }

    /** Returns what tells both kinds of listener, if there is either. */
    public Optional<Consumer<Progress>> listener() {
        Consumer<Progress> bounds = settings.boundsListener;
        Consumer<Progress> progress = settings.listener;
        return Optional.ofNullable(bounds == null ? progress : progress == null ? bounds : bounds.andThen(progress));
    }

    /** Returns whether only the winner is asked for. */
    public boolean isWeak() {
        return settings.weak;
    }

    /** Returns the checkpoint file, if there is one. */
    public Optional<Path> checkpoint() {
        return Optional.ofNullable(settings.checkpoint);
    }

    /** Returns the version that was given with the checkpoint, or "". */
    public String checkpointVersion() {
        return settings.checkpointVersion;
    }

    /** Returns the name of what is solved, or "". */
    public String name() {
        return settings.name;
    }

    private Options with(Consumer<Settings> change) {
        Settings copy = settings.copy();
        change.accept(copy);
        return new Options(copy);
    }

    Optional<Consumer<Step>> trace() {
        return Optional.ofNullable(settings.trace);
    }

    int traceDepth() {
        return settings.traceDepth;
    }

    boolean wantsSmallestProof() {
        return settings.smallestProof;
    }

    Optional<TranspositionTable> table() {
        return Optional.ofNullable(settings.table);
    }

    long timeoutNanos() {
        return settings.timeout == null ? Long.MAX_VALUE : settings.timeout.toNanos();
    }

    /** Returns the options of the questions that a result answers later, such as the value of every move. */
    Options forFurtherSearches(long seedUsed) {
        return DEFAULTS.withSeed(seedUsed).withTimeout(Duration.ofNanos(timeoutNanos()));
    }

    /** Returns the plan for a search that only serves another job. */
    Plan fastestPlan() {
        return Plan.of(Algorithm.AUTO, seed());
    }
}
