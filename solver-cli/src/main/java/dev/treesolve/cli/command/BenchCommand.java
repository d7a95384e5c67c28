package dev.treesolve.cli.command;

import dev.treesolve.cli.bench.Benchmark;
import dev.treesolve.cli.bench.Settings;
import dev.treesolve.solver.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "bench", description = "Time algorithms and thread counts side by side, or against an earlier run.")
final class BenchCommand extends Subcommand {
    @Mixin
    private final Settings settings = new Settings();

    @Override
    public Integer call() throws IOException {
        List<Solver> solvers = new ArrayList<>();
        try {
            solvers().threadCounts().forEach(threads -> solvers.add(solvers().create(threads)));
            return new Benchmark(settings, console())
                    .run(inputs(), solvers, solvers().seedOrFresh(), solvers().seed != null);
        } finally {
            solvers.forEach(Solver::close);
        }
    }
}
