package dev.treesolve.array;

import dev.treesolve.array.bits.Specialised;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.lang.invoke.MethodHandles;

/**
 * A user's tree, whose every answer is checked before it is used. Whatever searches, packs, writes, verifies or draws a tree
 * first passes it through {@link #of}, so no loop needs checks of its own, and no leaf is read an extra time.
 *
 * <p>Threading: thread-safe, if the user's tree is.
 */
public abstract class CheckedTree implements ForwardingTree {
    /** A copy for each class of tree lets the JIT inline the user's methods, even into the search loops. */
    private static final Specialised<Tree> COPIES =
            new Specialised<>(MethodHandles.lookup(), Tree.class, CheckedAnswers.class);

    /** A search keeps no path, so the place that this names is the handle that the user's method was given. */
    public static final class Breach extends InvalidInputException {
        private static final long serialVersionUID = 1L;

        Breach(long node, String cause) {
            super("the tree breaks its contract at node " + node + ": " + cause);
        }
    }

    CheckedTree() {}

    /**
     * Returns a view that throws a {@link Breach}. Our own trees need none, and our views are of trees that have one.
     * A general game is refused.
     */
    public static Tree of(Tree tree) {
        if (tree instanceof GeneralTree general) {
            throw general.refusal();
        }
        boolean isOurs = tree instanceof Fingerprinted || tree instanceof ArrayTree || tree instanceof ForwardingTree;
        return isOurs ? tree : COPIES.create(tree);
    }

    public static boolean isOnScale(Scale scale, long rank) {
        return rank >= scale.lowest() && rank <= scale.highest() && (rank != 0 || scale.kind() != Scale.Kind.WIN_LOSS);
    }

    public static String offScale(Scale scale, long rank) {
        if (scale == Scale.DOUBLES) {
            return "a leaf is NaN";
        }
        return "a leaf has rank " + rank + ", but "
                + switch (scale.kind()) {
                    case WIN_LOSS -> "the ranks of Scale.WIN_LOSS are -1 and 1";
                    case WIN_DRAW_LOSS -> "the ranks of Scale.WIN_DRAW_LOSS are -1, 0 and 1";
                    case SCORE -> "the ranks of its scale are from " + scale.lowest() + " to " + scale.highest();
                };
    }
}
