package dev.treesolve.solver;

import dev.treesolve.array.Packer;
import dev.treesolve.array.Space;
import dev.treesolve.game.Evaluation;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.Proofs;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.proving.Prover;
import dev.treesolve.retrograde.table.CodedGame;
import dev.treesolve.rules.EstimatedGame;
import dev.treesolve.rules.TreeGame;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.task.job.Pipeline;
import dev.treesolve.task.job.Scheduler;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Solves game trees on a pool of threads.
 *
 * <pre>{@code
 * try (Solver solver = Solver.builder().threads(8).build()) {
 *     Solution solution = solver.solve(Trees.generate("hard:depth=40"));
 * }
 * }</pre>
 *
 * <p>A job that returns no future blocks its caller, and touches the tree no more once it has returned or thrown.
 * Besides whatever the tree itself throws, a job throws {@link SolveTimeoutException} when its time is up, and {@link
 * CancellationException} when its caller is interrupted, whose flag stays set, or the solver is closed. The solver
 * outlives a failed job.
 *
 * <p>Threading: thread-safe. Jobs from different threads share the pool, in turns of a few milliseconds.
 */
public final class Solver implements AutoCloseable {
    private final Jobs jobs;

    private Solver(Builder builder) {
        int cores = Runtime.getRuntime().availableProcessors();
        ForkJoinPool offered = builder.pool;
        int threads = builder.threads > 0 ? builder.threads : offered != null ? offered.getParallelism() : cores;
        // More threads meet at the frontier more often, so each must stay away longer.
        long grainNanos = builder.grainNanos * Math.max(1, Math.min(threads, cores) / 4);
        ForkJoinPool borrowed = offered == null || hasNoThreads(offered) ? null : offered;
        this.jobs = new Jobs(borrowed, threads, grainNanos, builder.clock, new MemoryBudget(builder.tableBytes));
    }

    /** Returns a builder, set to use every core. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the most threads that work on a job at once. */
    public int threads() {
        return jobs.threads;
    }

    /** Solves a tree with {@link Options#DEFAULTS}. */
    public Solution solve(Tree tree) {
        return solve(tree, Options.DEFAULTS);
    }

    /**
     * Finds a tree's value and a best move. The search needs memory only for the depth, but MTD(f) and slow leaves get a
     * table within {@link Builder#tableBytes}, and a general game or a graph keeps a value for each node.
     */
    public Solution solve(Tree tree, Options options) {
        return new TreeSolving(jobs, tree, options).solve();
    }

    /** Solves a game from its start, with {@link Options#DEFAULTS}. */
    public <S, M> GameSolution<M> solve(Game<S, M> game) {
        return solve(game, Options.DEFAULTS);
    }

    /** Solves a game from its start. */
    public <S, M> GameSolution<M> solve(Game<S, M> game, Options options) {
        return new GameSolving<>(jobs, game, game::start, options).solve();
    }

    /**
     * Solves one position of a game. Only {@link Algorithm#AUTO} uses the game's hooks. Apart from its table, a search
     * needs memory only for the depth. If a position comes back, the game is solved as by {@link #tabulate}, with endless
     * play worth 0. A game with {@link dev.treesolve.game.Chance} keeps every position, and its value is an expectation.
     *
     * @throws GameException if the game throws, or a line goes on for 2^20 plies without coming back
     * @throws TooLargeException if the positions of a game with chance do not fit, or those of a game that loops and has
     *     no near win
     */
    public <S, M> GameSolution<M> solve(Game<S, M> game, S state, Options options) {
        return new GameSolving<>(jobs, game, () -> state, options).solve();
    }

    /**
     * Says whether a tree's value is at least a threshold, from the first player's side. That reads far fewer leaves than
     * finding the value, unless the two are close.
     */
    public Decision<Integer> isAtLeast(Tree tree, Value threshold, Options options) {
        return new TreeSolving(jobs, tree, options).decide(threshold);
    }

    /** Does what {@link #isAtLeast(Tree, Value, Options)} does, for a game. Without margins, its value is 1, 0 or -1. */
    public <S, M> Decision<M> isAtLeast(Game<S, M> game, Value threshold, Options options) {
        return new GameSolving<>(jobs, game, game::start, options).decide(threshold);
    }

    /** Does what {@link #isAtLeast(Game, Value, Options)} does, for one position. */
    public <S, M> Decision<M> isAtLeast(Game<S, M> game, S state, Value threshold, Options options) {
        return new GameSolving<>(jobs, game, () -> state, options).decide(threshold);
    }

    /**
     * Starts to solve a tree, and returns at once. A pending solve has no thread. Cancelling the future stops the work
     * within milliseconds, though it does not wait for that. Listeners, and stages that depend on the future, never run
     * on a worker, and may block without delaying another solve.
     */
    public CompletableFuture<Solution> solveAsync(Tree tree, Options options) {
        return new TreeSolving(jobs, tree, options).solveAsync();
    }

    /** Does what {@link #solveAsync(Tree, Options)} does, for a game. */
    public <S, M> CompletableFuture<GameSolution<M>> solveAsync(Game<S, M> game, Options options) {
        return new GameSolving<>(jobs, game, game::start, options).solveAsync();
    }

    /** Does what {@link #solveAsync(Tree, Options)} does, for one position of a game. */
    public <S, M> CompletableFuture<GameSolution<M>> solveAsync(Game<S, M> game, S state, Options options) {
        return new GameSolving<>(jobs, game, () -> state, options).solveAsync();
    }

    /**
     * Starts to find whether an AND/OR structure's root is true, and returns at once. No thread waits for a leaf. One that
     * becomes needless is cancelled and not waited for, as are all when the solve times out, fails or is cancelled. A leaf
     * that fails while it is needed fails the future with a {@link GameException}, which has its cause and path. Only the
     * options' timeout applies.
     *
     * @return a decision whose move is the child that alone decided the root, and whose effort counts the leaves that were
     *     started and cancelled
     */
    public <N> CompletableFuture<Decision<N>> decideAsync(AndOr<N> structure, Options options) {
        return jobs.submit(() -> Scale.WIN_LOSS, options, structure::start);
    }

    /** Returns an adviser that rates positions by the game's own {@link Evaluation}, or as even if the game is not one. */
    public <S, M> Adviser<S, M> adviser(Game<S, M> game) {
        return adviser(game, EstimatedGame.evaluationOf(game));
    }

    /** Returns an adviser, which names moves within a time or a depth. */
    public <S, M> Adviser<S, M> adviser(Game<S, M> game, Evaluation<? super S> evaluation) {
        return new Adviser<>(jobs, game, Objects.requireNonNull(evaluation, "evaluation"));
    }

    /**
     * Solves a list of any length, such as a game's positions, and hands over the results in its order, each as soon as it
     * and those before it are known. Several are solved at once, which wastes nothing, unless the options have a timeout:
     * each then has all the threads. For positions, give the options a {@linkplain Options#withTable table} to share.
     *
     * <pre>{@code
     * solver.solveEach(states.iterator(), options, (state, each) -> solver.solve(game, state, each), solutions::add);
     * }</pre>
     *
     * <p>The three callbacks run on threads of this call's own. The iterator may block, as on a pipe, and is never more than
     * a few thousand items ahead of the results. If a callback throws, so does this call, after the results before it,
     * and the rest are cancelled.
     *
     * @param solve is given each item and the options, on several threads at once
     * @param results takes one result at a time
     */
    public <T, R> void solveEach(
            Iterator<T> items, Options options, BiFunction<? super T, Options, R> solve, Consumer<? super R> results) {
        // On several threads, one solve more keeps them all busy while results change hands.
        int atOnce = jobs.threads == 1 || options.timeout().isPresent() ? 1 : jobs.threads + 1;
        new Pipeline<T, R>(items, item -> solve.apply(item, options), results).run(atOnce);
    }

    /**
     * Finds the value and remoteness of every position that a game can reach, by retrograde analysis. A position that neither
     * player can force to a win is a draw, so the game may have cycles. Only the options' timeout and
     * listener apply.
     *
     * @throws TooLargeException if the table cannot fit in the heap, or its first levels show that it is far from fitting
     * @throws GameException if the game throws
     */
    public <S, M> Table<S, M> tabulate(Game<S, M> game, Options options) {
        CodedGame<S, M> coded = CodedGame.of(game);
        return jobs.call(game, options, job -> Table.make(coded, job));
    }

    /** Does what {@link #tabulate(Game, Options)} does, for every node of a tree. The table keeps a copy of the tree. */
    public Table<?, ?> tabulate(Tree tree, Options options) {
        return jobs.call(
                tree::scale,
                options,
                job -> Table.make(CodedGame.of(new TreeGame(Packer.levelOrder(tree, job, Space.HEAP))), job));
    }

    /**
     * Finds and keeps the value of every node, by retrograde analysis. Only the options' timeout and listener apply.
     *
     * @throws TooLargeException if the values cannot fit in the heap
     */
    public Colouring colour(Tree tree, Options options) {
        return jobs.call(tree::scale, options, job -> Colouring.of(tree, job));
    }

    /**
     * Solves a tree, and finds strategies that prove its value, which {@link Proofs#verify} can check. They are streamed
     * to the file, which is replaced whole or not at all. The options' algorithm and checkpoint do not apply.
     *
     * @param file where to write the proof, or null just to learn its size
     */
    public Proof prove(Tree tree, @Nullable Path file, Options options) throws IOException {
        return new TreeSolving(jobs, tree, options).prove(file, Prover::prove);
    }

    /**
     * Says whether a tree's value is at least a threshold, without finding the value, and finds the one strategy that
     * shows the answer, which {@link Proofs#verifyAny} can check. The file and the options are as for {@link #prove}.
     */
    public ThresholdProof proveAtLeast(Tree tree, Value threshold, @Nullable Path file, Options options)
            throws IOException {
        return new TreeSolving(jobs, tree, options).prove(file, prover -> prover.proveAtLeast(threshold));
    }

    /**
     * Solves a game's position, and finds strategies that prove its value, with each position stored once. {@link
     * Proofs#verify(Game, Object, Path)} can check them, and {@link Proofs#open} can play them. With {@link
     * Options#withWeak} they prove only who wins, which where there are margins gives a {@link ThresholdProof} unless
     * the game is drawn. The options' algorithm and checkpoint do not apply.
     *
     * <p>Positions are told apart by the content of their states, and never by a key.
     *
     * @param file is replaced whole or not at all; null just learns the proof's size
     * @throws TooLargeException if a strategy outgrows the heap
     * @throws GameException if the game throws, or its rules contradict its hooks
     */
    public <S, M> Certificate prove(Game<S, M> game, S state, @Nullable Path file, Options options) throws IOException {
        return new GameSolving<>(jobs, game, () -> state, options)
                .prove(file, options.isWeak() ? Prover::proveWinner : Prover::prove);
    }

    /**
     * Does what {@link #prove(Game, Object, Path, Options)} does, with the one strategy that shows whether the value is at
     * least a threshold.
     */
    public <S, M> ThresholdProof proveAtLeast(
            Game<S, M> game, S state, Value threshold, @Nullable Path file, Options options) throws IOException {
        return new GameSolving<>(jobs, game, () -> state, options)
                .prove(file, prover -> prover.proveAtLeast(threshold));
    }

    /** Returns a way to store, measure, check and write trees on this solver's threads, with the options' timeout and listener. */
    public Storage storage(Options options) {
        return new Storage(jobs, options);
    }

    /** Cancels the running jobs without waiting for them, and lets the threads end, unless they are those of a borrowed pool. */
    @Override
    public void close() {
        jobs.close();
    }

    /** The common pool can be set to start no threads, and still says that it has one. It then runs nothing. */
    private static boolean hasNoThreads(ForkJoinPool pool) {
        return pool.equals(ForkJoinPool.commonPool())
                && Integer.getInteger("java.util.concurrent.ForkJoinPool.common.parallelism", 1) <= 0;
    }

    /**
     * Sets up a {@link Solver}.
     *
     * <p>Threading: for one thread.
     */
    public static final class Builder {
        private static final int MAX_THREADS = 32_767;

        private int threads;
        private @Nullable ForkJoinPool pool;
        private long tableBytes = MemoryBudget.defaultBytes();
        private long grainNanos = Scheduler.GRAIN_NANOS;
        private LongSupplier clock = System::nanoTime;

        private Builder() {}

        /**
         * Runs jobs on your pool, which the solver never shuts down. Its other tasks get their turn, as other jobs do. The pool must be
         * allowed spare threads, as it is by default: it adds one for each of its own that waits for a job. If
         * it is the common pool, and that is set to have no threads, the solver starts its own.
         */
        public Builder pool(ForkJoinPool pool) {
            this.pool = Objects.requireNonNull(pool, "pool");
            return this;
        }

        /** Sets the most threads that work on a job at once. The default is every core, or all of a borrowed pool. */
        public Builder threads(int threads) {
            if (threads < 1 || threads > MAX_THREADS) {
                throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
            }
            this.threads = threads;
            return this;
        }

        /**
         * Sets the memory that all this solver's jobs share for transposition tables, and for the positions of games with
         * chance. The default is a quarter of the heap, or 2 GiB if that is less. Each solve's first 4 KiB, and any {@link TranspositionTable}, come on top.
         */
        public Builder tableBytes(long bytes) {
            if (bytes < 1) {
                throw new IllegalArgumentException("the tables' memory must be positive, not " + bytes);
            }
            this.tableBytes = bytes;
            return this;
        }

        /** Sets the least work that is worth sharing. At 0, even tiny trees fork and cancel. */
        Builder grainNanos(long nanos) {
            this.grainNanos = nanos;
            return this;
        }

        /** Sets the clock of the solver's jobs, in nanoseconds, so that a test need not depend on the machine's speed. */
        Builder clock(LongSupplier nanos) {
            this.clock = nanos;
            return this;
        }

        /** Returns the solver. Its threads start when they are first needed. */
        public Solver build() {
            return new Solver(this);
        }
    }
}
