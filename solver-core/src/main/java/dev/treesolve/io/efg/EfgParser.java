package dev.treesolve.io.efg;

import dev.treesolve.array.DepthArray;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.efg.Definitions.Description;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.TextStack;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and checks a game of perfect information in Gambit's .efg format. */
public final class EfgParser {
    private static final Value ONE = Value.of(1);

    /** Probabilities that add up to within one part in this many of 1 were rounded when they were printed. */
    private static final BigInteger ROUNDING_TOLERANCE = BigInteger.valueOf(1_000_000_000);

    private final Lexer lexer;
    private final Consumer<String> warnings;
    private final int players;
    private final List<Value> nothing;
    private final EfgGame game;
    private final InformationSets informationSets;
    private final Definitions outcomes = new Definitions("outcome", "payoffs");
    private final Definitions lotteries = new Definitions("chance's information set", "probabilities");
    private boolean hasRescaled;

    /** The actions of all open nodes, the innermost node's last. */
    private final TextStack actions = new TextStack();

    // By depth: where an open node's actions start among those, and the next of them whose node is due.
    private final DepthArray firstActions = new DepthArray();
    private final DepthArray nextActions = new DepthArray();

    /** For each open node, the innermost first: the payoffs collected on the way down. */
    private final Deque<List<Value>> collected = new ArrayDeque<>();

    /** Reads the header, from a lexer that is at its first word. */
    public EfgParser(Lexer lexer, Consumer<String> warnings) throws IOException {
        this.lexer = lexer;
        this.warnings = warnings;
        readTitle();
        Place place = lexer.place();
        this.players = readPlayers();
        this.nothing = List.copyOf(Collections.nCopies(players, Value.of(0)));
        this.game = new EfgGame(players, place);
        this.informationSets = new InformationSets(players);
        lexer.skip(Token.STRING);
    }

    /** Reads the rest, and returns a packed tree or else a {@link GeneralTree}. */
    public Tree parse() throws IOException {
        try {
            readNodes();
        } catch (InvalidInputException fault) {
            // There is no point in mending a file whose game cannot be solved.
            informationSets.requirePerfectInformation();
            throw fault;
        }
        informationSets.requirePerfectInformation();
        return game.build();
    }

    private void readTitle() throws IOException {
        lexer.switchToEfg();
        lexer.advance();
        readInteger(2, 2, "version 2 after EFG");
        if (!lexer.atWord("r") && !lexer.atWord("d")) {
            throw lexer.unexpected("R or D after the version");
        }
        lexer.advance();
        lexer.expect(Token.STRING, "the title, in quotes");
    }

    private int readPlayers() throws IOException {
        lexer.expect(Token.OPEN_BRACE, "'{' before the players");
        int count = 0;
        while (!lexer.skip(Token.CLOSE_BRACE)) {
            if (++count > Limits.PLAYERS) {
                throw lexer.place().pastLimit("a larger game", Limits.PLAYERS, "players");
            }
            lexer.expect(Token.STRING, "a player's name in quotes, or '}'");
        }
        return count;
    }

    private void readNodes() throws IOException {
        readNode(null);
        while (!collected.isEmpty()) {
            int level = collected.size() - 1;
            int action = (int) nextActions.get(level);
            if (action < actions.size()) {
                nextActions.set(level, action + 1);
                readNode(actions.get(action));
            } else {
                actions.truncate((int) firstActions.get(level));
                collected.pop();
                game.close();
            }
        }
        if (!lexer.at(Token.END)) {
            throw lexer.unexpected("nothing after the tree", "; every action already has its node");
        }
    }

    /** @param action the one that leads to the node, or null for the root */
    private void readNode(@Nullable String action) throws IOException {
        Place place = lexer.place();
        boolean isLeaf = lexer.atWord("t");
        boolean isChance = lexer.atWord("c");
        if (!isLeaf && !isChance && !lexer.atWord("p")) {
            throw lexer.unexpected(
                    "a node (p, c or t) for " + (action == null ? "the root" : "action " + Wording.quoted(action)),
                    lexer.at(Token.END) ? "; the file looks truncated" : "");
        }
        lexer.advance();
        String label = Objects.requireNonNullElse(action, lexer.expectString("the node's name, in quotes"));
        if (isLeaf) {
            game.leaf(label, readOutcome(), place);
            return;
        }
        if (collected.size() == Limits.DEPTH) {
            throw place.pastLimit("a deeper tree", Limits.DEPTH, "levels");
        }
        firstActions.set(collected.size(), actions.size());
        nextActions.set(collected.size(), actions.size());
        if (isChance) {
            game.chance(label, readLottery(), place);
        } else {
            game.decision(label, readDecision());
        }
        collected.push(readOutcome());
    }

    /** Pushes the actions of a player's node, and returns the player. */
    private int readDecision() throws IOException {
        int player = (int) readInteger(1, players, "a player from 1 to " + players);
        Place place = lexer.place();
        long set = readInteger(0, Long.MAX_VALUE, "the number of an information set");
        int known = informationSets.addNode(player, set, place);
        int first = actions.size();
        if (enterDescription()) {
            do {
                readAction(first);
            } while (!lexer.skip(Token.CLOSE_BRACE));
        } else if (known == 0) {
            throw lexer.unexpected("the actions of information set " + set + " at its first use");
        } else {
            // The game will be refused, and nameless actions are enough to read on.
            Collections.nCopies(known, "").forEach(actions::push);
        }
        if (known == 0) {
            informationSets.define(player, set, actions.size() - first);
        }
        return player;
    }

    /** Pushes the actions of a chance node, and returns their probabilities. Its set may recur without hiding anything. */
    private List<Value> readLottery() throws IOException {
        Place place = lexer.place();
        long set = readInteger(0, Long.MAX_VALUE, "the number of an information set");
        Description lottery = lotteries.resolve(set, enterDescription() ? readOdds(place) : null, place);
        lottery.actions().forEach(actions::push);
        return lottery.numbers();
    }

    private Description readOdds(Place place) throws IOException {
        int first = actions.size();
        List<Value> probabilities = new ArrayList<>();
        Value sum = Value.of(0);
        Value previous = ONE;
        do {
            readAction(first);
            if (isAtNumber() && lexer.number().numerator().signum() < 0) {
                throw lexer.unexpected("a probability that is not negative");
            }
            Value probability = readNumber("the action's probability");
            // Millions of actions mostly have one probability, which is then held once.
            previous = probability.equals(previous) ? previous : probability;
            probabilities.add(previous);
            sum = lexer.numbers().add(sum, probability, place);
        } while (!lexer.skip(Token.CLOSE_BRACE));
        List<String> names =
                IntStream.range(first, actions.size()).mapToObj(actions::get).toList();
        actions.truncate(first);
        return new Description(names, sum.equals(ONE) ? probabilities : rescale(probabilities, sum, place));
    }

    private List<Value> rescale(List<Value> probabilities, Value sum, Place place) {
        BigInteger gap = sum.numerator().subtract(sum.denominator()).abs();
        if (gap.multiply(ROUNDING_TOLERANCE).compareTo(sum.denominator()) > 0) {
            throw place.unexpected("probabilities that add up to " + Wording.excerpt(sum), "a sum of 1");
        }
        if (!hasRescaled) {
            hasRescaled = true;
            warnings.accept(place + ": rescaled probabilities that add up to nearly 1, here and wherever else they do");
        }
        return probabilities.stream()
                .map(p -> Value.of(
                        p.numerator().multiply(sum.denominator()),
                        p.denominator().multiply(sum.numerator())))
                .toList();
    }

    /** @param first where the node's actions start on the stack */
    private void readAction(int first) throws IOException {
        if (actions.size() - first == Limits.ACTIONS) {
            throw lexer.place().pastLimit("a wider node", Limits.ACTIONS, "actions");
        }
        actions.push(lexer.expectString(
                actions.size() == first ? "at least one action, in quotes" : "an action in quotes, or '}'"));
    }

    /** Reads a node's outcome, and returns its payoffs added to those collected on the way there. */
    private List<Value> readOutcome() throws IOException {
        Place place = lexer.place();
        long number = readInteger(0, Long.MAX_VALUE, "the number of an outcome, or 0 for none");
        Description given = enterDescription() ? new Description(List.of(), readPayoffs()) : null;
        if (number == 0 && given != null && !given.numbers().equals(nothing)) {
            throw place.unexpected(
                    "outcome 0 with payoffs " + Wording.excerpt(given.numbers()), "none, since 0 means no outcome");
        }
        List<Value> above = collected.isEmpty() ? nothing : collected.element();
        List<Value> payoffs =
                number == 0 ? nothing : outcomes.resolve(number, given, place).numbers();
        if (above.equals(nothing) || payoffs.equals(nothing)) {
            return above.equals(nothing) ? payoffs : above;
        }
        return IntStream.range(0, players)
                .mapToObj(player -> lexer.numbers().add(above.get(player), payoffs.get(player), place))
                .toList();
    }

    private List<Value> readPayoffs() throws IOException {
        Value[] payoffs = new Value[players];
        boolean hasComma = false;
        for (int player = 0; player < players; player++) {
            payoffs[player] = readNumber("a finite payoff for each player");
            hasComma |= lexer.skip(Token.COMMA);
        }
        if (!lexer.skip(Token.CLOSE_BRACE)) {
            throw lexer.unexpected("'}' after one payoff for each player", hasComma ? Wording.NO_COMMA : "");
        }
        return List.of(payoffs);
    }

    /** Passes the optional name and the brace that start a description, or returns false if there is none. */
    private boolean enterDescription() throws IOException {
        if (lexer.skip(Token.STRING)) {
            lexer.expect(Token.OPEN_BRACE, "'{' after the name");
            return true;
        }
        return lexer.skip(Token.OPEN_BRACE);
    }

    private long readInteger(long least, long most, String expected) throws IOException {
        long integer = lexer.integer();
        if (!lexer.at(Token.INTEGER) || integer < least || integer > most) {
            throw lexer.unexpected(expected);
        }
        lexer.advance();
        return integer;
    }

    private Value readNumber(String expected) throws IOException {
        if (!isAtNumber()) {
            throw lexer.unexpected(expected);
        }
        Value number = lexer.number();
        lexer.advance();
        return number;
    }

    private boolean isAtNumber() {
        return lexer.at(Token.INTEGER)
                || (lexer.at(Token.NUMBER) && lexer.number().isFinite());
    }
}
