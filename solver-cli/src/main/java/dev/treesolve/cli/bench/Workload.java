package dev.treesolve.cli.bench;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.game.Chance;
import dev.treesolve.solver.Algorithm;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one table of {@code bench} times.
 *
 * @param source with the values of the swept keys in it
 * @param family the source, but for the swept key that sets its size: what the rows of one {@link CostCurve} share
 * @param subjects what a run solves: the source, the lines of a batch, or a list of positions
 * @param trees opens the tree whose seed is so much above the source's, if runs may have a tree each
 * @param fields what each row says of the sweep or the list
 */
record Workload(
        String source,
        String family,
        List<Subject> subjects,
        @Nullable LongFunction<Subject> trees,
        Map<String, Object> fields) {
    /** Returns the algorithm that runs when one is asked for. With chance nothing is pruned, so that is retrograde analysis. */
    Algorithm running(Algorithm asked) {
        boolean prunes = asked == Algorithm.ALPHA_BETA || asked == Algorithm.RANDOMIZED;
        return prunes && subjects.get(0).treeOrGame() instanceof Chance ? Algorithm.RETROGRADE : asked;
    }

    boolean isList() {
        return fields.containsKey("lines") || fields.containsKey("positions");
    }
}
