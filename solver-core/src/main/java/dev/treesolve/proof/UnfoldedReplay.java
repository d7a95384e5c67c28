package dev.treesolve.proof;

import dev.treesolve.array.CheckedTree;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * Plays one strategy of a game's proof on the game's unfolded tree. A tree cannot tell that two of its nodes are the same
 * position, so where the proof refers to an earlier one, that one's entries are read and played again.
 */
final class UnfoldedReplay {
    /** A node on the present line. */
    private static final class Step {
        long node;
        int move;
        int lastMove;

        /** Where reading goes on once this node is done, or -1 if it goes straight on. */
        long returnTo = -1;

        int sharedOnReturn;
    }

    private final Tree tree;
    private final Promise promise;
    private final StrategyReader in;
    private final List<Step> line = new ArrayList<>();

    /** Where each shared position's entry starts. */
    private final List<Long> starts = new ArrayList<>();

    private int shared;
    private int jumps;
    private long positions;
    private long leaves;

    UnfoldedReplay(Tree tree, Promise promise, StrategyReader in) {
        this.tree = CheckedTree.of(tree);
        this.promise = promise;
        this.in = in;
    }

    Certificate.Size check() throws WrongProofException {
        try {
            descend(tree.root());
            while (!line.isEmpty()) {
                Step step = line.get(line.size() - 1);
                if (step.move < step.lastMove) {
                    descend(tree.child(step.node, ++step.move));
                    continue;
                }
                line.remove(line.size() - 1);
                if (step.returnTo >= 0) {
                    in.position = step.returnTo;
                    shared = step.sharedOnReturn;
                    jumps--;
                }
            }
            in.expectEnd();
            return new Certificate.Size(leaves, OptionalLong.of(positions));
        } catch (StrategyReader.Flaw flaw) {
            int[] path = line.stream().mapToInt(step -> step.move).toArray();
            throw new WrongProofException(path, promise.strategy() + " " + flaw.getMessage());
        }
    }

    private void descend(long top) throws StrategyReader.Flaw {
        long node = top;
        leaves++;
        for (int count = tree.childCount(node); count > 0; count = tree.childCount(node)) {
            boolean isOurs = tree.mover(node) == promise.player();
            long start = in.position;
            StrategyReader.Entry entry = in.entry();
            if (entry == StrategyReader.Entry.ENDS_AT_ONCE) {
                if (!isOurs || !canEnd(node, count)) {
                    throw new StrategyReader.Flaw("says that it can end the game here, but cannot");
                }
                return;
            }
            Step step = new Step();
            if (entry == StrategyReader.Entry.EARLIER) {
                int earlier = in.earlier(shared);
                step.returnTo = in.position;
                step.sharedOnReturn = shared;
                in.position = starts.get(earlier);
                shared = earlier;
                jumps++;
                entry = in.entry();
            }
            if (entry == StrategyReader.Entry.SHARED && shared++ == starts.size()) {
                starts.add(start);
            }
            positions += jumps == 0 ? 1 : 0;
            step.node = node;
            step.move = isOurs ? in.move(count) : 0;
            step.lastMove = isOurs ? step.move : count - 1;
            line.add(step);
            node = tree.child(node, step.move);
        }
        promise.require(score(node));
    }

    private boolean canEnd(long node, int count) throws StrategyReader.Flaw {
        for (int move = 0; move < count; move++) {
            long child = tree.child(node, move);
            if (tree.childCount(child) == 0 && promise.isKeptBy(score(child))) {
                return true;
            }
        }
        return false;
    }

    private long score(long leaf) throws StrategyReader.Flaw {
        Value value = tree.scale().value(tree.rank(leaf));
        OptionalLong whole = value.asLong();
        if (whole.isEmpty()) {
            throw new StrategyReader.Flaw("reaches a leaf worth " + value + ", which no game scores");
        }
        return whole.getAsLong();
    }
}
