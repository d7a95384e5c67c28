package dev.treesolve.cli.bench;

import dev.treesolve.Outputs;
import dev.treesolve.cli.input.Inputs;
import dev.treesolve.cli.report.Units;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the user asked {@code bench} to time. Whatever is null was left to the default, or to the baseline. */
public final class Settings {
    private static final int MAX_CONCURRENT = 10_000;

    @Parameters(arity = "1..*", paramLabel = "SOURCE", description = "One or more of those below.")
    List<String> sources = List.of();

    @Option(
            names = "--algorithm",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "Any of ${COMPLETION-CANDIDATES} (default: auto).")
    List<Algorithm> algorithms = List.of(Algorithm.AUTO);

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Timed runs of each (default: 5, or more over depth, or the baseline's).")
    @Nullable
    Integer runs;

    @Option(names = "--trees", paramLabel = "N", description = "Average so many runs, each on the tree of a new seed.")
    @Nullable
    Integer trees;

    @Option(names = "--duration", paramLabel = "TIME", description = "Run each row for so long, such as 30s.")
    @Nullable
    Duration duration;

    @Option(
            names = "--warmup",
            paramLabel = "N",
            description = "Untimed runs of each (default: up to 4 seconds' worth).")
    @Nullable
    Integer warmup;

    @Option(
            names = "--concurrent",
            paramLabel = "N,M",
            split = ",",
            hideParamSyntax = true,
            description = "Keep so many solves going, for two seconds by default, and report throughput and latency.")
    @Nullable
    List<Integer> concurrent;

    @Option(names = "--timeout", paramLabel = "TIME", description = "Give up on a row if one run takes so long.")
    @Nullable
    Duration timeout;

    @Option(names = "--positions", paramLabel = "FILE|-", description = "Make each run solve this list of positions.")
    @Nullable
    String positions;

    @Option(names = "--batch", description = "Make each run solve every line of the source: a tree or a spec.")
    boolean batch;

    @Option(
            names = "--sweep",
            paramLabel = "KEY=A,B",
            converter = Sweep.Parser.class,
            description = "Repeat for each value of a source's key: 4,8 or 2..6 or 8..20:4. Several give every"
                    + " combination. Over depth, fit the exponent of the cost.")
    List<Sweep> sweeps = List.of();

    @Option(
            names = "--plot",
            paramLabel = "FILE",
            description = "Draw an .svg chart: cost against size in a sweep, throughput and latency against"
                    + " --concurrent, or else speed-up against threads.")
    @Nullable
    Path plot;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the rows for a spreadsheet.")
    @Nullable
    Path csv;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Compare with an earlier --json, and fail if a row is worse, or cannot be judged.")
    @Nullable
    Path baseline;

    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description = "How much slower a row may be, beyond the noise (default: 10%%).")
    private @Nullable String tolerance;

    @Option(
            names = "--judge",
            paramLabel = "time|leaves",
            description = "Judge time and leaves (the default), or only leaves, as across machines.")
    private @Nullable String judge;

    /** The share by which a row may be slower, or null to judge only its leaves. {@link #check} sets it. */
    @Nullable
    Double slowing;

    /** Refuses numbers out of range, options that contradict each other, and files that cannot be written. */
    void check(Inputs inputs, List<Integer> threads) throws IOException {
        requireRange("--runs", runs, 1, Integer.MAX_VALUE);
        requireRange("--trees", trees, 1, Integer.MAX_VALUE);
        requireRange("--warmup", warmup, 0, Integer.MAX_VALUE);
        refuseIf(algorithms.isEmpty(), "--algorithm needs a name");
        if (concurrent != null) {
            refuseIf(concurrent.isEmpty(), "--concurrent needs a number");
            concurrent.forEach(clients -> requireRange("--concurrent", clients, 1, MAX_CONCURRENT));
        }
        refuseIf(trees != null && runs != null, "--trees gives the number of runs, so leave out --runs");
        refuseIf(trees != null && positions != null, "--trees does not go with --positions");
        refuseIf(
                batch && (trees != null || positions != null || !sweeps.isEmpty()),
                "--batch does not go with --trees, --positions or --sweep");
        Sweep.check(sweeps);
        refuseIf(judge != null && !judge.matches("time|leaves"), "--judge takes time or leaves, not '" + judge + "'");
        refuseIf(baseline == null && tolerance != null, "--tolerance needs a --baseline");
        refuseIf(baseline == null && judge != null, "--judge needs a --baseline");
        double share = Units.parseShare(tolerance == null ? "10%" : tolerance);
        slowing = "leaves".equals(judge) ? null : Double.valueOf(share);
        if (plot != null) {
            refuseIf(
                    !plot.toString().matches("(?is).*\\.svg"),
                    plot + ": --plot draws SVG, so the name must end in .svg");
            refuseIf(
                    sweeps.isEmpty() && !variesLoad() && Set.copyOf(threads).size() < 2,
                    "--plot needs a --sweep, several thread counts such as --threads 1,2, or --concurrent 1,4");
            refuseIf(csv != null && placeOf(plot).equals(placeOf(csv)), plot + ": --csv and --plot need a file each");
        }
        List<String> read = new ArrayList<>(sources);
        Stream.of(positions, baseline).filter(Objects::nonNull).forEach(file -> read.add(file.toString()));
        inputs.checkOutput(plot, read);
        inputs.checkOutput(csv, read);
    }

    boolean variesLoad() {
        return concurrent != null && Set.copyOf(concurrent).size() > 1;
    }

    boolean isSwept(String key) {
        return sweeps.stream().anyMatch(sweep -> sweep.key().equals(key));
    }

    boolean fitsExponent() {
        return isSwept("depth");
    }

    static void refuseIf(boolean isWrong, String message) {
        if (isWrong) {
            throw new InvalidInputException(message);
        }
    }

    /** Returns where a write to a file lands, through any links. */
    private static Path placeOf(Path file) throws IOException {
        Path named = Files.isSymbolicLink(file) ? Files.readSymbolicLink(file) : file;
        return Outputs.folderOf(file)
                .toRealPath()
                .resolve((Files.exists(file) ? file.toRealPath() : named).getFileName());
    }

    private static void requireRange(String option, @Nullable Integer value, int least, int most) {
        if (value != null) {
            refuseIf(value < least, option + " must be at least " + least + ", not " + value);
            refuseIf(value > most, option + " must be at most " + most + ", not " + value);
        }
    }
}
