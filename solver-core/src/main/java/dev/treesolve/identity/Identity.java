package dev.treesolve.identity;

import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/**
 * What a file remembers of the tree or game that it was made for: a version, and a hash for each named part. A part is
 * a class that the user's code can reach, a field that it holds, or a sampled line of play.
 *
 * <p>Two identities are compared on the parts that both have. So one side may leave out a field that turned out to be a
 * cache, or the samples that were too slow. A class cannot be added or lost unseen, since whatever names it changes too.
 *
 * <p>Threading: immutable.
 */
public final class Identity {
    /** The version of a {@code java:} source starts so. It is that source's keys and checksum, and vouches for nothing. */
    private static final String SOURCE = "java:";

    private static final String CLASS = "the class ";
    private static final String FIELD = "the value of ";
    private static final int MAX_SAMPLES = 64;
    private static final long SAMPLING_NANOS = 50_000_000;

    private final String version;
    private final Map<String, Long> parts;

    /** The parts that were compiled in this process. Another JDK makes other classes of the same text. */
    private final Set<String> compiledHere;

    private Identity(String version, Map<String, Long> parts, Set<String> compiledHere) {
        this.version = version;
        this.parts = parts;
        this.compiledHere = compiledHere;
    }

    /** Returns the identity that consists of a version alone, or of nothing if that is "". */
    public static Identity of(String version) {
        return new Identity(version, Map.of(), Set.of());
    }

    /**
     * Reads the code and the data of some objects, unless a user's own version vouches for them.
     *
     * @param roots the objects, by the names that messages give them
     * @param poll throws if the job has been stopped
     */
    public static Identity of(String version, Map<String, Object> roots, Runnable poll) {
        if (vouches(version)) {
            return of(version);
        }
        HeldData data = new HeldData(roots, poll);
        Map<String, Long> parts = new LinkedHashMap<>();
        ReachableCode code = data.code();
        code.hashes().forEach((name, hash) -> parts.put(CLASS + name, hash));
        data.hashes().forEach((path, hash) -> parts.put(FIELD + path, hash));
        return new Identity(
                version,
                parts,
                Set.copyOf(code.withoutFiles().stream().map(CLASS::concat).toList()));
    }

    /** Returns the samples numbered from 0: all of them if they are quick, and otherwise at least two. */
    public static long[] sample(IntToLongFunction samples) {
        long[] hashes = new long[MAX_SAMPLES];
        int taken = 0;
        // The slowest sample does not count, as it may have loaded classes or met a pause.
        for (long total = 0, slowest = 0; taken < MAX_SAMPLES && total - slowest < SAMPLING_NANOS; taken++) {
            long start = System.nanoTime();
            hashes[taken] = samples.applyAsLong(taken);
            long nanos = System.nanoTime() - start;
            total += nanos;
            slowest = Math.max(slowest, nanos);
        }
        return Arrays.copyOf(hashes, taken);
    }

    /** Returns whether a version is the user's own word for what a tree or a game is. */
    public static boolean vouches(String version) {
        return !version.isEmpty() && !version.startsWith(SOURCE);
    }

    public static Identity read(BodyReader in) {
        String version = in.text();
        Map<String, Long> parts = new LinkedHashMap<>();
        for (long left = in.word("number of parts", 0, in.remaining()); left > 0; left--) {
            parts.put(in.text(), in.word());
        }
        return new Identity(version, parts, Set.of());
    }

    public void write(BodyWriter out) throws IOException {
        out.text(version);
        out.word(parts.size());
        for (Map.Entry<String, Long> part : parts.entrySet()) {
            out.text(part.getKey());
            out.word(part.getValue());
        }
    }

    public Identity withSamples(long[] samples) {
        Map<String, Long> more = new LinkedHashMap<>(parts);
        for (int index = 0; index < samples.length; index++) {
            more.put("sample " + index, samples[index]);
        }
        return new Identity(version, more, compiledHere);
    }

    /** Drops the fields that have changed since they were read. What play changes is a counter or a cache, not a rule. */
    public Identity withoutChanges(Map<String, Object> roots) {
        Map<String, Long> now = new LinkedHashMap<>();
        if (!vouches(version)) {
            new HeldData(roots, () -> {}).hashes().forEach((path, hash) -> now.put(FIELD + path, hash));
        }
        return withFieldsOf(new Identity(version, now, Set.of()));
    }

    /** Keeps only the fields that another identity has too, with the same values. */
    public Identity withFieldsOf(Identity other) {
        Map<String, Long> kept = new LinkedHashMap<>(parts);
        kept.entrySet()
                .removeIf(part ->
                        part.getKey().startsWith(FIELD) && !part.getValue().equals(other.parts.get(part.getKey())));
        return new Identity(version, kept, compiledHere);
    }

    /** Says how a file's identity differs from this one, if it does. */
    public Optional<String> differenceOf(Identity saved) {
        boolean isSameVersion = version.equals(saved.version);
        boolean bothHaveOne = !version.isEmpty() && !saved.version.isEmpty();
        if (!isSameVersion && (bothHaveOne || vouches(version) || vouches(saved.version))) {
            return Optional.of(describe(saved.version) + ", not " + describe(version));
        }
        boolean isSameText = isSameVersion && bothHaveOne;
        return parts.keySet().stream()
                .filter(name -> !(isSameText && compiledHere.contains(name)))
                .filter(name ->
                        saved.parts.containsKey(name) && !saved.parts.get(name).equals(parts.get(name)))
                .findFirst()
                .map(name -> name + " differs");
    }

    /** Returns the version and the first class, of which there may be neither. */
    public Stream<String> names() {
        return Stream.concat(
                version.isEmpty() ? Stream.empty() : Stream.of(describe(version)),
                parts.keySet().stream().filter(name -> name.startsWith(CLASS)).limit(1));
    }

    private static String describe(String version) {
        return vouches(version) ? "version '" + version + "'" : version.isEmpty() ? "one without a version" : version;
    }
}
