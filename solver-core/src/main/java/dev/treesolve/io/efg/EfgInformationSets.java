package dev.treesolve.io.efg;

import dev.treesolve.array.bits.PackedList;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.TextStack;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Warnings;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and remembers the information sets of an .efg file, and tells whether its information is perfect. */
final class EfgInformationSets {
    private static final Value ONE = Value.of(1);

    /** Probabilities that add up to within one part in this many of 1 were rounded when they were printed. */
    private static final BigInteger ROUNDING_TOLERANCE = BigInteger.valueOf(1_000_000_000);

    record Lottery(List<String> actionsLastFirst, List<Value> probabilities) {}

    private record Repeat(long order, String name, Place secondNode) {}

    private final Lexer lexer;
    private final Warnings warnings;

    // The players' sets, in the order in which the file introduces them.
    private final List<Numbering> ordersByPlayer = new ArrayList<>();
    private final PackedList actionCounts = new PackedList();

    private final Numbering lotteryNumbering = new Numbering();
    private final List<Lottery> lotteries = new ArrayList<>();
    private final Shared<Lottery> shared = new Shared<>();
    private @Nullable Repeat repeat;
    private long repeatNodes;
    private boolean hasRescaled;

    EfgInformationSets(Lexer lexer, int players, Warnings warnings) {
        this.lexer = lexer;
        this.warnings = warnings;
        for (int player = 0; player < players; player++) {
            ordersByPlayer.add(new Numbering());
        }
    }

    /**
     * Reads an information set of a player, counted from 1, and pushes its actions. A repeat that omits them gets
     * empty ones, which is enough to read on in a game that will be refused.
     */
    void readActions(int player, TextStack actions) throws IOException {
        Place place = lexer.place();
        long number = EfgTokens.readIndex(lexer, "the number of an information set");
        Numbering orders = ordersByPlayer.get(player - 1);
        int earlier = orders.get(number);
        if (earlier != Numbering.ABSENT) {
            noteRepeat(earlier, "player " + player + " information set " + number, place);
        }
        if (!EfgTokens.enterDescription(lexer)) {
            if (earlier == Numbering.ABSENT) {
                throw lexer.unexpected("the actions of information set " + number + " at its first use");
            }
            LongStream.range(0, actionCounts.get(earlier)).forEach(action -> actions.push(""));
            return;
        }
        do {
            actions.push(readAction(actions.size()));
        } while (!lexer.skip(Token.CLOSE_BRACE));
        if (earlier == Numbering.ABSENT) {
            orders.put(number, Math.toIntExact(actionCounts.size()));
            actionCounts.add(actions.size());
        }
    }

    /** Refuses the game if a player's set has recurred so far, naming the one that the file introduced first. */
    void requirePerfectInformation() {
        if (repeat != null) {
            throw repeat.secondNode.error("imperfect information: " + repeat.name + " has " + repeatNodes
                    + " nodes, expected one node in each set");
        }
    }

    /** Reads an information set of chance, which may recur without hiding anything. */
    Lottery readLottery() throws IOException {
        Place place = lexer.place();
        long number = EfgTokens.readIndex(lexer, "the number of an information set");
        int index = lotteryNumbering.get(number);
        Lottery earlier = index == Numbering.ABSENT ? null : lotteries.get(index);
        if (!EfgTokens.enterDescription(lexer)) {
            if (earlier == null) {
                throw lexer.unexpected("the actions of chance's information set " + number + " at its first use");
            }
            return earlier;
        }
        Lottery lottery = shared.of(readDescribedLottery(place));
        if (earlier == null) {
            lotteryNumbering.put(number, lotteries.size());
            lotteries.add(lottery);
        } else if (!earlier.probabilities.equals(lottery.probabilities)) {
            throw place.unexpected(
                    "chance's information set " + number + " with probabilities "
                            + Wording.excerpt(lottery.probabilities),
                    Wording.excerpt(earlier.probabilities) + " as before");
        }
        return lottery;
    }

    private void noteRepeat(int order, String name, Place place) {
        if (repeat == null || order < repeat.order) {
            repeat = new Repeat(order, name, place);
            repeatNodes = 2;
        } else if (order == repeat.order) {
            repeatNodes++;
        }
    }

    private Lottery readDescribedLottery(Place place) throws IOException {
        TextStack actions = new TextStack();
        List<Value> probabilities = new ArrayList<>();
        Value sum = Value.of(0);
        Value previous = ONE;
        do {
            actions.push(readAction(actions.size()));
            if (EfgTokens.isAtNumber(lexer) && lexer.number().numerator().signum() < 0) {
                throw lexer.unexpected("a probability that is not negative");
            }
            Value probability = EfgTokens.readNumber(lexer, "the action's probability");
            // Millions of actions mostly have one probability, which is then held once.
            previous = probability.equals(previous) ? previous : probability;
            probabilities.add(previous);
            sum = lexer.numbers().add(sum, probability, place);
        } while (!lexer.skip(Token.CLOSE_BRACE));
        List<String> lastFirst =
                Stream.generate(actions::pop).limit(actions.size()).toList();
        return new Lottery(lastFirst, sum.equals(ONE) ? probabilities : rescale(probabilities, sum, place));
    }

    private List<Value> rescale(List<Value> probabilities, Value sum, Place place) {
        BigInteger gap = sum.numerator().subtract(sum.denominator()).abs();
        if (gap.multiply(ROUNDING_TOLERANCE).compareTo(sum.denominator()) > 0) {
            throw place.unexpected("probabilities that add up to " + Wording.excerpt(sum), "a sum of 1");
        }
        if (!hasRescaled) {
            hasRescaled = true;
            warnings.add(place, "rescaled probabilities that add up to nearly 1, here and wherever else they do");
        }
        return probabilities.stream()
                .map(p -> Value.of(
                        p.numerator().multiply(sum.denominator()),
                        p.denominator().multiply(sum.numerator())))
                .toList();
    }

    private String readAction(int earlier) throws IOException {
        if (earlier == Limits.ACTIONS) {
            throw lexer.unexpected("'}' after at most " + Wording.count(Limits.ACTIONS) + " actions");
        }
        return lexer.expectString(earlier == 0 ? "at least one action, in quotes" : "an action in quotes, or '}'");
    }
}
