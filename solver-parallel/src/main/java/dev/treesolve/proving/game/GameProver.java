package dev.treesolve.proving.game;

import dev.treesolve.game.Game;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proof;
import dev.treesolve.proof.ThresholdProof;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.Valuation;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.task.ParallelSearch;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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

    /** @param problem the position, which does not time its wins */
    public GameProver(Game<S, M> game, S state, GameProblem<S, M> problem, Job job) {
        this.game = game;
        this.state = state;
        this.problem = problem;
        this.hasMargins = Trail.guard(List.of(), game::hasMargins);
        this.job = job;
    }

    /** Proves the value, or if {@code weak} only its sign. A player who loses needs no strategy, unless the margin counts. */
    public Certificate prove(boolean weak, @Nullable Path file) throws IOException {
        boolean needsMargin = hasMargins && !weak;
        long rank = solve(
                search -> needsMargin ? Valuation.exact(problem, search) : new Valuation(problem, search, -1, 1), file);
        if (hasMargins && weak && rank != 0) {
            return proveThreshold(Value.of(rank > 0 ? 1 : 0), rank, file);
        }
        Map<Player, Certificate.Size> sizes = write(rank, needsMargin || rank > -1, needsMargin || rank < 1, file);
        return new Proof(
                Scale.INTEGERS,
                Value.of(rank),
                Optional.ofNullable(sizes.get(Player.FIRST)),
                Optional.ofNullable(sizes.get(Player.SECOND)));
    }

    public ThresholdProof proveAtLeast(Value threshold, @Nullable Path file) throws IOException {
        // The search ends on the rank next to the threshold, on the value's side. No rank may be high enough.
        long rank = problem.value(problem.highest()).compareTo(threshold) < 0
                ? problem.highest()
                : solve(search -> Valuation.atLeast(problem, search, threshold), file);
        return proveThreshold(threshold, rank, file);
    }

    private ThresholdProof proveThreshold(Value threshold, long rank, @Nullable Path file) throws IOException {
        boolean holds = problem.value(rank).compareTo(threshold) >= 0;
        Certificate.Size size =
                write(rank, holds, !holds, file).values().iterator().next();
        return new ThresholdProof(Scale.INTEGERS, threshold, holds, size);
    }

    private long solve(Function<Search, Valuation> question, @Nullable Path file) throws IOException {
        if (file != null) {
            // A file that cannot be written is refused before any time is spent on it.
            AtomicFile.folderOf(file);
        }
        Valuation valuation = question.apply(new ParallelSearch(problem, List.of(), job));
        valuation.announce(job);
        job.noticeStop();
        valuation.start();
        return valuation.await().rank();
    }

    /** Finds and writes the strategies that secure a rank for the players who need one, and returns their sizes. */
    private Map<Player, Certificate.Size> write(long rank, boolean forFirst, boolean forSecond, @Nullable Path file)
            throws IOException {
        job.begin("proving", () -> 0);
        Map<Player, GraphWriter> strategies = new EnumMap<>(Player.class);
        Map<Player, Certificate.Size> sizes = new EnumMap<>(Player.class);
        for (Player player : Player.values()) {
            if (player == Player.FIRST ? forFirst : forSecond) {
                GraphWriter strategy = strategy(new Aim(player, rank, hasMargins));
                strategies.put(player, strategy);
                sizes.put(player, strategy.size());
            }
        }
        if (file != null) {
            BodyWriter.write(file, FileKind.GAME_PROOF, out -> {
                for (Player player : Player.values()) {
                    if (strategies.containsKey(player)) {
                        strategies.get(player).writeTo(out, rank);
                    } else {
                        out.word(-1);
                    }
                }
            });
        }
        return sizes;
    }

    private GraphWriter strategy(Aim aim) {
        return new GraphWriter(new StrategyGraph<>(game, problem, aim, job).find(state), job);
    }
}
