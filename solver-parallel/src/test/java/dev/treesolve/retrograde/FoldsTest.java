package dev.treesolve.retrograde;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.array.Packer;
import dev.treesolve.array.Workers;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.ObjectTree;
import dev.treesolve.solver.Plain;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of fold, against the best of every node's children. */
class FoldsTest {

    /** Each branching has masks and swaps of its own. The odds leave about half of the lowest inner nodes won. */
    @Test
    void runsOfEveryLength() {
        for (int branching = 2; branching <= 130; branching++) {
            int depth = (int) Math.ceil(Math.log(5000) / Math.log(branching));
            double chance = Math.pow(0.5, 1.0 / branching);
            check(Trees.generate("random:branching=" + branching + ",depth=" + depth + ",p=" + chance));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "random:depth=20",
                "random:branching=12,depth=5",
                "random:branching=7,depth=6,leaves=score,range=11",
                "random:branching=3,depth=11,leaves=score",
                "random:branching=130,depth=2,leaves=score",
                "ragged:depth=9",
                "ragged:depth=9,leaves=score",
                "ragged:branching=300,depth=2,leaves=winloss,p=0.99"
            })
    void runsThatCrossWordsAndPages(String spec) {
        check(Trees.generate(spec));
    }

    @Test
    void levelsInWhichBothPlayersMove() {
        for (int seed = 0; seed < 100; seed++) {
            check(Packer.store(new ObjectTree(seed), Workers.CALLER));
        }
    }

    private static void check(Tree tree) {
        Colours colours = Colours.of(tree, Workers.CALLER, 0);
        colours.compute(Workers.CALLER);

        checkBelow(colours, colours.tree().root());
        Tally tally = colours.count();
        assertThat(new ColourCounts(tally.first(), tally.second(), tally.draw()))
                .isEqualTo(Plain.colours(tree));
    }

    private static long checkBelow(Colours colours, long node) {
        Tree tree = colours.tree();
        int count = tree.childCount(node);
        long best = count == 0 ? tree.rank(node) : checkBelow(colours, tree.child(node, 0));
        for (int move = 1; move < count; move++) {
            long rank = checkBelow(colours, tree.child(node, move));
            best = tree.mover(node) == Player.FIRST ? Math.max(best, rank) : Math.min(best, rank);
        }
        if (colours.rank(node) != best) {
            throw new AssertionError("node " + node + " is coloured " + colours.rank(node) + ", not " + best);
        }
        return best;
    }
}
