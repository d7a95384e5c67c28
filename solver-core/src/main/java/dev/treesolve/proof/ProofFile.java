package dev.treesolve.proof;

import dev.treesolve.array.bits.Bits;
import dev.treesolve.array.bits.Words;
import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.CheckedFile;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The body that both kinds of proof file have. Nothing in it has been checked against a tree yet.
 *
 * @param bound the value, or the threshold
 * @param moves the first player's strategy, and then the second's
 * @param visitsNodesOnce whether a strategy says nothing at a node of a graph that it comes to again
 */
record ProofFile(Value bound, Words moves, long firstBits, long secondBits, boolean visitsNodesOnce) {
    /** Stands for the length of a strategy that is left out. */
    private static final long ABSENT = -1;

    static ProofFile read(Path path, FileKind kind) throws IOException {
        CheckedFile file = CheckedFile.open(path, kind);
        file.checkAll();
        BodyReader in = new BodyReader(file);
        Value bound = in.value();
        Words moves = in.words(Math.max(0, in.remaining() - 2));
        long firstBits = in.word("first strategy's length", ABSENT, moves.length() * Long.SIZE);
        long secondBits = in.word("second strategy's length", ABSENT, moves.length() * Long.SIZE);
        ProofFile proof = new ProofFile(bound, moves, firstBits, secondBits, file.version() >= 2);
        if (Bits.wordsFor(proof.endBit(Player.SECOND)) != moves.length()) {
            throw in.damage("its strategies are not as long as it says");
        }
        if (kind == FileKind.THRESHOLD_PROOF && proof.has(Player.FIRST) == proof.has(Player.SECOND)) {
            throw in.damage("a threshold proof must have exactly one strategy");
        }
        return proof;
    }

    boolean has(Player player) {
        return (player == Player.FIRST ? firstBits : secondBits) != ABSENT;
    }

    long startBit(Player player) {
        return player == Player.FIRST ? 0 : endBit(Player.FIRST);
    }

    long endBit(Player player) {
        return startBit(player) + Math.max(0, player == Player.FIRST ? firstBits : secondBits);
    }
}
