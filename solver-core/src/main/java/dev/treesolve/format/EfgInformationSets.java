package dev.treesolve.format;

import dev.treesolve.tree.Value;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and remembers the information sets of an .efg file, and tells whether its information is perfect. */
final class EfgInformationSets {
    private static final Value ONE = Value.of(1);

    /** Probabilities that add up to within one part in this many of 1 were rounded when they were printed. */
    private static final BigInteger ROUNDING_TOLERANCE = BigInteger.valueOf(1_000_000_000);

    record Lottery(List<String> actions, List<Value> probabilities) {}

    private record Choice(long order, int actionCount) {}

    private record Repeat(long order, String name, Place secondNode) {}

    private final Lexer lexer;
    private final Warnings warnings;
    private final List<NumberedTable<Choice>> choicesByPlayer = new ArrayList<>();
    private final NumberedTable<Lottery> lotteries = new NumberedTable<>();
    private long choiceCount;
    private @Nullable Repeat repeat;
    private long repeatNodes;
    private boolean hasRescaled;

    EfgInformationSets(Lexer lexer, int players, Warnings warnings) {
        this.lexer = lexer;
        this.warnings = warnings;
        for (int player = 0; player < players; player++) {
            choicesByPlayer.add(new NumberedTable<>());
        }
    }

    /**
     * Reads an information set of a player, counted from 1, and returns its actions. A repeat that omits them gets
     * empty ones, which is enough to read on in a game that will be refused.
     */
    List<String> readActions(int player) throws IOException {
        Place place = lexer.place();
        long number = EfgTokens.readIndex(lexer, "the number of an information set");
        NumberedTable<Choice> choices = choicesByPlayer.get(player - 1);
        Choice earlier = choices.get(number);
        if (earlier != null) {
            noteRepeat(earlier, "player " + player + " information set " + number, place);
        }
        if (!EfgTokens.enterDescription(lexer)) {
            if (earlier == null) {
                throw lexer.unexpected("the actions of information set " + number + " at its first use");
            }
            return Collections.nCopies(earlier.actionCount, "");
        }
        List<String> actions = new ArrayList<>();
        do {
            readAction(actions);
        } while (!lexer.skip(Token.CLOSE_BRACE));
        choices.putIfAbsent(number, new Choice(choiceCount++, actions.size()));
        return actions;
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
        if (!EfgTokens.enterDescription(lexer)) {
            Lottery known = lotteries.get(number);
            if (known == null) {
                throw lexer.unexpected("the actions of chance's information set " + number + " at its first use");
            }
            return known;
        }
        Lottery lottery = readDescribedLottery(place);
        Lottery earlier = lotteries.putIfAbsent(number, lottery);
        if (earlier != null && !earlier.probabilities.equals(lottery.probabilities)) {
            throw place.unexpected(
                    "chance's information set " + number + " with probabilities "
                            + Wording.excerpt(lottery.probabilities),
                    Wording.excerpt(earlier.probabilities) + " as before");
        }
        return lottery;
    }

    private void noteRepeat(Choice choice, String name, Place place) {
        if (repeat == null || choice.order < repeat.order) {
            repeat = new Repeat(choice.order, name, place);
            repeatNodes = 2;
        } else if (choice.order == repeat.order) {
            repeatNodes++;
        }
    }

    private Lottery readDescribedLottery(Place place) throws IOException {
        List<String> actions = new ArrayList<>();
        List<Value> probabilities = new ArrayList<>();
        Value sum = Value.of(0);
        do {
            readAction(actions);
            lexer.refuseDecimalComma();
            if (EfgTokens.isAtNumber(lexer) && lexer.number().numerator().signum() < 0) {
                throw lexer.unexpected("a probability that is not negative");
            }
            Value probability = EfgTokens.readNumber(lexer, "the action's probability");
            probabilities.add(probability);
            sum = lexer.numbers().add(sum, probability, place);
        } while (!lexer.skip(Token.CLOSE_BRACE));
        return new Lottery(List.copyOf(actions), sum.equals(ONE) ? probabilities : rescale(probabilities, sum, place));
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

    private void readAction(List<String> actions) throws IOException {
        if (actions.size() == Limits.ACTIONS) {
            throw lexer.unexpected("'}' after at most " + Wording.count(Limits.ACTIONS) + " actions");
        }
        String expected = actions.isEmpty() ? "at least one action, in quotes" : "an action in quotes, or '}'";
        actions.add(lexer.expectString(expected));
    }
}
