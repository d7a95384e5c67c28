package dev.treesolve.proving.game;

import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proving.Goal;
import dev.treesolve.proving.Prover;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds a game's strategies in memory, each as a {@link StrategyGraph}, and then writes them.
 *
 * <p>Threading: for the thread that waits for the job.
 */
public final class GameProver<S, M> extends Prover {
    private final Game<S, M> game;
    private final S state;
    private final GameProblem<S, M> problem;

    /** @param problem the position, which does not time its wins */
    public GameProver(Game<S, M> game, S state, GameProblem<S, M> problem, @Nullable Path file, Job job)
            throws IOException {
        super(problem, scaleOf(game), file, job);
        this.game = game;
        this.state = state;
        this.problem = problem;
    }

    /** Returns the scale of a game's values. */
    public static Scale scaleOf(Game<?, ?> game) {
        return Trail.guard(List.of(), game::hasMargins) ? Scale.INTEGERS : Scale.WIN_DRAW_LOSS;
    }

    /** Returns what to throw where a search has promised more than the rules give. */
    static GameException missed(List<?> path) {
        return new GameException(
                "the rules do not bear out what the search found, so the game's key, bounds, order or cursor must be wrong"
                        + " (Games.check tests them)",
                path,
                null);
    }

    @Override
    protected Map<Player, Certificate.Size> write(List<Goal> goals, Value bound, boolean isThreshold)
            throws IOException {
        job.begin("proving", () -> 0);
        Map<Player, GraphWriter> strategies = new EnumMap<>(Player.class);
        Map<Player, Certificate.Size> sizes = new EnumMap<>(Player.class);
        for (Goal goal : goals) {
            GraphWriter strategy = new GraphWriter(new StrategyGraph<>(game, state, problem, goal, job).find(), job);
            strategies.put(goal.player(), strategy);
            sizes.put(goal.player(), strategy.size());
        }
        if (file != null) {
            BodyWriter.write(file, FileKind.GAME_PROOF, out -> {
                for (Player player : Player.values()) {
                    if (strategies.containsKey(player)) {
                        strategies.get(player).writeTo(out, goals.get(0).rank());
                    } else {
                        out.word(ABSENT);
                    }
                }
            });
        }
        return sizes;
    }
}
