package dev.treesolve.proof;

import dev.treesolve.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;

/**
 * Plays one strategy of a game's proof on the game's unfolded tree. A tree cannot tell that two of its nodes are the same
 * position, so where the proof refers to an earlier one, that one's entries are read and played again.
 */
final class UnfoldedReplay extends Replay {
    /** Where reading goes on, and how many shared positions there have been, once the node at a depth is done. */
    private record Jump(int depth, long returnTo, int shared) {}

    private final Deque<Jump> jumps = new ArrayDeque<>();

    /** Where each shared position's entry starts. */
    private final List<Long> starts = new ArrayList<>();

    private int shared;
    private long positions;

    UnfoldedReplay(Tree tree, ProofFile.Strategy strategy) {
        super(tree, strategy);
    }

    @Override
    boolean enter(long node) throws StrategyReader.Flaw {
        long start = in.position;
        StrategyReader.Entry entry = in.entry();
        if (entry == StrategyReader.Entry.ENDS_AT_ONCE) {
            checkLeaf(findEnding(node));
            return false;
        }
        if (entry == StrategyReader.Entry.EARLIER) {
            int earlier = in.earlier(shared);
            jumps.push(new Jump(depth, in.position, shared));
            in.position = starts.get(earlier);
            shared = earlier;
            entry = in.entry();
        }
        if (entry == StrategyReader.Entry.SHARED && shared++ == starts.size()) {
            starts.add(start);
        }
        positions += jumps.isEmpty() ? 1 : 0;
        return true;
    }

    @Override
    void leave(long node) {
        if (!jumps.isEmpty() && jumps.element().depth == depth) {
            Jump jump = jumps.pop();
            in.position = jump.returnTo;
            shared = jump.shared;
        }
    }

    @Override
    Certificate.Size size() {
        return new Certificate.Size(leaves, OptionalLong.of(positions));
    }

    private long findEnding(long node) throws StrategyReader.Flaw {
        for (int move = 0; isOurs(node) && move < tree.childCount(node); move++) {
            long child = tree.child(node, move);
            if (tree.childCount(child) == 0 && promise.isKeptBy(tree.scale().value(tree.rank(child)))) {
                return child;
            }
        }
        throw new StrategyReader.Flaw("says that it can end the game here, but cannot");
    }
}
