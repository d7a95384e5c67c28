package dev.treesolve.spark;

import dev.treesolve.game.Game;
import dev.treesolve.remote.Recipe;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.Problem;
import dev.treesolve.search.game.GameProblem;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.UUID;

/**
 * All that another machine needs to open a solve's tree or game.
 *
 * @param id tells this solve from others, whose transposition tables it must not use
 */
record RemoteProblem(Recipe recipe, Plan plan, boolean weak, long fingerprint, UUID id) implements Serializable {
    /** The last problems that this executor opened, with what their searches have learnt. */
    private static final JobCache<Problem> OPENED = new JobCache<>();

    /** Describes the driver's problem, which a recipe has made. */
    RemoteProblem(Recipe recipe, Problem local, boolean weak) {
        this(recipe, local.plan(), weak, local.fingerprint(), UUID.randomUUID());
    }

    static Problem problemOf(Object treeOrGame, Plan plan, boolean weak) {
        return treeOrGame instanceof Game<?, ?> game
                ? atStart(game, plan, weak)
                : new TreeProblem((Tree) treeOrGame, plan);
    }

    /** Returns the problem on an executor. */
    Problem open() throws IOException {
        return OPENED.get(id, () -> {
            Problem problem = problemOf(recipe.make(), plan, weak);
            if (problem.fingerprint() != fingerprint) {
                throw new InvalidInputException(recipe + " is not the same " + problem.noun() + " as on the driver");
            }
            return problem;
        });
    }

    private static <S> Problem atStart(Game<S, ?> game, Plan plan, boolean weak) {
        Transpositions table = new Transpositions(new MemoryBudget(MemoryBudget.defaultBytes()));
        return new GameProblem<>(game, Trail.guard(List.of(), game::start), List.of(), plan, weak, table);
    }
}
