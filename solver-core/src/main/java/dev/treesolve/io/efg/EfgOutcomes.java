package dev.treesolve.io.efg;

import dev.treesolve.io.text.lexer.Hints;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads and remembers the outcomes of an .efg file. */
final class EfgOutcomes {
    private final Lexer lexer;
    private final List<Value> nothing;
    private final Numbering numbering = new Numbering();
    private final List<List<Value>> outcomes = new ArrayList<>();

    // Many files give every leaf an outcome of its own, but have few distinct payoffs.
    private final Shared<List<Value>> shared = new Shared<>();

    EfgOutcomes(Lexer lexer, int players) {
        this.lexer = lexer;
        this.nothing = List.copyOf(Collections.nCopies(players, Value.of(0)));
        define(0, nothing);
    }

    /** Returns a payoff of 0 for each player. */
    List<Value> nothing() {
        return nothing;
    }

    /** Reads a node's outcome, and returns its payoffs added to those collected on the way there. */
    List<Value> readAndAdd(List<Value> collected) throws IOException {
        Place place = lexer.place();
        List<Value> payoffs = read(place);
        if (payoffs.equals(nothing)) {
            return collected;
        }
        if (collected.equals(nothing)) {
            return payoffs;
        }
        Value[] totals = new Value[payoffs.size()];
        for (int player = 0; player < totals.length; player++) {
            totals[player] = lexer.numbers().add(collected.get(player), payoffs.get(player), place);
        }
        return List.of(totals);
    }

    private List<Value> read(Place place) throws IOException {
        long number = EfgTokens.readIndex(lexer, "the number of an outcome, or 0 for none");
        int index = numbering.get(number);
        List<Value> earlier = index == Numbering.ABSENT ? null : outcomes.get(index);
        if (!EfgTokens.enterDescription(lexer)) {
            if (earlier == null) {
                throw place.unexpected("outcome " + number + " without payoffs", "them at its first use");
            }
            return earlier;
        }
        List<Value> payoffs = shared.of(readPayoffs());
        if (earlier == null) {
            define(number, payoffs);
        } else if (!earlier.equals(payoffs)) {
            throw place.unexpected(
                    "outcome " + number + " with payoffs " + Wording.excerpt(payoffs),
                    number == 0 ? "none, since 0 means no outcome" : Wording.excerpt(earlier) + " as before");
        }
        return payoffs;
    }

    private void define(long number, List<Value> payoffs) {
        numbering.put(number, outcomes.size());
        outcomes.add(payoffs);
    }

    private List<Value> readPayoffs() throws IOException {
        Value[] payoffs = new Value[nothing.size()];
        boolean hasComma = false;
        for (int player = 0; player < payoffs.length; player++) {
            payoffs[player] = EfgTokens.readNumber(lexer, "a finite payoff for each player");
            hasComma |= lexer.skip(Token.COMMA);
        }
        if (!lexer.skip(Token.CLOSE_BRACE)) {
            throw lexer.unexpected("'}' after one payoff for each player", hasComma ? Hints.NO_COMMA : "");
        }
        return List.of(payoffs);
    }
}
