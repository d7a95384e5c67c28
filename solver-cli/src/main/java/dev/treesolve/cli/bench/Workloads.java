package dev.treesolve.cli.bench;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Inputs;
import dev.treesolve.cli.input.Lines;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.user.JavaSpec;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Opens all that {@code bench} will time, so that a bad source or value is refused before any time is spent. */
public final class Workloads {
    /** A user's tree can be counted only by a walk, which may take far longer than any search of it. */
    private static final Duration TIME_TO_COUNT = Duration.ofSeconds(1);

    private static final int PATHS_SAMPLED = 1000;

    private final Inputs inputs;
    private final Console console;
    private final @Nullable Duration timeout;
    private final @Nullable String positionsFile;
    private final List<Lines.Line> positionLines = new ArrayList<>();

    public Workloads(Inputs inputs, Console console, @Nullable Duration timeout, @Nullable String positionsFile)
            throws IOException {
        this.inputs = inputs;
        this.console = console;
        this.timeout = timeout;
        this.positionsFile = positionsFile;
        if (positionsFile != null) {
            try (Lines lines = inputs.lines(positionsFile)) {
                lines.forEachRemaining(positionLines::add);
            }
        }
    }

    public Workload open(String source) throws IOException {
        // Compiling is no part of any solve, and may well take longer than one is allowed.
        Subject subject = inputs.subject(source, new Deadline(JavaSpec.isOne(source) ? null : timeout));
        if (subject instanceof Subject.OfGeneral general) {
            throw general.refusal();
        }
        Workload.Positions positions =
                positionsFile == null ? null : Workload.Positions.read(positionsFile, positionLines, subject);
        return new Workload(source, subject, positions, 0, Map.of());
    }

    /** Returns a workload for each value of a sweep. */
    public List<Workload> sweep(String source, Sweep sweep, Solver solver) throws IOException {
        if (source.equals("-") || new File(source).isFile()) {
            throw new InvalidInputException("--sweep needs a generator as the source, not a file");
        }
        List<Workload> all = new ArrayList<>();
        for (String value : sweep.values()) {
            Workload plain = open(sweep.apply(source, value));
            Map<String, Object> swept = sweep.describe(value);
            double leaves = 0;
            try {
                long counted = count(plain, solver);
                swept.put("leaves", counted);
                leaves = (double) counted;
            } catch (SolveTimeoutException | TooLargeException uncountable) {
                if (plain.subject() instanceof Subject.OfTree tree) {
                    leaves = estimateLeaves(tree.tree());
                    swept.put("leaves", new BigDecimal(leaves).toBigInteger());
                    swept.put("leavesEstimated", true);
                }
            }
            all.add(new Workload(plain.source(), plain.subject(), plain.positions(), leaves, swept));
        }
        return all;
    }

    private long count(Workload workload, Solver solver) {
        Deadline deadline = new Deadline(JavaSpec.isOne(workload.source()) ? TIME_TO_COUNT : timeout);
        try (ProgressDisplay progress = console.progress()) {
            Tree tree = workload.subject().tree(solver, deadline.limit(progress.options()));
            return solver.storage(deadline.limit(progress.options()))
                    .measure(tree)
                    .leaves();
        }
    }

    /** Knuth's estimate: the mean, over random paths, of the product of their choices. It is exact on a uniform tree. */
    private static double estimateLeaves(Tree tree) {
        SplittableRandom random = new SplittableRandom(0);
        double mean = 0;
        for (int paths = 1; paths <= PATHS_SAMPLED; paths++) {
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
