package dev.treesolve.cli.bench;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Inputs;
import dev.treesolve.cli.input.Lines;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.user.JavaSpec;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens all that {@code bench} will time, so that a bad source or value is refused before any time is spent. */
final class Workloads {
    private static final Pattern SEED = Pattern.compile("[:,]\\s*seed\\s*=([^,]*)");
    private final Settings settings;
    private final Inputs inputs;
    private final Console console;
    private final Solver solver;
    private final List<Lines.Line> positions;

    Workloads(Settings settings, Inputs inputs, Console console, Solver solver) throws IOException {
        this.settings = settings;
        this.inputs = inputs;
        this.console = console;
        this.solver = solver;
        this.positions = settings.positions == null ? List.of() : lines(settings.positions);
    }

    /** Returns a workload for each source, and each combination of the swept values. */
    List<Workload> open() throws IOException {
        List<Workload> all = new ArrayList<>();
        for (String source : new LinkedHashSet<>(settings.sources)) {
            List<Workload> swept = sweep(source, source, Map.of(), settings.sweeps);
            long sizes = swept.stream()
                    .flatMap(each -> Stream.ofNullable(each.fields().get("leaves")))
                    .distinct()
                    .count();
            Settings.refuseIf(
                    settings.plot != null && !settings.sweeps.isEmpty() && sizes < 2,
                    "--plot draws cost against size, but this sweep has only one size of tree that is known");
            all.addAll(swept);
        }
        return all;
    }

    private List<Workload> sweep(String source, String family, Map<String, Object> fields, List<Sweep> sweeps)
            throws IOException {
        if (sweeps.isEmpty()) {
            return List.of(open(source, family, new LinkedHashMap<>(fields)));
        }
        Settings.refuseIf(isFile(source), "--sweep needs a generator as the source, not a file");
        Sweep sweep = sweeps.get(0);
        boolean setsSize = settings.fitsExponent() ? sweep.key().equals("depth") : fields.isEmpty();
        List<Workload> all = new ArrayList<>();
        for (String value : sweep.values()) {
            Map<String, Object> more = new LinkedHashMap<>(fields);
            more.put(sweep.fieldName(), Sweep.fieldValue(value));
            all.addAll(sweep(
                    Sweep.with(source, sweep.key(), value),
                    setsSize ? family : Sweep.with(family, sweep.key(), value),
                    more,
                    sweeps.subList(1, sweeps.size())));
        }
        return all;
    }

    private Workload open(String source, String family, Map<String, Object> fields) throws IOException {
        if (settings.batch) {
            List<Subject> lines = readAll(lines(source), line -> inputs.subject(line, Options.DEFAULTS, console::warn));
            return new Workload(source, family, lines, null, Map.of("lines", lines.size()));
        }
        Subject subject = subject(source);
        List<Subject> subjects = List.of(subject);
        if (settings.positions != null) {
            if (!(subject instanceof Subject.OfGame<?, ?> start)) {
                throw new InvalidInputException("--positions needs a game as the source, such as connect4");
            }
            subjects = readAll(positions, line -> start.at(start.game().positionIn(line.text())));
            fields.put("positionsFile", settings.positions);
            fields.put("positions", subjects.size());
        }
        LongFunction<Subject> trees = treesOf(source);
        if (!settings.sweeps.isEmpty()) {
            try (ProgressDisplay progress = console.progress()) {
                Duration limit = JavaSpec.isOne(source) ? LeafCounter.TIME_TO_COUNT : settings.timeout;
                new LeafCounter(solver, progress.options(), limit).count(subject, trees, fields);
            }
        }
        return new Workload(source, family, subjects, trees, fields);
    }

    /** The cost of one tree says little of its kind, so an exponent is fitted over many, unless the user swept the seed. */
    private @Nullable LongFunction<Subject> treesOf(String source) {
        if (settings.trees == null
                && (!settings.fitsExponent() || settings.isSwept("seed") || settings.positions != null)) {
            return null;
        }
        Matcher seed = SEED.matcher(source);
        try {
            Settings.refuseIf(isFile(source), "it is a file");
            long first = seed.find() ? Long.parseLong(seed.group(1).strip()) : 1;
            LongFunction<Subject> trees = index -> subject(Sweep.with(source, "seed", Long.toString(first + index)));
            Subject unused = trees.apply(0);
            return trees;
        } catch (InvalidInputException | NumberFormatException noSeed) {
            Settings.refuseIf(
                    settings.trees != null, source + ": --trees needs a source with a seed key, such as random");
            return null;
        }
    }

    private Subject subject(String source) {
        try {
            // Compiling is no part of any solve, and may well take longer than one is allowed.
            Subject subject = inputs.subject(source, new Deadline(JavaSpec.isOne(source) ? null : settings.timeout));
            if (subject.treeOrGame() instanceof GeneralTree general) {
                throw general.refusal();
            }
            return subject;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Lines.Line> lines(String file) throws IOException {
        try (Lines lines = inputs.lines(file, settings.batch)) {
            List<Lines.Line> all = lines.stream()
                    .filter(line -> line.fault() != null || !line.isBlankOrComment())
                    .toList();
            Settings.refuseIf(
                    all.isEmpty(), file + ": there is no " + (settings.batch ? "line" : "position") + " to time");
            return all;
        }
    }

    /** A benchmark of a part of a list would mislead, so one bad line refuses it all. */
    private static List<Subject> readAll(List<Lines.Line> lines, Function<Lines.Line, Subject> reader) {
        List<Subject> all = new ArrayList<>();
        for (Lines.Line line : lines) {
            try {
                Settings.refuseIf(line.fault() != null, String.valueOf(line.fault()));
                all.add(reader.apply(line));
            } catch (InvalidInputException bad) {
                throw new InvalidInputException(line.placed(String.valueOf(bad.getMessage())));
            }
        }
        return all;
    }

    private static boolean isFile(String source) {
        return source.equals("-") || new File(source).isFile();
    }
}
