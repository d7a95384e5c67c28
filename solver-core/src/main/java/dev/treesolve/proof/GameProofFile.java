package dev.treesolve.proof;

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
import java.util.Map;
import java.util.Optional;

/** The body of a game's proof. Nothing in it has been checked against a game yet. */
record GameProofFile(Map<Player, Strategy> strategies) {
    /** One player's bound, and the bits that should secure it. */
    record Strategy(long bound, Words bits, long length) {
        StrategyReader reader() {
            return new StrategyReader(bits, 0, length);
        }
    }

    /** Checks one strategy, and returns its size. */
    interface Check {
        Certificate.Size of(Promise promise, StrategyReader in) throws WrongProofException;
    }

    static GameProofFile read(Path path) throws IOException {
        CheckedFile file = CheckedFile.open(path, FileKind.GAME_PROOF);
        file.checkAll();
        BodyReader in = new BodyReader(file);
        Map<Player, Strategy> strategies = new EnumMap<>(Player.class);
        for (Player player : Player.values()) {
            long length = in.word("strategy's length", -1, in.remaining() * Long.SIZE);
            if (length >= 0) {
                strategies.put(player, new Strategy(in.word(), in.words(Bits.wordsFor(length)), length));
            }
        }
        in.expectEnd();
        if (strategies.isEmpty()) {
            throw in.damage("it has no strategy");
        }
        return new GameProofFile(strategies);
    }

    /** Checks each strategy. A file keeps only their bounds, so unless those meet, it proves the nearest threshold. */
    Certificate check(boolean hasMargins, Check check) throws WrongProofException {
        Optional<Certificate.Size> first = size(Player.FIRST, hasMargins, check);
        Optional<Certificate.Size> second = size(Player.SECOND, hasMargins, check);
        Value lower = bound(Player.FIRST, hasMargins ? Value.NEGATIVE_INFINITY : Value.of(-1));
        Value upper = bound(Player.SECOND, hasMargins ? Value.POSITIVE_INFINITY : Value.of(1));
        if (lower.equals(upper)) {
            return new Proof(Scale.INTEGERS, lower, first, second);
        }
        return first.isPresent()
                ? new ThresholdProof(Scale.INTEGERS, lower, true, first.get())
                : new ThresholdProof(Scale.INTEGERS, upper.plus(Value.of(1)), false, second.orElseThrow());
    }

    private Value bound(Player player, Value withoutStrategy) {
        Strategy strategy = strategies.get(player);
        return strategy == null ? withoutStrategy : Value.of(strategy.bound);
    }

    private Optional<Certificate.Size> size(Player player, boolean hasMargins, Check check) throws WrongProofException {
        Strategy strategy = strategies.get(player);
        return strategy == null
                ? Optional.empty()
                : Optional.of(check.of(new Promise(player, strategy.bound, hasMargins), strategy.reader()));
    }
}
