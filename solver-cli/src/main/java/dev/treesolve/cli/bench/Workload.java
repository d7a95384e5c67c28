package dev.treesolve.cli.bench;

import dev.treesolve.cli.input.Subject;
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
    boolean isList() {
        return fields.containsKey("lines") || fields.containsKey("positions");
    }
}
