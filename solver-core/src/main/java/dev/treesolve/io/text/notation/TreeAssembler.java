package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.array.PackingBuilder;
import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Limits;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import org.jspecify.annotations.Nullable;

/** Passes the notation's nodes to a builder, and applies the rules on movers and values that span the whole tree. */
final class TreeAssembler {
    private static final Value ZERO = Value.of(0);
    private static final Value ONE = Value.of(1);

    private final Lexer lexer;
    private final @Nullable Player rootMover;
    private final PackingBuilder builder = new PackingBuilder();

    final Styles styles;
    final Lotteries lotteries;
    boolean usesAndOr;

    /** By depth, from 1: each open node's number among inner nodes. */
    private final DepthArray openNumbers = new DepthArray();

    private long leaves;
    private int depth;

    private boolean hasBits;
    private boolean hasOtherNumbers;

    TreeAssembler(Lexer lexer, @Nullable Player rootMover) {
        this.lexer = lexer;
        this.rootMover = rootMover;
        this.styles = new Styles(lexer.place(), Style.LIST);
        this.lotteries = new Lotteries(lexer.numbers());
        openNumbers.set(0, -1);
    }

    void open() {
        if (++depth > Limits.DEPTH) {
            throw lexer.place().pastLimit("a deeper tree", Limits.DEPTH, "levels");
        }
        openNumbers.set(depth, builder.open().innerNumber());
    }

    void open(Style style, Place place) {
        open();
        styles.set(builder.innerNumber(), style, place);
    }

    void close() {
        builder.close();
        depth--;
    }

    long leaves() {
        return leaves;
    }

    void label(String label) {
        builder.label(label);
    }

    /** Gives the current node a mover. That may be said twice, but not differently. */
    void mover(Token operator, Style style, Place place) {
        Player mover = Vocabulary.playerOf(operator);
        if (styles.get(builder.innerNumber()).isChance()) {
            throw playerAndChance(place);
        }
        if (builder.namesMover(mover.opponent())) {
            throw twoMovers(place);
        }
        usesAndOr |= operator.isBoolean();
        builder.mover(mover);
        styles.set(builder.innerNumber(), style, place);
    }

    /** Gives the current node to chance. */
    void chance(Style style, Place place) {
        lotteries.addNode(builder.innerNumber(), place);
        if (builder.namesMover(Player.FIRST) || builder.namesMover(Player.SECOND)) {
            throw playerAndChance(place);
        }
        styles.set(builder.innerNumber(), style, place);
    }

    /** Gives a probability to that move of the innermost open node which comes after so many of the text's leaves. */
    void probability(Scalar probability, long leavesBefore) {
        lotteries.addProbability(openNumbers.get(depth), leavesBefore, probability);
    }

    boolean namesMover() {
        return styles.get(builder.innerNumber()).namesMover();
    }

    void refuseRootOption(Place place) {
        if (rootMover != null) {
            throw place.unexpected("a named mover", "none with --root, which is for trees that name no movers");
        }
    }

    private static InvalidInputException playerAndChance(Place place) {
        return place.unexpected("two movers named for one node", "either a player or chance");
    }

    static InvalidInputException twoMovers(Place place) {
        return place.unexpected("both players named as one node's mover", "only one of them");
    }

    static InvalidInputException contradictsRootOption(Place place) {
        return place.unexpected("a root that names its mover", "the mover that --root names");
    }

    /** Adds the lexer's current token, which is a leaf. */
    void currentLeaf() {
        if (lexer.at(Token.INTEGER)) {
            long score = lexer.integer();
            noteNumber(score == 0 || score == 1);
            builder.leaf(score);
        } else {
            leaf(Scalar.at(lexer));
        }
    }

    void leaf(Scalar leaf) {
        Value score = leaf.number();
        if (score == null) {
            leaves++;
            Token word = leaf.token();
            builder.leaf(word == Token.WIN ? Outcome.FIRST : word == Token.LOSS ? Outcome.SECOND : Outcome.DRAW);
        } else {
            styles.mayHaveWeights = styles.mayHaveWeights
                    || leaf.text().contains(".")
                    || (depth > 1 && lotteries.lacksProbabilities(openNumbers.get(depth - 1)));
            noteNumber(score.equals(ZERO) || score.equals(ONE));
            builder.leaf(score);
        }
    }

    Tree build() {
        if (rootMover != null) {
            builder.defaultRootMover(rootMover);
        }
        if (usesAndOr && hasBits && !hasOtherNumbers) {
            builder.treatZeroAsLoss();
        }
        return builder.build();
    }

    private void noteNumber(boolean isBit) {
        leaves++;
        hasBits |= isBit;
        hasOtherNumbers |= !isBit;
    }
}
