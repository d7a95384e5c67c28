package dev.treesolve.proving.game;

import dev.treesolve.game.Game;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.proof.GameProof;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes the proof of a game's position: solves it, and then finds each strategy that the answer needs.
 *
 * <p>Threading: for the thread that waits for the job.
 */
public final class GameProver<S, M> {
    private final Game<S, M> game;
    private final S state;
    private final GameProblem<S, M> problem;
    private final boolean hasMargins;
    private final Job job;
    private final long grainNanos;

    /** @param problem the position, which does not time its wins */
    public GameProver(Game<S, M> game, S state, GameProblem<S, M> problem, Job job, long grainNanos) {
        this.game = game;
        this.state = state;
        this.problem = problem;
        this.hasMargins = Trail.guard(List.of(), game::hasMargins);
        this.job = job;
        this.grainNanos = grainNanos;
    }

    /** Proves the value, or if {@code weak} only its sign. A player who loses needs no strategy, unless the margin counts. */
    public GameProof prove(boolean weak, @Nullable Path file) throws IOException {
        boolean needsMargin = hasMargins && !weak;
        long rank = solve(
                search -> needsMargin ? Valuation.exact(problem, search) : new Valuation(problem, search, -1, 1), file);
        return write(
                needsMargin || rank > -1 ? new Aim(Player.FIRST, rank, hasMargins) : null,
                needsMargin || rank < 1 ? new Aim(Player.SECOND, rank, hasMargins) : null,
                file);
    }

    public GameProof proveAtLeast(Value threshold, @Nullable Path file) throws IOException {
        // The search ends on the rank next to the threshold, on the value's side. No rank may be high enough.
        long rank = problem.value(problem.highest()).compareTo(threshold) < 0
                ? problem.highest()
                : solve(search -> Valuation.atLeast(problem, search, threshold), file);
        return problem.value(rank).compareTo(threshold) >= 0
                ? write(new Aim(Player.FIRST, rank, hasMargins), null, file)
                : write(null, new Aim(Player.SECOND, rank, hasMargins), file);
    }

    private long solve(Function<Search, Valuation> question, @Nullable Path file) throws IOException {
        if (file != null) {
            // A file that cannot be written is refused before any time is spent on it.
            AtomicFile.folderOf(file);
        }
        Valuation valuation = question.apply(new ParallelSearch(problem, List.of(), job, grainNanos));
        valuation.announce(job);
        job.noticeStop();
        valuation.start();
        return valuation.await().rank();
    }

    private GameProof write(@Nullable Aim first, @Nullable Aim second, @Nullable Path file) throws IOException {
        job.begin("proving", () -> 0);
        Optional<GraphWriter> firsts = Optional.ofNullable(first).map(this::strategy);
        Optional<GraphWriter> seconds = Optional.ofNullable(second).map(this::strategy);
        if (file != null) {
            BodyWriter.write(file, FileKind.GAME_PROOF, out -> {
                write(firsts, first, out);
                write(seconds, second, out);
            });
        }
        return new GameProof(
                first == null ? problem.asLowerBound(problem.lowest()) : Value.of(first.bound()),
                second == null ? problem.asUpperBound(problem.highest()) : Value.of(second.bound()),
                firsts.map(GraphWriter::size),
                seconds.map(GraphWriter::size));
    }

    private static void write(Optional<GraphWriter> strategy, @Nullable Aim aim, BodyWriter out) throws IOException {
        if (aim == null) {
            out.word(-1);
        } else {
            strategy.orElseThrow().writeTo(out, aim.bound());
        }
    }

    private GraphWriter strategy(Aim aim) {
        return new GraphWriter(new StrategyGraph<>(game, problem, aim, job, grainNanos).find(state), job);
    }
}
