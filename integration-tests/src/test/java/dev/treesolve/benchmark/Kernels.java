package dev.treesolve.benchmark;

import dev.treesolve.Trees;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Colouring;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solution;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The inner loops, on one thread and on trees that fit the cache, so that neither memory nor scheduling shows. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
public class Kernels {
    private static final Options SEEDED = Options.DEFAULTS.withSeed(1);

    /** Between them, these reach every fold, generator and search loop. */
    @Param({
        "random:depth=24",
        "hard:depth=24",
        "hard:branching=3,depth=15",
        "random:branching=100,depth=3,leaves=wdl",
        "random:branching=8,depth=7,leaves=score",
        "ragged:depth=12",
        "ragged:depth=12,leaves=score"
    })
    public String spec;

    private Solver solver;
    private Tree generated;
    private Colouring colouring;

    @Setup
    public void prepare() {
        solver = Solver.builder().threads(1).build();
        generated = Trees.generate(spec);
        colouring = solver.colour(solver.storage(SEEDED).store(generated), Options.DEFAULTS);
    }

    @TearDown
    public void close() {
        solver.close();
    }

    @Benchmark
    public Tree generate() {
        return solver.storage(SEEDED).store(generated);
    }

    @Benchmark
    public Colouring fold() {
        solver.storage(Options.DEFAULTS).recolour(colouring);
        return colouring;
    }

    @Benchmark
    public Solution searchByLeaves() {
        return solver.solve(generated, SEEDED.withAlgorithm(Algorithm.RANDOMIZED));
    }

    @Benchmark
    public Solution searchByBlocks() {
        return solver.solve(generated, SEEDED);
    }
}
