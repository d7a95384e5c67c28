package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.array.Walk;
import dev.treesolve.array.Workers;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.io.text.lexer.TextWriter;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tree in brackets, such as {@code [[3,12],max[("H",1/2),4]]}, or as JSON, with an object wherever a list or a
 * number would lose something. Movers are always written as max and min, because "or" and "and" would turn scores of 0
 * and 1 into losses and wins.
 */
public final class NotationWriter extends TextWriter {
    private final @Nullable GeneralTree general;
    private final boolean isJson;

    // By the depth of each open node.
    private final DepthArray secondMoves = new DepthArray();
    private final DepthArray isObject = new DepthArray();
    private final DepthArray nodes = new DepthArray();
    private int depth;

    /** In JSON, the probability that the next object must hold. */
    private @Nullable Value probability;

    /** Refuses a tree whose payoffs have a sum other than 0. */
    public NotationWriter(Tree tree, Workers workers, boolean isJson) {
        super(tree, workers);
        this.general = tree instanceof GeneralTree withChance ? withChance : null;
        this.isJson = isJson;
        // The sum decides who is ahead, and the notation always takes it to be 0.
        Value sum = general == null
                ? tree.scale().payoffSum().orElse(Value.of(0))
                : general.game()
                        .payoffSum()
                        .orElseThrow(
                                () -> new InvalidInputException(
                                        "brackets and JSON hold only zero-sum games for two players; write this general game as .efg"));
        if (sum.numerator().signum() != 0) {
            throw new InvalidInputException("the game's payoffs add up to " + Wording.excerpt(sum)
                    + ", and brackets and JSON hold only zero-sum games; write .efg instead");
        }
    }

    @Override
    protected void write(Walk walk) {
        closeDownTo(walk.depth());
        if (depth > 0 && walk.move() > 0) {
            out.append(',');
        }
        List<Value> odds = depth == 0 ? List.of() : probabilities(nodes.get(depth - 1));
        probability = odds.isEmpty() || !isJson ? null : odds.get(walk.move());
        if (!odds.isEmpty() && !isJson) {
            number(odds.get(walk.move())).append(':');
        }
        if (walk.childCount() == 0) {
            writeLeaf(walk.node(), tree.label(walk.node()));
        } else {
            open(walk.node(), tree.label(walk.node()));
        }
    }

    private List<Value> probabilities(long node) {
        return general == null ? List.of() : general.at(node).probabilities();
    }

    private void writeLeaf(long leaf, @Nullable String label) {
        long rank = general == null ? tree.rank(leaf) : 0;
        Value score = general != null
                ? general.at(leaf).payoffs().get(0)
                : tree.scale().kind() == Scale.Kind.SCORE ? tree.scale().value(rank) : null;
        // In JSON, fractions, infinities and draws need a string, and a string in an array would be a label.
        boolean isQuoted = isJson && (score == null ? rank == 0 : !isInteger(score));
        String end = "";
        if (isQuoted || (isJson && label != null) || probability != null) {
            writeLabel(label, "{", "\"label\":").append(isQuoted ? "\"value\":\"" : "\"value\":");
            end = isQuoted ? "\"}" : "}";
        } else if (label != null) {
            writeLabel(label, "(", "");
            end = ")";
        }
        if (score != null) {
            number(score);
        } else {
            out.append(rank == 0 ? "draw" : isJson ? Boolean.toString(rank > 0) : rank > 0 ? "win" : "loss");
        }
        out.append(end);
    }

    private void open(long node, @Nullable String label) {
        boolean isChance = !probabilities(node).isEmpty();
        boolean secondByDefault = depth > 0 && secondMoves.get(depth - 1) == 0;
        // Chance takes nobody's turn, so it passes for whoever moved last.
        boolean second = isChance ? !secondByDefault : tree.mover(node) == Player.SECOND;
        // A label such as "min" or "chance" is a mere name only beside a mover.
        boolean isKeyword = label != null && (Vocabulary.mover(label) != null || Vocabulary.CHANCE_NODE.test(label));
        String mover = isChance ? "chance" : second == secondByDefault && !isKeyword ? "" : second ? "min" : "max";
        boolean needsObject = label == null
                ? isJson && (!mover.isEmpty() || probability != null)
                : isJson || !mover.isEmpty() || looksLikeMore(node);
        if (needsObject) {
            writeLabel(label, "{", "\"label\":").append(mover.isEmpty() ? "" : "\"op\":\"" + mover + "\",");
            out.append("\"children\":[");
        } else {
            out.append(mover);
            writeLabel(label, "[", "");
        }
        nodes.set(depth, node);
        secondMoves.set(depth, second ? 1 : 0);
        isObject.set(depth++, needsObject ? 1 : 0);
    }

    /** After a label, a lone list would look like a list of children, and one bare leaf like the node's own value. */
    private boolean looksLikeMore(long node) {
        int suspects = 0;
        for (int move = 0; move < tree.childCount(node); move++) {
            long child = child(node, move);
            suspects +=
                    tree.label(child) == null && (tree.childCount(node) == 1 || tree.childCount(child) == 0) ? 1 : 0;
        }
        return suspects == 1;
    }

    @Override
    protected void closeDownTo(int level) {
        while (depth > level) {
            out.append(isObject.get(--depth) == 0 ? "]" : "]}");
        }
    }

    /** Opens a list or an object, with its label if it has one. */
    private StringBuilder writeLabel(@Nullable String label, String opener, String key) {
        out.append(opener);
        if (probability != null) {
            out.append("\"probability\":\"");
            number(probability).append("\",");
        }
        if (label == null) {
            return out;
        }
        checkLabel(label);
        out.append(key).append('"');
        for (int i = 0; i < label.length(); i = label.offsetByCodePoints(i, 1)) {
            int character = label.codePointAt(i);
            if (character < ' ' || Character.getType(character) == Character.SURROGATE) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) character));
            } else {
                out.append(character == '"' || character == '\\' ? "\\" : "").appendCodePoint(character);
            }
        }
        return out.append("\",");
    }

    private static boolean isInteger(Value score) {
        return score.asLong().isPresent() || score.denominator().equals(BigInteger.ONE);
    }
}
