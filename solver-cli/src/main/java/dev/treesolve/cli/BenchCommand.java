package dev.treesolve.cli;

import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Time algorithms and thread counts side by side.")
final class BenchCommand extends SourceCommand {
    private static final int MAX_CONCURRENT = 10_000;

    @Option(
            names = "--algorithm",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "Any of auto (the default), retrograde, randomized and alpha-beta.")
    private @Nullable List<Algorithm> algorithms;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Timed runs of each (default: 5; with --concurrent, two seconds' worth).")
    private @Nullable Integer runs;

    @Option(
            names = "--warmup",
            paramLabel = "N",
            description = "Untimed runs of each, first (default: a second's worth).")
    private @Nullable Integer warmup;

    @Option(
            names = "--concurrent",
            paramLabel = "N",
            description = "Keep N solves going on one solver, and report throughput and latency.")
    private @Nullable Integer concurrent;

    @Override
    public Integer call() throws IOException {
        requireRange("--runs", runs, 1, Integer.MAX_VALUE);
        requireRange("--warmup", warmup, 0, Integer.MAX_VALUE);
        requireRange("--concurrent", concurrent, 1, MAX_CONCURRENT);
        long seed = program.seed != null
                ? program.seed
                : ThreadLocalRandom.current().nextLong(1L << 52);
        Benchmark benchmark = new Benchmark(
                algorithms == null ? List.of(Algorithm.AUTO) : algorithms, seed, runs, warmup, concurrent);
        List<Solver> solvers = new ArrayList<>();
        List<Series> rows;
        try (ProgressDisplay progress = program.progress()) {
            program.threadCounts().forEach(threads -> solvers.add(program.solver(threads)));
            rows = benchmark.run(program.open(source), solvers, progress);
        } finally {
            solvers.forEach(Solver::close);
        }
        new BenchReport(source, benchmark, rows).print(program);
        return ExitStatus.DONE;
    }

    private static void requireRange(String option, @Nullable Integer value, int least, int most) {
        if (value != null && (value < least || value > most)) {
            throw new InvalidInputException(option + " must be "
                    + (value < least ? "at least " + least : "at most " + most) + ", not " + value);
        }
    }
}
