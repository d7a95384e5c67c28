package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.efg.GeneralGameBuilder;
import dev.treesolve.io.text.lexer.Numbers;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Warnings;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The chance nodes of a text, and their probabilities. The text is first read as if chance were a player, since an object's
 * last key may be the one that tells.
 */
final class Lotteries {
    private final Numbers numbers;

    /** The places of the chance nodes, by their numbers among inner nodes. */
    private final TreeMap<Long, Place> nodes = new TreeMap<>();

    /** By inner node, and then by the leaves that come before the move: its probability. */
    private final Map<Long, Map<Long, Scalar>> probabilities = new TreeMap<>();

    private long innerNodesMade;

    Lotteries(Numbers numbers) {
        this.numbers = numbers;
    }

    boolean isEmpty() {
        return nodes.isEmpty();
    }

    /** Returns whether an inner node is chance's, and has been given no probability so far. */
    boolean lacksProbabilities(long number) {
        return !isEmpty() && nodes.containsKey(number) && !probabilities.containsKey(number);
    }

    boolean hasOnlyEqualOdds() {
        return !isEmpty() && probabilities.isEmpty();
    }

    void addNode(long number, Place place) {
        nodes.putIfAbsent(number, place);
    }

    void addProbability(long parent, long leavesBefore, Scalar probability) {
        if (probabilities.computeIfAbsent(parent, any -> new TreeMap<>()).put(leavesBefore, probability) != null) {
            throw probability.place().unexpected("a second probability", "only one for a move");
        }
    }

    /** Deals with the probabilities of moves that are not chance's. */
    void checkStrays(boolean isPlain, Warnings warnings) {
        probabilities.keySet().stream()
                .filter(parent -> !nodes.containsKey(parent))
                .findFirst()
                .ifPresent(parent -> {
                    Scalar stray = Objects.requireNonNull(probabilities.get(parent))
                            .values()
                            .iterator()
                            .next();
                    if (!isPlain) {
                        throw Vocabulary.mayBeChance(stray.place(), "a probability on a player's move", "without it");
                    }
                    warnings.add(stray.place(), "ignored the probabilities of players' moves");
                });
    }

    /** Returns the game that was meant, in which chance takes nobody's turn. */
    Tree apply(Tree tree, Styles styles, Reading reading) {
        String reason = nodes.firstEntry().getValue() + ": found a chance node";
        Iterator<Map.Entry<Long, Place>> inOrder = nodes.entrySet().iterator();
        DepthArray secondIsDue = new DepthArray();
        secondIsDue.set(0, reading.rootMover() == Player.SECOND ? 1 : 0);
        return new GeneralTree(
                GeneralGameBuilder.of(tree, (builder, walk, label) -> {
                    WrittenNode node = new WrittenNode(tree, styles, walk.node(), innerNodesMade++);
                    if (node.style().isChance()) {
                        Map.Entry<Long, Place> next = inOrder.next();
                        builder.chance(
                                label, probabilitiesAt(next.getKey(), node.moves(), next.getValue()), next.getValue());
                        secondIsDue.set(walk.depth() + 1, secondIsDue.get(walk.depth()));
                        return;
                    }
                    boolean isSecond = node.style().namesMover()
                            ? tree.mover(walk.node()) == Player.SECOND
                            : secondIsDue.get(walk.depth()) == 1;
                    if (!reading.isPlain()) {
                        Doubts.checkName(node, label, isSecond ? Player.SECOND : Player.FIRST);
                    }
                    builder.decision(label, isSecond ? 2 : 1);
                    secondIsDue.set(walk.depth() + 1, isSecond ? 0 : 1);
                }),
                reason);
    }

    private List<Value> probabilitiesAt(long number, int moves, Place place) {
        Map<Long, Scalar> given = probabilities.getOrDefault(number, Map.of());
        if (given.isEmpty()) {
            return Collections.nCopies(moves, Value.of(BigInteger.ONE, BigInteger.valueOf(moves)));
        }
        if (given.size() != moves) {
            throw place.unexpected(
                    "probabilities for " + given.size() + " of " + moves + " moves", "one for each, or none");
        }
        List<Value> values = given.values().stream().map(Lotteries::valueOf).toList();
        Value sum = values.stream()
                .reduce((left, right) -> numbers.add(left, right, place))
                .orElseThrow();
        if (!sum.equals(Value.of(1))) {
            throw place.unexpected(
                    "probabilities that add up to " + Wording.excerpt(sum),
                    "exactly 1; a fraction may be written as \"1/3\"");
        }
        return values;
    }

    private static Value valueOf(Scalar probability) {
        Value value = probability.number();
        if (value == null || !value.isFinite() || value.numerator().signum() < 0) {
            throw probability.place().unexpected(probability.describe(), "a probability, from 0 to 1");
        }
        return value;
    }
}
