package dev.treesolve.io.efg;

import dev.treesolve.array.DepthArray;
import dev.treesolve.array.Walk;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.TextStack;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds any game that it hears, as plain objects. */
public final class GeneralGameBuilder implements EfgListener {
    private static final int CHANCE = 0;

    // For each open node: its label, its player, its moves so far, and if chance moves, its probabilities.
    private final TextStack openLabels = new TextStack();
    private final DepthArray players = new DepthArray();
    private final DepthArray moveCounts = new DepthArray();
    private final Deque<List<Value>> lotteries = new ArrayDeque<>();

    /** The finished moves of all open nodes, the innermost node's last. */
    private final List<GeneralGame> finished = new ArrayList<>();

    private final Map<String, String> labels = new HashMap<>();
    private @Nullable GeneralGame root;

    /** Tells a listener who moves at the inner node that a walk has come to. */
    public interface Opener {
        void open(EfgListener listener, Walk walk, String label);
    }

    GeneralGameBuilder() {}

    static Opener byMovers(Tree tree) {
        return (listener, walk, label) -> listener.decision(label, tree.mover(walk.node()) == Player.FIRST ? 1 : 2);
    }

    /** Returns a tree with finite leaves as a game of two players. */
    public static GeneralGame of(Tree tree) {
        return tree instanceof GeneralTree general ? general.game() : of(tree, byMovers(tree));
    }

    /** Does the same for a tree whose own movers do not count. */
    public static GeneralGame of(Tree tree, Opener opener) {
        GeneralGameBuilder builder = new GeneralGameBuilder();
        builder.replay(tree, Long.MAX_VALUE, 0, opener);
        return builder.build();
    }

    @Override
    public void decision(String label, int player) {
        players.set(openLabels.size(), player);
        moveCounts.set(openLabels.size(), 0);
        openLabels.push(label);
    }

    @Override
    public void chance(String label, List<Value> probabilities, Place place) {
        lotteries.push(probabilities);
        decision(label, CHANCE);
    }

    @Override
    public void leaf(String label, List<Value> payoffs, Place place) {
        add(GeneralGame.end(shared(label), payoffs));
    }

    @Override
    public void close() {
        String label = shared(openLabels.pop());
        int player = (int) players.get(openLabels.size());
        List<GeneralGame> moves =
                finished.subList(finished.size() - (int) moveCounts.get(openLabels.size()), finished.size());
        GeneralGame node = player == CHANCE
                ? GeneralGame.chance(label, lotteries.pop(), moves)
                : GeneralGame.decision(label, player, moves);
        moves.clear();
        add(node);
    }

    /** Hears the first so many nodes of a tree, and leaves so many of them open. */
    void replay(Tree tree, long nodes, int depth, Opener opener) {
        Value sum = tree.scale().payoffSum().orElse(Value.of(0));
        Walk walk = new Walk(tree, tree.root());
        for (long heard = 0; heard < nodes && walk.next(); heard++) {
            closeTo(walk.depth());
            String label = Objects.requireNonNullElse(tree.label(walk.node()), "");
            if (walk.childCount() > 0) {
                opener.open(this, walk, label);
                continue;
            }
            Value score = tree.scale().value(tree.rank(walk.node()));
            if (!score.isFinite()) {
                throw new InvalidInputException("the tree has a leaf of " + score
                        + ", and a game with chance, like any general game, needs finite payoffs");
            }
            add(GeneralGame.end(label, List.of(score, sum.plus(score.negate()))));
        }
        closeTo(depth);
    }

    GeneralGame build() {
        return Objects.requireNonNull(root);
    }

    private void closeTo(int depth) {
        while (openLabels.size() > depth) {
            close();
        }
    }

    private void add(GeneralGame node) {
        if (openLabels.size() == 0) {
            root = node;
        } else {
            finished.add(node);
            moveCounts.add(openLabels.size() - 1, 1);
        }
    }

    private String shared(String label) {
        return labels.computeIfAbsent(label, Function.identity());
    }
}
