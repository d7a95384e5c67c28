package dev.treesolve.proof;

import dev.treesolve.bits.Bits;
import dev.treesolve.bits.Words;
import dev.treesolve.file.BodyReader;
import dev.treesolve.file.CheckedFile;
import dev.treesolve.file.FileKind;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalLong;

/**
 * The proof checker. It trusts nothing in the file: it plays each strategy against every reply, on the tree itself. If
 * the first player always gets at least the value claimed, and the second always concedes at most that, the claim is
 * true. This takes time linear in the strategies' size, and memory linear in their depth.
 *
 * <p>Threading: thread-safe.
 */
public final class Proofs {
    /** Stands for the length of a strategy that is left out. */
    private static final long ABSENT = -1;

    private Proofs() {}

    /**
     * Checks a proof against a tree, and returns what it proves.
     *
     * @throws WrongProofException if it does not prove its claim about this tree
     * @throws InvalidInputException if the file is damaged, or is not a proof
     */
    public static Proof verify(Tree tree, Path proof) throws IOException, WrongProofException {
        CheckedFile file = CheckedFile.open(proof, FileKind.PROOF);
        file.checkAll();
        BodyReader in = new BodyReader(file);
        Value claim = in.value();
        Words moves = in.words(Math.max(0, in.remaining() - 2));
        long firstBits = in.word("first strategy's length", ABSENT, moves.length() * Long.SIZE);
        long secondBits = in.word("second strategy's length", ABSENT, moves.length() * Long.SIZE);
        long secondStart = Math.max(0, firstBits);
        if (Bits.wordsFor(secondStart + Math.max(0, secondBits)) != moves.length()) {
            throw in.damage("its strategies are not as long as it says");
        }
        return new Proof(
                claim,
                check(tree, Player.FIRST, claim, moves, 0, firstBits),
                check(tree, Player.SECOND, claim, moves, secondStart, secondBits));
    }

    private static OptionalLong check(Tree tree, Player player, Value claim, Words moves, long start, long bits)
            throws WrongProofException {
        if (bits != ABSENT) {
            return OptionalLong.of(new Replay(tree, player, claim, moves, start, start + bits).countLeaves());
        }
        Value loss = Value.of(player == Player.FIRST ? -1 : 1);
        if (tree.scale().kind() == Scale.Kind.SCORE || !claim.equals(loss)) {
            throw new WrongProofException(new int[0], Replay.strategyOf(player) + " is missing");
        }
        return OptionalLong.empty();
    }
}
