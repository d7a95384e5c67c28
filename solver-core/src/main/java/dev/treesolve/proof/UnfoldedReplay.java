package dev.treesolve.proof;

import dev.treesolve.tree.Tree;
import java.util.OptionalLong;

/**
 * Plays one strategy of a game's proof on the game's unfolded tree. A tree cannot tell that two of its nodes are the same
 * position, so where the proof refers to an earlier one, that one's entries are read and played again.
 */
final class UnfoldedReplay extends Replay {
    private long positions;

    UnfoldedReplay(Tree tree, ProofFile.Strategy strategy) {
        super(tree, strategy);
    }

    @Override
    Certificate.Size check() throws WrongProofException {
        return new Certificate.Size(super.check().leaves(), OptionalLong.of(positions));
    }

    @Override
    boolean enter(long node) throws WrongProofException {
        Entry entry = readEntry();
        if (entry == Entry.ENDS_AT_ONCE) {
            checkLeaf(findEnding(node));
            return false;
        }
        if (entry == Entry.EARLIER) {
            readAgain(readEarlier(), depth);
        }
        positions += isReadingAgain() ? 0 : 1;
        return true;
    }

    @Override
    void leave(long node) {
        resumeAfter(depth);
    }

    private long findEnding(long node) throws WrongProofException {
        for (int move = 0; isOurs(node) && move < tree.childCount(node); move++) {
            long child = tree.child(node, move);
            if (tree.childCount(child) == 0 && keepsPromise(tree.scale().value(tree.rank(child)))) {
                return child;
            }
        }
        throw flaw(CANNOT_END);
    }
}
