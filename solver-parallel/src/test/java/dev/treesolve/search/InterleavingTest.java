package dev.treesolve.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.retrograde.Tally;
import dev.treesolve.retrograde.Tiles;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.ObjectTree;
import dev.treesolve.solver.Plain;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Steps many tasks on one thread in seeded random order, which reaches races that real threads seldom do. */
class InterleavingTest {

    @ParameterizedTest
    @CsvSource({"true,false", "true,true", "false,false"})
    void everyScheduleGivesTheValueAndNeverAWrongBound(boolean prunes, boolean shuffles) {
        long cancelled = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Tree tree = new ObjectTree(seed);
            if (tree.childCount(tree.root()) == 0) {
                continue;
            }
            OpenTree open = play(tree, new Rules(prunes, shuffles, false, seed), new Random(seed));
            assertThat(open.isSolved()).as("seed %d", seed).isTrue();
            assertThat(open.root.best()).as("seed %d", seed).isEqualTo(Plain.minimax(tree, tree.root()));
            List<Integer> best = Plain.bestMoves(tree);
            assertThat(shuffles ? best : best.subList(0, 1))
                    .as("seed %d", seed)
                    .contains(open.root.move(open.bestPosition));
            if (!prunes) {
                Tally tally = open.colours;
                assertThat(new ColourCounts(tally.first(), tally.second(), tally.draw()))
                        .isEqualTo(Plain.colours(tree));
            }
            cancelled += open.cancelledJobs;
        }
        assertThat(cancelled > 1000).isEqualTo(prunes);
    }

    private static OpenTree play(Tree tree, Rules rules, Random random) {
        long value = Plain.minimax(tree, tree.root());
        AtomicInteger forked = new AtomicInteger();
        Frontier frontier = new Frontier(
                new OpenTree(tree, rules),
                1 + random.nextInt(12),
                forked::incrementAndGet,
                () -> random.nextInt(20) == 0);
        List<Traversal> running = new ArrayList<>();
        frontier.recruit();
        while (forked.get() > 0 || !running.isEmpty()) {
            if (forked.get() > 0 && (running.isEmpty() || random.nextInt(4) == 0)) {
                forked.decrementAndGet();
                // A grain of 0 shares every frame; an endless one shares none, and leaves deep stacks to be narrowed.
                long grain = random.nextBoolean() ? 0 : 1L << 40;
                Traversal task = rules.prunes()
                        ? new AlphaBeta(tree, rules, frontier, grain, null)
                        : new FullWalk(tree, rules, frontier, grain, Tiles.NONE);
                if (task.start()) {
                    running.add(task);
                }
            } else {
                Traversal task = running.get(random.nextInt(running.size()));
                task.pollAt = task.steps + 1 + random.nextInt(6);
                if (!task.step()) {
                    running.remove(task);
                }
            }
            frontier.recruit();
            long lower = frontier.inspect(open -> open.valueIf(tree.scale().lowest()));
            long upper = frontier.inspect(open -> open.valueIf(tree.scale().highest()));
            assertThat(lower <= value && value <= upper).isTrue();
        }
        return frontier.inspect(open -> open);
    }
}
