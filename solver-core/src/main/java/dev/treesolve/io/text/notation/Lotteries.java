package dev.treesolve.io.text.notation;

import dev.treesolve.general.GeneralGame;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.efg.GeneralGames;
import dev.treesolve.io.text.lexer.Numbers;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final Map<Long, TreeMap<Long, Scalar>> probabilities = new TreeMap<>();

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

    /** Returns the place of the first probability of a move that is not chance's, if there is one. */
    Optional<Place> firstStray() {
        return probabilities.entrySet().stream()
                .filter(parent -> !nodes.containsKey(parent.getKey()))
                .map(parent -> parent.getValue().firstEntry().getValue().place())
                .findFirst();
    }

    /** Returns the game that was meant, in which chance takes nobody's turn. */
    Tree apply(Tree tree, Styles styles, Reading reading) {
        String reason = nodes.firstEntry().getValue() + ": found a chance node";
        Iterator<Map.Entry<Long, Place>> unmade = nodes.entrySet().iterator();
        BitSet secondIsDue = new BitSet();
        secondIsDue.set(0, reading.rootMover() == Player.SECOND);
        GeneralGame game = GeneralGames.of(tree, walk -> {
            if (walk.childCount() == 0) {
                return GeneralGames.factsOf(tree, walk.node());
            }
            WrittenNode node = new WrittenNode(tree, styles, walk.node(), innerNodesMade++);
            if (node.style().isChance()) {
                secondIsDue.set(walk.depth() + 1, secondIsDue.get(walk.depth()));
                return new GeneralGames.Facts(GeneralGames.NOBODY, takeProbabilities(unmade, node.moves()));
            }
            boolean isSecond = node.style().namesMover()
                    ? tree.mover(walk.node()) == Player.SECOND
                    : secondIsDue.get(walk.depth());
            if (!reading.isPlain()) {
                Doubts.checkName(node, tree.label(walk.node()), isSecond ? Player.SECOND : Player.FIRST);
            }
            secondIsDue.set(walk.depth() + 1, !isSecond);
            return new GeneralGames.Facts(isSecond ? 2 : 1, List.of());
        });
        return new GeneralTree(game, reason);
    }

    /** Returns those of the next chance node. Merging wrappers renumbers the nodes, but keeps their order. */
    private List<Value> takeProbabilities(Iterator<Map.Entry<Long, Place>> unmade, int moves) {
        Map.Entry<Long, Place> node = unmade.next();
        Place place = node.getValue();
        Map<Long, Scalar> given = probabilities.get(node.getKey());
        if (given == null) {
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
