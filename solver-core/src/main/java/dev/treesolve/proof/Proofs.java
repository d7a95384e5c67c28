package dev.treesolve.proof;

import dev.treesolve.array.GraphTree;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.io.binary.FileKind;
import dev.treesolve.rules.ChanceRules;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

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
        FileKind kind = FileKind.GAME_PROOF.isKindOf(proof) ? FileKind.GAME_PROOF : FileKind.PROOF;
        if (check(tree, ProofFile.read(proof, kind)) instanceof Proof exact) {
            return exact;
        }
        throw new InvalidInputException(proof + ": this proves only a bound on the value");
    }

    /**
     * Checks a proof of either kind, and returns what it proves: a {@link Proof} or a {@link ThresholdProof}.
     *
     * @throws WrongProofException if it does not prove its claim about this tree
     * @throws InvalidInputException if the file is damaged, or is not a proof
     */
    public static Certificate verifyAny(Tree tree, Path proof) throws IOException, WrongProofException {
        return check(tree, ProofFile.read(proof, ProofFile.kindOf(proof)));
    }

    /**
     * Checks a tree's proof as {@link #verifyAny} does, and returns the first player's strategy if it has one, and otherwise
     * the second's. That is stored on the heap.
     */
    public static Strategy strategy(Tree tree, Path proof) throws IOException, WrongProofException {
        ProofFile file = ProofFile.read(proof, ProofFile.kindOf(proof));
        if (file.kind() == FileKind.GAME_PROOF) {
            throw new InvalidInputException(
                    proof + ": this proves a game, so its strategy needs the game, and not its tree");
        }
        Player player = check(tree, file).strategy(Player.FIRST).isPresent() ? Player.FIRST : Player.SECOND;
        ProofFile.Strategy strategy = Objects.requireNonNull(file.strategies().get(player));
        if (replay(tree, file, strategy) instanceof GraphReplay graph) {
            graph.check();
            return new Strategy(player, graph.reached());
        }
        CopyingReplay copying = new CopyingReplay(tree, strategy);
        copying.check();
        return new Strategy(player, copying.copy.build());
    }

    /**
     * Checks the proof of a game's position, and returns what it proves. It trusts the five rule methods and {@link
     * Game#hasMargins}, and never asks for a key, a bound, an order or a cursor.
     *
     * @throws WrongProofException if it does not prove its claim about this position
     * @throws InvalidInputException if the file is damaged, or is not {@linkplain #provesAGame a game's proof}
     * @throws GameException if the game's code throws
     */
    public static <S, M> Certificate verify(Game<S, M> game, S state, Path proof)
            throws IOException, WrongProofException {
        return check(game, proof, strategy -> new GameChecker<>(game, state, strategy, false));
    }

    /**
     * Checks a game's proof as {@link #verify(Game, Object, Path)} does, and keeps its strategies in memory, to be played.
     */
    public static <S, M> Playbook<S, M> open(Game<S, M> game, S state, Path proof)
            throws IOException, WrongProofException {
        Map<Player, GameChecker<S, M>> strategies = new EnumMap<>(Player.class);
        Certificate shown = check(game, proof, strategy -> {
            GameChecker<S, M> checker = new GameChecker<>(game, state, strategy, true);
            strategies.put(strategy.player(), checker);
            return checker;
        });
        return new Playbook<>(shown, game, strategies);
    }

    /**
     * Returns whether a file proves a game's position. Any other proof of a game is of its unfolded tree.
     *
     * @throws InvalidInputException if the file is no proof at all
     */
    public static boolean provesAGame(Path proof) throws IOException {
        return ProofFile.read(proof, ProofFile.kindOf(proof)).kind() == FileKind.GAME_PROOF;
    }

    private static Certificate check(Game<?, ?> game, Path proof, Function<ProofFile.Strategy, Checker> checkers)
            throws IOException, WrongProofException {
        ChanceRules.refuse(game, "proof");
        return ProofFile.read(proof, FileKind.GAME_PROOF)
                .check(game.hasMargins() ? Scale.INTEGERS : Scale.WIN_DRAW_LOSS, checkers);
    }

    private static Certificate check(Tree tree, ProofFile file) throws WrongProofException {
        return file.check(tree.scale(), strategy -> replay(tree, file, strategy));
    }

    private static Replay replay(Tree tree, ProofFile file, ProofFile.Strategy strategy) {
        if (file.kind() == FileKind.GAME_PROOF) {
            return new UnfoldedReplay(tree, strategy);
        }
        return file.visitsNodesOnce() && tree instanceof GraphTree graph
                ? new GraphReplay(graph, strategy)
                : new Replay(tree, strategy);
    }
}
