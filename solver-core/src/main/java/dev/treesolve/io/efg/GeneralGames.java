package dev.treesolve.io.efg;

import dev.treesolve.array.Walk;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Makes a general game of a tree, which gives the shape and the labels, and of what else is known of each node. */
public final class GeneralGames {
    /** The player of a chance node, and of a leaf. */
    public static final int NOBODY = 0;

    /**
     * What a node is, apart from its label and its moves.
     *
     * @param player counts from 1
     * @param numbers a leaf's payoffs, or a chance node's probabilities
     */
    public record Facts(int player, List<Value> numbers) {}

    /** A node whose moves are the finished games from index {@code first} up to {@code end}, once there are so many. */
    private record Open(String label, Facts facts, int first, int end) {
        GeneralGame with(List<GeneralGame> moves) {
            if (moves.isEmpty()) {
                return GeneralGame.end(label, facts.numbers);
            }
            return facts.player == NOBODY
                    ? GeneralGame.chance(label, facts.numbers, moves)
                    : GeneralGame.decision(label, facts.player, moves);
        }
    }

    private GeneralGames() {}

    /** Returns a tree with finite leaves as a game of two players. */
    public static GeneralGame of(Tree tree) {
        return tree instanceof GeneralTree general ? general.game() : of(tree, walk -> factsOf(tree, walk.node()));
    }

    /** Asks for the facts of each node once, in pre-order. */
    public static GeneralGame of(Tree tree, Function<Walk, Facts> facts) {
        Deque<Open> path = new ArrayDeque<>();
        List<GeneralGame> finished = new ArrayList<>();
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            String label = Objects.requireNonNullElse(tree.label(walk.node()), "");
            path.push(new Open(label, facts.apply(walk), finished.size(), finished.size() + walk.childCount()));
            while (!path.isEmpty() && path.element().end == finished.size()) {
                List<GeneralGame> moves = finished.subList(path.element().first, finished.size());
                GeneralGame game = path.pop().with(moves);
                moves.clear();
                finished.add(game);
            }
        }
        return finished.get(0);
    }

    /** Returns what a tree itself says of a node. */
    public static Facts factsOf(Tree tree, long node) {
        if (tree instanceof GeneralTree general) {
            GeneralGame game = general.at(node);
            return new Facts(
                    game.player().orElse(NOBODY), game.moves().isEmpty() ? game.payoffs() : game.probabilities());
        }
        if (tree.childCount(node) > 0) {
            return new Facts(tree.mover(node) == Player.FIRST ? 1 : 2, List.of());
        }
        Value score = tree.scale().value(tree.rank(node));
        if (!score.isFinite()) {
            throw new InvalidInputException(
                    "the tree has a leaf of " + score
                            + ", but .efg and games with chance hold only finite payoffs; without chance, brackets or JSON will do");
        }
        Value second = tree.scale().payoffSum().map(score.negate()::plus).orElseGet(score::negate);
        return new Facts(NOBODY, List.of(score, second));
    }
}
