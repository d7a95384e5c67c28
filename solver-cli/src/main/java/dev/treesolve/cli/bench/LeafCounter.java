package dev.treesolve.cli.bench;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Finds the size of a swept tree, which its cost is set against. */
record LeafCounter(Solver solver, Options options, @Nullable Duration timeout) {
    /** A user's tree can be counted only by a walk, which may take far longer than any search of it. */
    static final Duration TIME_TO_COUNT = Duration.ofSeconds(1);

    private static final int SAMPLES = 1000;
    private static final int SAMPLES_IF_ALIKE = 20;

    /** Adds the leaves to a row's fields, or their mean if the trees differ in size. A game too large to count gets none. */
    void count(Subject subject, @Nullable LongFunction<Subject> trees, Map<String, Object> fields) {
        LongSummaryStatistics sizes = new LongSummaryStatistics();
        Deadline sampling = new Deadline(TIME_TO_COUNT);
        try {
            sizes.accept(count(subject, new Deadline(timeout)));
            while (trees != null
                    && sizes.getCount() < (sizes.getMin() == sizes.getMax() ? SAMPLES_IF_ALIKE : SAMPLES)) {
                sizes.accept(count(trees.apply(sizes.getCount()), sampling));
            }
        } catch (SolveTimeoutException | TooLargeException uncountable) {
            // The trees that were counted must do, or else an estimate.
        }
        if (sizes.getMin() == sizes.getMax()) {
            fields.put("leaves", sizes.getMin());
        } else if (subject instanceof Subject.OfTree tree) {
            fields.put(
                    "leaves",
                    sizes.getCount() > 0 ? sizes.getAverage() : new BigDecimal(estimate(tree.tree())).toBigInteger());
            fields.put("leavesEstimated", true);
        }
    }

    private long count(Subject subject, Deadline deadline) {
        Tree tree = subject.tree(solver, deadline.limit(options));
        return solver.storage(deadline.limit(options)).measure(tree).leaves();
    }

    /** Knuth's estimate: the mean, over random paths, of the product of their choices. It is exact on a uniform tree. */
    private static double estimate(Tree tree) {
        SplittableRandom random = new SplittableRandom(0);
        double mean = 0;
        for (int paths = 1; paths <= SAMPLES; paths++) {
            double product = 1;
            long node = tree.root();
            for (int count = tree.childCount(node); count > 0; count = tree.childCount(node)) {
                product = Math.min(Double.MAX_VALUE, product * count);
                node = tree.child(node, random.nextInt(count));
            }
            mean += (product - mean) / paths;
        }
        return mean;
    }
}
