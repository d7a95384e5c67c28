package dev.treesolve.proof;

import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.CheckedFile;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A proof of any kind, as {@code docs/formats.md} lays it out. Nothing in it has been checked against a tree or a game yet.
 *
 * @param visitsNodesOnce whether a strategy says nothing at a node of a graph that it comes to again
 */
record ProofFile(FileKind kind, Map<Player, Strategy> strategies, boolean visitsNodesOnce) {
    /**
     * A player's promise that every line of play ends no worse than a bound, and the range of bits whose moves should keep it.
     *
     * @param isStrict whether the value must also differ from the bound, as where the second player refutes a threshold
     */
    record Strategy(Player player, Value bound, boolean isStrict, Words bits, long start, long end) {}

    /** Stands for the length of a strategy that is left out. */
    private static final long ABSENT = -1;

    /** Returns the kind that a file's header names. Any other file is taken for an exact proof, which reading it refutes. */
    static FileKind kindOf(Path path) throws IOException {
        if (FileKind.GAME_PROOF.isKindOf(path)) {
            return FileKind.GAME_PROOF;
        }
        return FileKind.THRESHOLD_PROOF.isKindOf(path) ? FileKind.THRESHOLD_PROOF : FileKind.PROOF;
    }

    static ProofFile read(Path path, FileKind kind) throws IOException {
        CheckedFile file = CheckedFile.open(path, kind);
        file.checkAll(Workers.CALLER);
        BodyReader in = new BodyReader(file);
        return kind == FileKind.GAME_PROOF
                ? new ProofFile(kind, readGames(in), false)
                : new ProofFile(kind, readTrees(in, kind == FileKind.THRESHOLD_PROOF), file.version() >= 2);
    }

    /** Checks each strategy, and returns what they show together. */
    Certificate check(Scale scale, Function<Strategy, Checker> checkers) throws WrongProofException {
        Optional<Certificate.Size> first = size(Player.FIRST, checkers);
        Optional<Certificate.Size> second = size(Player.SECOND, checkers);
        boolean hasScores = scale.kind() == Scale.Kind.SCORE;
        Value lower = bound(Player.FIRST, hasScores ? Value.NEGATIVE_INFINITY : Value.of(-1));
        Value upper = bound(Player.SECOND, hasScores ? Value.POSITIVE_INFINITY : Value.of(1));
        if (kind == FileKind.PROOF && strategies.size() < 2 && (hasScores || !lower.equals(upper))) {
            Player missing = first.isEmpty() ? Player.FIRST : Player.SECOND;
            throw new WrongProofException(missing, new int[0], "at the root", List.of(), "is missing");
        }
        if (kind != FileKind.THRESHOLD_PROOF && lower.equals(upper)) {
            return new Proof(scale, lower, first, second);
        }
        if (first.isPresent()) {
            return new ThresholdProof(scale, lower, true, first.get());
        }
        // A game's file keeps only a bound, so it refutes the nearest threshold above that.
        Value refuted = kind == FileKind.GAME_PROOF ? upper.plus(Value.of(1)) : upper;
        return new ThresholdProof(scale, refuted, false, second.orElseThrow());
    }

    private Optional<Certificate.Size> size(Player player, Function<Strategy, Checker> checkers)
            throws WrongProofException {
        Strategy strategy = strategies.get(player);
        return strategy == null
                ? Optional.empty()
                : Optional.of(checkers.apply(strategy).check());
    }

    private Value bound(Player player, Value withoutStrategy) {
        Strategy strategy = strategies.get(player);
        return strategy == null ? withoutStrategy : strategy.bound;
    }

    /** A tree's strategies share one bound and one run of bits, and their lengths come last. */
    private static Map<Player, Strategy> readTrees(BodyReader in, boolean isThreshold) {
        Value bound = in.value();
        Words bits = in.words(Math.max(0, in.remaining() - 2));
        Map<Player, Strategy> strategies = new EnumMap<>(Player.class);
        long start = 0;
        for (Player player : Player.values()) {
            long length = in.word("strategy's length", ABSENT, bits.length() * Long.SIZE);
            if (length != ABSENT) {
                boolean isStrict = isThreshold && player == Player.SECOND;
                strategies.put(player, new Strategy(player, bound, isStrict, bits, start, start + length));
                start += length;
            }
        }
        if (Bits.wordsFor(start) != bits.length()) {
            throw in.damage("its strategies are not as long as it says");
        }
        if (isThreshold && strategies.size() != 1) {
            throw in.damage("a threshold proof must have exactly one strategy");
        }
        return strategies;
    }

    /** Each of a game's strategies has its length, its bound and its bits. */
    private static Map<Player, Strategy> readGames(BodyReader in) {
        Map<Player, Strategy> strategies = new EnumMap<>(Player.class);
        for (Player player : Player.values()) {
            long length = in.word("strategy's length", ABSENT, in.remaining() * Long.SIZE);
            if (length != ABSENT) {
                Value bound = Value.of(in.word());
                strategies.put(player, new Strategy(player, bound, false, in.words(Bits.wordsFor(length)), 0, length));
            }
        }
        in.expectEnd();
        if (strategies.isEmpty()) {
            throw in.damage("it has no strategy");
        }
        return strategies;
    }
}
