package dev.treesolve.proving;

import dev.treesolve.search.Valuation;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.Search;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A rank that a player means to secure, or better. Asking only whether it is reached prunes far more than asking for a
 * value. The checker has a type of its own for this, so that a mistake here cannot pass unseen.
 *
 * @param hasMargins if not, only a rank's sign counts
 */
public record Goal(Player player, long rank, boolean hasMargins) {
    public Goal(Player player, long rank, Scale scale) {
        this(player, rank, scale.kind() == Scale.Kind.SCORE);
    }

    /** Throws unless a search of a tree has secured a goal that an earlier one showed to be within reach. */
    public static void requireSecured(boolean secured) {
        if (!secured) {
            throw new IllegalStateException("the tree's values changed between two searches");
        }
    }

    public boolean isMetBy(long reached) {
        long value = hasMargins ? reached : Long.signum(reached);
        return player == Player.FIRST ? value >= rank : value <= rank;
    }

    /** Returns whether even the player's worst result on a scale meets this goal. */
    public boolean isAlwaysMet(Scale scale) {
        return isMetBy(player == Player.FIRST ? scale.lowest() : scale.highest());
    }

    /** Returns the lower end of the null window that asks whether the player reaches a rank. */
    public long lowEnd(long wanted) {
        return player == Player.FIRST ? wanted - 1 : wanted;
    }

    /** Returns a move that secures the goal, from a node where its player moves and can. All threads search for it. */
    public int findMove(TreeProblem whole, long node, Job job) {
        return findMove(whole.tree(), node, top -> {
            Valuation.Standing found = Valuation.solve(whole.at(top), lowEnd(rank), lowEnd(rank) + 1, job);
            return new Search.Bound(found.rank(), found.bestMove());
        });
    }

    /** Does the same by any search of the goal's null window. If that gives up, with null, this returns -1. */
    public int findMove(Tree tree, long node, LongFunction<Search.@Nullable Bound> search) {
        int count = tree.childCount(node);
        if (count == 1 || isAlwaysMet(tree.scale())) {
            return 0;
        }
        // If the first of two moves fails, the other needs no search.
        Search.Bound found = search.apply(count == 2 ? tree.child(node, 0) : node);
        if (found == null) {
            return -1;
        }
        if (count == 2) {
            return isMetBy(found.rank()) ? 0 : 1;
        }
        requireSecured(isMetBy(found.rank()));
        return found.move();
    }
}
