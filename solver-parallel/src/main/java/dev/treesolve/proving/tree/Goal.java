package dev.treesolve.proving.tree;

import dev.treesolve.search.Valuation;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.task.Image;
import dev.treesolve.task.Search;
import dev.treesolve.task.SteppedSearch;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.util.OptionalInt;

/** A rank that a player means to secure. Asking only whether it is reached prunes far more than asking for a value. */
public record Goal(Player player, long rank) {

    boolean isMetBy(long leafRank) {
        return player == Player.FIRST ? leafRank >= rank : leafRank <= rank;
    }

    /** Returns a move that secures the goal, from a node where its player moves and can. All threads search for it. */
    public int findMove(TreeProblem whole, long node, Job job) {
        if (anyMoveWillDo(whole.tree(), node)) {
            return 0;
        }
        Valuation.Standing standing = Valuation.solve(whole.at(node), low(), low() + 1, job);
        requireSecured(isMetBy(standing.rank()));
        return standing.bestMove();
    }

    /** Does the same on the calling thread, unless that would read more than so many leaves. */
    OptionalInt findMoveAlone(TreeProblem whole, long node, SteppedSearch search, long maxLeaves, Job job) {
        if (anyMoveWillDo(whole.tree(), node)) {
            return OptionalInt.of(0);
        }
        search.moveTo(whole.at(node));
        search.start(Image.unstarted(low(), low() + 1));
        Search.Bound bound = search.finish(Long.MAX_VALUE, maxLeaves, job);
        if (bound == null) {
            return OptionalInt.empty();
        }
        requireSecured(isMetBy(bound.rank()));
        return OptionalInt.of(bound.move());
    }

    /** Throws unless a search has secured a goal that an earlier one showed to be within reach. */
    static void requireSecured(boolean secured) {
        if (!secured) {
            throw new IllegalStateException("the tree's values changed between two searches");
        }
    }

    private boolean anyMoveWillDo(Tree tree, long node) {
        return tree.childCount(node) == 1
                || rank
                        == (player == Player.FIRST
                                ? tree.scale().lowest()
                                : tree.scale().highest());
    }

    /** Returns the lower end of the null window that asks for the goal. */
    private long low() {
        return player == Player.FIRST ? rank - 1 : rank;
    }
}
