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
import dev.treesolve.tree.Tree;
import java.io.Serializable;
import java.util.List;
import java.util.UUID;

/**
 * All that another machine needs to open a solve's tree or game.
 *
 * @param id tells this solve from others, whose transposition tables it must not use
 */
record RemoteProblem(Recipe recipe, Plan plan, boolean weak, UUID id) implements Serializable {
    Problem problemOf(Object treeOrGame) {
        return treeOrGame instanceof Game<?, ?> game ? problemAtStart(game) : new TreeProblem((Tree) treeOrGame, plan);
    }

    private <S> Problem problemAtStart(Game<S, ?> game) {
        Transpositions table = new Transpositions(new MemoryBudget(MemoryBudget.defaultBytes()));
        return new GameProblem<>(game, Trail.guard(List.of(), game::start), List.of(), plan, weak, table);
    }
}
