package dev.treesolve.search;

import dev.treesolve.array.Fingerprinted;
import dev.treesolve.identity.Identity;
import dev.treesolve.io.binary.AtomicFile;
import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.io.binary.CheckedFile;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.CheckpointInfo;
import dev.treesolve.solver.Options;
import dev.treesolve.task.Image;
import dev.treesolve.task.OpenTree;
import dev.treesolve.task.Plan;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solve's checkpoint file, whose layout is in {@code docs/formats.md}.
 *
 * <p>Threading: for one thread at a time. Once the search has begun, the thread that waits for the job
 * saves, so that the disk holds up no worker.
 */
public final class Checkpoint {
    private static final long NANOS_BETWEEN_SAVES = 500_000_000;

    // The bits of a node's state.
    private static final int EXPANDED = 1;
    private static final int SCOUT = 2;

    /** By their numbers in the file. */
    private static final List<Algorithm> ALGORITHMS = List.of(
            Algorithm.AUTO,
            Algorithm.RETROGRADE,
            Algorithm.RANDOMIZED,
            Algorithm.ALPHA_BETA,
            Algorithm.NEGASCOUT,
            Algorithm.MTDF);

    /** What a file says for {@link #describe}, from version 3 on. A name of "" is none. */
    private record Summary(String noun, String name, Value lowerBound, Value upperBound) {}

    /** A file that exists, read as far as its summary. Before version 3, it has a fingerprint, and neither identity nor summary. */
    private record Saved(
            CheckedFile file,
            BodyReader rest,
            @Nullable Identity identity,
            long fingerprint,
            Plan plan,
            @Nullable Summary summary) {}

    private final Path path;
    private final String version;
    private final String name;
    private final @Nullable Saved saved;
    private Identity identity;

    /** Opens the file if there is one, and makes sure that it can be written. A version of "" is none. */
    Checkpoint(Path path, String version, String name) {
        this.path = path;
        this.version = version;
        this.identity = Identity.of(version);
        try {
            AtomicFile.folderOf(path);
            this.saved = Files.exists(path) ? open(path) : null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        this.name = name.isEmpty() && saved != null && saved.summary != null ? saved.summary.name : name;
    }

    public static CheckpointInfo describe(Path path) throws IOException {
        Saved saved = open(path);
        int version = saved.file.version();
        Summary summary = saved.summary == null ? summariseRanks(saved.rest, version) : saved.summary;
        Stream<String> names = saved.identity == null
                ? Stream.of("fingerprint %016x".formatted(saved.fingerprint))
                : saved.identity.names();
        String belongsTo = Stream.concat(Stream.of("a " + summary.noun, summary.name), names)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
        return new CheckpointInfo(
                version,
                belongsTo,
                saved.plan.algorithm(),
                saved.plan.seed(),
                summary.lowerBound,
                summary.upperBound,
                saved.summary == null);
    }

    /** An older file's bounds are what its ended passes have proven, and how far the root's window has since narrowed. */
    private static Summary summariseRanks(BodyReader in, int version) {
        if (version == 1) {
            Image.Node root = readPass(in, 0, 0, (int) in.word(), false).nodes().get(0);
            return ranks("tree", root.low(), root.high(), Long.MIN_VALUE, Long.MAX_VALUE);
        }
        long low = in.word();
        long high = in.word();
        Valuation.State state = readState(in, low, high, Integer.MAX_VALUE);
        Image.Node root = state.pass().nodes().get(0);
        long lower = Math.max(state.proven().lower(), root.low() > state.pass().low() ? root.low() : low);
        long upper = Math.min(state.proven().upper(), root.high() < state.pass().high() ? root.high() : high);
        return ranks("tree or a game", lower, upper, low, high);
    }

    /** A bound at the end of the question's range says nothing of the value. */
    private static Summary ranks(String noun, long lower, long upper, long low, long high) {
        Value least = lower > low ? Value.of(lower) : Value.NEGATIVE_INFINITY;
        return new Summary(noun, "", least, upper < high ? Value.of(upper) : Value.POSITIVE_INFINITY);
    }

    /** Returns the plan of the file, if there is one. Options that contradict it are refused. */
    Optional<Plan> plan(Options options) {
        if (saved == null) {
            return Optional.empty();
        }
        Plan kept = saved.plan;
        Algorithm algorithm = options.algorithm().orElse(kept.algorithm());
        if (algorithm != kept.algorithm()) {
            throw refusal("is for algorithm " + kept.algorithm() + ", not " + algorithm);
        }
        long seed = options.seed().orElse(kept.seed());
        if (seed != kept.seed()) {
            throw refusal("is for seed " + kept.seed() + ", not " + seed);
        }
        return Optional.of(kept);
    }

    private InvalidInputException refusal(String cause) {
        return new InvalidInputException(path + ": this checkpoint " + cause);
    }

    /** Sets a valuation that has not started to where the file left off, and saves it all along. */
    void attach(Valuation valuation, Job job) {
        Problem problem = valuation.problem;
        Map<String, Object> roots = problem.roots();
        // A built-in problem is known at once, so even a solve that has no time leaves a file.
        Runnable poll = () -> {
            if (!roots.isEmpty()) {
                job.noticeStop();
                job.checkRunning();
            }
        };
        identity = Identity.of(version, roots, poll)
                .withSamples(problem.samples(poll))
                .withoutChanges(roots);
        if (saved == null) {
            problem.keepMemory(null);
        } else {
            recognise(saved, problem);
            resume(saved, valuation);
        }
        save(valuation);
        job.every(NANOS_BETWEEN_SAVES, () -> save(valuation));
    }

    /** Saves for the last time. The whole search may have filled caches that the samples did not touch. */
    void finish(Valuation valuation) {
        identity = identity.withoutChanges(valuation.problem.roots());
        save(valuation);
    }

    private void recognise(Saved from, Problem problem) {
        String another = "belongs to another " + problem.noun();
        if (from.identity != null) {
            identity.differenceOf(from.identity).ifPresent(difference -> {
                throw refusal(another + ": " + difference);
            });
            identity = identity.withFieldsOf(from.identity);
            return;
        }
        long unversioned = problem.fingerprint();
        long versioned = version.chars().asLongStream().reduce(unversioned, Fingerprinted::hash);
        if (from.fingerprint != versioned && (from.fingerprint != unversioned || Identity.vouches(version))) {
            throw refusal(another + (version.isEmpty() ? "" : ", or to another version of this one"));
        }
    }

    /** An interrupt closes any channel that it meets, so it is held back until the file is safe. */
    private void save(Valuation valuation) {
        boolean interrupted = Thread.interrupted();
        try {
            BodyWriter.write(path, FileKind.CHECKPOINT, out -> write(valuation, out));
        } catch (ClosedByInterruptException e) {
            save(valuation);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static Saved open(Path path) throws IOException {
        CheckedFile file = CheckedFile.open(path, FileKind.CHECKPOINT);
        BodyReader in = new BodyReader(file);
        Identity identity = file.version() < 3 ? null : Identity.read(in);
        long fingerprint = identity == null ? in.word() : 0;
        Plan plan = new Plan(ALGORITHMS.get(number(in, "algorithm", 0, ALGORITHMS.size() - 1)), in.word());
        Summary summary = identity == null ? null : new Summary(in.text(), in.text(), in.value(), in.value());
        return new Saved(file, in, identity, fingerprint, plan, summary);
    }

    private void write(Valuation valuation, BodyWriter out) throws IOException {
        // The standing comes first, so that it claims no more than the state has.
        Valuation.Standing standing = valuation.standing();
        Valuation.State state = valuation.state();
        Plan plan = valuation.problem.plan();
        Valuation.Proven proven = state.proven();
        Image pass = state.pass();
        identity.write(out);
        write(out, ALGORITHMS.indexOf(plan.algorithm()), plan.seed());
        out.text(valuation.problem.noun());
        out.text(name);
        out.value(standing.lowerBound());
        out.value(standing.upperBound());
        write(out, valuation.low, valuation.high);
        write(out, proven.lower(), proven.upper(), proven.bestMove(), proven.rises(), proven.falls());
        write(out, pass.low(), pass.high(), pass.bestMove(), pass.first(), pass.draw(), pass.second());
        write(pass.nodes().get(0), out);
        for (Image.Node node : pass.nodes().subList(1, pass.nodes().size())) {
            out.word(node.position());
            write(node, out);
        }
        valuation.problem.saveMemory(out);
    }

    private static void write(Image.Node node, BodyWriter out) throws IOException {
        write(out, node.low(), node.high(), (node.isExpanded() ? EXPANDED : 0) | (node.isScout() ? SCOUT : 0));
        if (node.isExpanded()) {
            out.word(node.front().size());
            for (int move : node.front()) {
                out.word(move);
            }
            write(out, node.next(), node.children());
        }
    }

    private static void write(BodyWriter out, long... words) throws IOException {
        out.words(words, words.length);
    }

    private void resume(Saved from, Valuation valuation) {
        BodyReader in = from.rest;
        Problem problem = valuation.problem;
        boolean isFirstVersion = from.file.version() == 1;
        Valuation.State state = isFirstVersion ? readFirstVersion(in, valuation) : readState(in, valuation);
        problem.keepMemory(isFirstVersion ? null : in);
        in.expectEnd();
        if (state.proven().lower() < state.proven().upper()) {
            try {
                new OpenTree(problem, List.of()).open(state.pass());
            } catch (IllegalArgumentException misfit) {
                throw in.damage(String.valueOf(misfit.getMessage()));
            }
        }
        valuation.restore(state);
    }

    private Valuation.State readState(BodyReader in, Valuation valuation) {
        requireQuestion(in.word(), in.word(), valuation);
        return readState(in, valuation.low, valuation.high, valuation.root.count - 1);
    }

    private static Valuation.State readState(BodyReader in, long least, long most, int lastMove) {
        long lower = in.word("lower bound", least, most);
        long upper = in.word("upper bound", lower, most);
        int move = number(in, "best move", -1, lastMove);
        Valuation.Proven proven =
                new Valuation.Proven(lower, upper, move, count(in, "count of passes"), count(in, "count of passes"));
        long low = in.word();
        long high = in.word("end of the window", low, Long.MAX_VALUE);
        return new Valuation.State(proven, readPass(in, low, high, number(in, "best move", -1, lastMove), true));
    }

    /** Version 1 had only exact values of trees, each found in one pass. */
    private Valuation.State readFirstVersion(BodyReader in, Valuation valuation) {
        long low = valuation.problem.lowest();
        long high = valuation.problem.highest();
        requireQuestion(low, high, valuation);
        int bestMove = valuation.root.moveAt(number(in, "best move", 0, valuation.root.count - 1));
        return new Valuation.State(new Valuation.Proven(low, high, -1, 0, 0), readPass(in, low, high, bestMove, false));
    }

    private void requireQuestion(long low, long high, Valuation valuation) {
        if (low != valuation.low || high != valuation.high) {
            throw refusal("is for another question: its threshold differs, or only one of the two is weak");
        }
    }

    private static Image readPass(BodyReader in, long low, long high, int bestMove, boolean hasFronts) {
        long[] colours = {in.word(), in.word(), in.word()};
        List<Image.Node> nodes = new ArrayList<>();
        for (long awaited = 1; awaited > 0; awaited--) {
            Image.Node node = readNode(in, nodes.isEmpty() ? 0 : count(in, "open move"), hasFronts);
            nodes.add(node);
            awaited += node.children();
        }
        return new Image(low, high, nodes, bestMove, colours[0], colours[1], colours[2]);
    }

    private static Image.Node readNode(BodyReader in, int position, boolean hasFronts) {
        long low = in.word();
        long high = in.word();
        int state = number(in, "state of a node", 0, EXPANDED | SCOUT);
        boolean isScout = (state & SCOUT) != 0;
        if ((state & EXPANDED) == 0) {
            return new Image.Node(position, low, high, isScout, List.of(), -1, 0);
        }
        List<Integer> front = new ArrayList<>();
        for (int left = hasFronts ? count(in, "number of first moves") : 0; left > 0; left--) {
            front.add(count(in, "first move"));
        }
        int next = count(in, "next move");
        return new Image.Node(position, low, high, isScout, front, next, number(in, "number of open moves", 0, next));
    }

    private static int count(BodyReader in, String field) {
        return number(in, field, 0, Integer.MAX_VALUE);
    }

    private static int number(BodyReader in, String field, int least, int most) {
        return (int) in.word(field, least, most);
    }
}
