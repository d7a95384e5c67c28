package dev.treesolve.io.efg;

import dev.treesolve.array.DepthArray;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.TextStack;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Warnings;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Reads and checks a game of perfect information in Gambit's .efg format, and tells a listener its nodes. */
public final class EfgParser {
    private final Lexer lexer;
    private final EfgListener listener;
    private final int players;
    private final EfgOutcomes outcomes;
    private final EfgInformationSets informationSets;

    /** The actions that lead to nodes still to come, the next on top. */
    private final TextStack actionsDue = new TextStack();

    /** The actions of the node in hand, the last on top. */
    private final TextStack actionsRead = new TextStack();

    /** The payoffs collected on the way down, the latest on top. Only a node that adds to them has an entry. */
    private final Deque<List<Value>> collected = new ArrayDeque<>();

    // For each open node: whether it has such an entry, and how many of its actions are still due.
    private final DepthArray hasCollected = new DepthArray();
    private final DepthArray actionsLeft = new DepthArray();
    private int depth;

    private EfgParser(Lexer lexer, EfgListener listener, int players, Warnings warnings) {
        this.lexer = lexer;
        this.listener = listener;
        this.players = players;
        this.outcomes = new EfgOutcomes(lexer, players);
        this.informationSets = new EfgInformationSets(lexer, players, warnings);
        collected.push(outcomes.nothing());
    }

    /** Returns whether a lexer is at the start of an .efg file. */
    public static boolean recognises(Lexer lexer) {
        return lexer.atWord("efg");
    }

    /** Reads the file that {@link #recognises} found, to its end. */
    public static void parse(Lexer lexer, EfgListener listener, Warnings warnings) throws IOException {
        lexer.switchToEfg();
        readTitle(lexer);
        Place place = lexer.place();
        int players = readPlayers(lexer);
        listener.players(players, place);
        lexer.skip(Token.STRING);
        new EfgParser(lexer, listener, players, warnings).readGame();
    }

    private static void readTitle(Lexer lexer) throws IOException {
        lexer.advance();
        if (!lexer.at(Token.INTEGER) || lexer.integer() != 2) {
            throw lexer.unexpected("version 2 after EFG");
        }
        lexer.advance();
        if (!lexer.atWord("r") && !lexer.atWord("d")) {
            throw lexer.unexpected("R or D after the version");
        }
        lexer.advance();
        lexer.expect(Token.STRING, "the title, in quotes");
    }

    private static int readPlayers(Lexer lexer) throws IOException {
        lexer.expect(Token.OPEN_BRACE, "'{' before the players");
        int players = 0;
        while (!lexer.skip(Token.CLOSE_BRACE)) {
            if (++players > Limits.PLAYERS) {
                throw lexer.unexpected("'}' after at most " + Wording.count(Limits.PLAYERS) + " players");
            }
            lexer.expect(Token.STRING, "a player's name in quotes, or '}'");
        }
        return players;
    }

    private void readGame() throws IOException {
        try {
            readNodes();
        } catch (InvalidInputException fault) {
            // There is no point in mending a file whose game cannot be solved.
            informationSets.requirePerfectInformation();
            throw fault;
        }
        informationSets.requirePerfectInformation();
    }

    private void readNodes() throws IOException {
        do {
            readNode();
            while (depth > 0 && actionsLeft.get(depth - 1) == 0) {
                if (hasCollected.get(--depth) != 0) {
                    collected.pop();
                }
                listener.close();
            }
        } while (depth > 0);
        if (!lexer.at(Token.END)) {
            throw lexer.unexpected("nothing after the tree", "; every action already has its node");
        }
    }

    private void readNode() throws IOException {
        Place place = lexer.place();
        if (lexer.atWord("t")) {
            String label = readLabel();
            listener.leaf(label, readOutcome(), place);
        } else if (lexer.atWord("p")) {
            String label = readLabel();
            int player = readPlayer();
            informationSets.readActions(player, actionsRead);
            open(actionsRead.size(), place);
            while (actionsRead.size() > 0) {
                actionsDue.push(actionsRead.pop());
            }
            listener.decision(label, player);
        } else if (lexer.atWord("c")) {
            String label = readLabel();
            EfgInformationSets.Lottery lottery = informationSets.readLottery();
            open(lottery.probabilities().size(), place);
            lottery.actionsLastFirst().forEach(actionsDue::push);
            listener.chance(label, lottery.probabilities(), place);
        } else {
            String node = depth == 0 ? "the root" : "action " + Wording.quoted(actionsDue.pop());
            throw lexer.unexpected(
                    "a node (p, c or t) for " + node, lexer.at(Token.END) ? "; the file looks truncated" : "");
        }
    }

    private String readLabel() throws IOException {
        lexer.advance();
        String name = lexer.expectString("the node's name, in quotes");
        if (depth == 0) {
            return name;
        }
        actionsLeft.add(depth - 1, -1);
        return actionsDue.pop();
    }

    private int readPlayer() throws IOException {
        if (!lexer.at(Token.INTEGER) || lexer.integer() < 1 || lexer.integer() > players) {
            throw lexer.unexpected("a player from 1 to " + players);
        }
        return (int) EfgTokens.readIndex(lexer, "a player");
    }

    private List<Value> readOutcome() throws IOException {
        return outcomes.readAndAdd(collected.element());
    }

    private void open(int actions, Place place) throws IOException {
        if (depth == Limits.DEPTH) {
            throw place.pastLimit("a deeper tree", Limits.DEPTH, "levels");
        }
        List<Value> payoffs = readOutcome();
        boolean collects = !payoffs.equals(collected.element());
        if (collects) {
            collected.push(payoffs);
        }
        hasCollected.set(depth, collects ? 1 : 0);
        actionsLeft.set(depth++, actions);
    }
}
