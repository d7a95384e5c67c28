package dev.treesolve.proof;

import dev.treesolve.array.GraphTree;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.rules.Cursors;
import dev.treesolve.rules.Trail;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The proof checker. It trusts nothing in the file: it plays each strategy against every reply, on the tree itself. If
 * the first player always gets at least the value claimed, and the second always concedes at most that, the claim is
 * true. A threshold needs only one of the two. This takes time linear in the strategies' size. A tree's proof takes
 * memory linear in its depth, and a game's keeps the positions that several lines share.
 *
 * <p>Threading: thread-safe.
 */
public final class Proofs {
    /**
     * A player's strategy, as the part of a tree that it can reach. Its nodes keep their labels, and a move of the player's
     * that has none is labelled with its number, from 1.
     */
    public record Strategy(Player player, Tree tree) {}

    private Proofs() {}

    /**
     * Checks a proof of a tree's exact value, and returns what it proves.
     *
     * @throws WrongProofException if it does not prove its claim about this tree
     * @throws InvalidInputException if the file is damaged, or is not such a proof, as a threshold proof is not
     */
    public static Proof verify(Tree tree, Path proof) throws IOException, WrongProofException {
        if (FileKind.GAME_PROOF.isKindOf(proof)) {
            if (verifyUnfolded(tree, proof) instanceof Proof exact) {
                return exact;
            }
            throw new InvalidInputException(proof + ": this proves only a bound on the value");
        }
        ProofFile file = ProofFile.read(proof, FileKind.PROOF);
        return new Proof(
                tree.scale(), file.bound(), check(tree, file, Claim.AT_LEAST), check(tree, file, Claim.AT_MOST));
    }

    /**
     * Checks a proof of either kind, and returns what it proves: a {@link Proof} or a {@link ThresholdProof}.
     *
     * @throws WrongProofException if it does not prove its claim about this tree
     * @throws InvalidInputException if the file is damaged, or is not a proof
     */
    public static Certificate verifyAny(Tree tree, Path proof) throws IOException, WrongProofException {
        if (FileKind.GAME_PROOF.isKindOf(proof)) {
            return verifyUnfolded(tree, proof);
        }
        if (!FileKind.THRESHOLD_PROOF.isKindOf(proof)) {
            return verify(tree, proof);
        }
        ProofFile file = ProofFile.read(proof, FileKind.THRESHOLD_PROOF);
        boolean holds = file.has(Player.FIRST);
        long leaves = new Replay(tree, file, holds ? Claim.AT_LEAST : Claim.LESS_THAN).countLeaves();
        return new ThresholdProof(tree.scale(), file.bound(), holds, new Certificate.Size(leaves));
    }

    /**
     * Checks a tree's proof as {@link #verifyAny} does, and returns the first player's strategy if it has one, and otherwise
     * the second's. That is stored on the heap.
     */
    public static Strategy strategy(Tree tree, Path proof) throws IOException, WrongProofException {
        if (provesAGame(proof)) {
            throw new InvalidInputException(
                    proof + ": this proves a game, so its strategy needs the game, and not its tree");
        }
        boolean isThreshold = verifyAny(tree, proof) instanceof ThresholdProof;
        ProofFile file = ProofFile.read(proof, isThreshold ? FileKind.THRESHOLD_PROOF : FileKind.PROOF);
        Player player = file.has(Player.FIRST) ? Player.FIRST : Player.SECOND;
        if (file.visitsNodesOnce() && tree instanceof GraphTree) {
            Claim claim = player == Player.FIRST ? Claim.AT_LEAST : Claim.AT_MOST;
            return new Strategy(player, new Replay(tree, file, claim).strategyGraph());
        }
        return new Strategy(player, StrategyTree.of(tree, file, player));
    }

    /**
     * Checks the proof of a game's position, and returns what it proves. It trusts the five rule methods, {@link
     * Game#hasMargins} and the states' {@code equals}, and never asks for a key, a bound, an order or a cursor.
     *
     * @throws WrongProofException if it does not prove its claim about this position
     * @throws InvalidInputException if the file is damaged, or is not {@linkplain #provesAGame a game's proof}
     * @throws GameException if the game's code throws
     */
    public static <S, M> Certificate verify(Game<S, M> game, S state, Path proof)
            throws IOException, WrongProofException {
        return GameProofFile.read(proof)
                .check(game.hasMargins(), (promise, in) -> new GameChecker<>(game, promise, in, false).check(state));
    }

    /**
     * Checks a game's proof as {@link #verify(Game, Object, Path)} does, and keeps its strategies in memory, to be played.
     *
     * @throws InvalidInputException also if the states have no {@code equals}, by which to look them up
     */
    public static <S, M> Playbook<S, M> open(Game<S, M> game, S state, Path proof)
            throws IOException, WrongProofException {
        if (!Trail.guard(List.of(), () -> Cursors.statesHaveEquals(game, state))) {
            throw new InvalidInputException(
                    "a proof can be played or drawn only if the game's states have equals and hashCode");
        }
        Map<Player, GameChecker<S, M>> strategies = new EnumMap<>(Player.class);
        Certificate shown = GameProofFile.read(proof).check(game.hasMargins(), (promise, in) -> {
            GameChecker<S, M> checker = new GameChecker<>(game, promise, in, true);
            strategies.put(promise.player(), checker);
            return checker.check(state);
        });
        return new Playbook<>(shown, game, strategies);
    }

    /**
     * Returns whether a file proves a game's position. Any other proof of a game is of its unfolded tree.
     *
     * @throws InvalidInputException if the file is no proof at all
     */
    public static boolean provesAGame(Path proof) throws IOException {
        if (FileKind.GAME_PROOF.isKindOf(proof)) {
            return true;
        }
        ProofFile unused = ProofFile.read(
                proof, FileKind.THRESHOLD_PROOF.isKindOf(proof) ? FileKind.THRESHOLD_PROOF : FileKind.PROOF);
        return false;
    }

    private static Certificate verifyUnfolded(Tree tree, Path proof) throws IOException, WrongProofException {
        return GameProofFile.read(proof)
                .check(
                        tree.scale().kind() == Scale.Kind.SCORE,
                        (promise, in) -> new UnfoldedReplay(tree, promise, in).check());
    }

    private static Optional<Certificate.Size> check(Tree tree, ProofFile file, Claim claim) throws WrongProofException {
        if (file.has(claim.player)) {
            return Optional.of(new Certificate.Size(new Replay(tree, file, claim).countLeaves()));
        }
        Value loss = Value.of(claim.player == Player.FIRST ? -1 : 1);
        if (tree.scale().kind() == Scale.Kind.SCORE || !file.bound().equals(loss)) {
            throw new WrongProofException(new int[0], claim.strategy() + " is missing");
        }
        return Optional.empty();
    }
}
