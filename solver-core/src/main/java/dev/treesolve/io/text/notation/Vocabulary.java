package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words that people give a meaning in trees, where the notation would take them for mere names. */
public final class Vocabulary {
    static final String PLAYER = "(max|min)(imum|imi[sz](e|er|ing))?";
    static final String PROBABILITY = "probs?|probabilit(y|ies)|odds|weights";

    private static final String CHANCE = "(chance|random|nature|avg|average|exp|expect[a-z]*)([ _-]?(node|\\d+))?";

    private static final Pattern MOVER = words("((root|node|[a-z]\\d*)[ _(-]++)?" + PLAYER
            + "([ _-]?(node|player|turn|level|root|tree|\\d+))*([ _-][a-z]\\d*|\\))?");
    private static final Pattern CHANCE_NODE = words(CHANCE);
    private static final Pattern PART =
            words("(game_?)?tree_?\\d*|(test|case|example)_?\\d+|config|settings|options|meta(data)?");
    private static final Pattern TREES = words(".*(trees|tests|cases|examples)");
    private static final Pattern ANY_TREE = words(".*(tree|game|root).*|start|data");
    private static final Pattern BOARD = words("(?!.*tree).*(board|grid|state|position|cells|field|tic.?tac|ttt).*");
    private static final Pattern CHILDREN = words(
            "childs?|kids|successors|branches|subtrees|nodes|edges|leaves|values|scores|moves|root|game|tree|data|"
                    + PROBABILITY);
    private static final Pattern DATUM = words("(node_?)?(id|index|name|label|type)|parent|visits|data|player"
            + "|(leaf_?)?(score|utility|payoff|reward|points|cost|val|value|eval(uation)?|heuristic|estimate|result|outcome)s?"
            + "|seed|version|(max_?)?depth|height|levels|branching|is_?(max|min)|m(ax|in)imi[sz]ing|" + PROBABILITY);

    private Vocabulary() {}

    static Player playerOf(Token operator) {
        return operator == Token.MAX || operator == Token.OR ? Player.FIRST : Player.SECOND;
    }

    /** Returns the operator that a name such as "MIN" or "maximizer" stands for, or null. */
    static @Nullable Token mover(String name) {
        if (Token.keyword(name).isOperator()) {
            return Token.keyword(name);
        }
        if (!MOVER.matcher(name).matches()) {
            return null;
        }
        return name.toLowerCase(Locale.ROOT).startsWith("max") ? Token.MAX : Token.MIN;
    }

    static boolean namesChance(String name) {
        return CHANCE_NODE.matcher(name).matches();
    }

    /** Returns whether a key names a part of a file, such as its tree or its settings. */
    static boolean namesPart(String key) {
        return PART.matcher(key).matches();
    }

    static boolean namesTrees(String name) {
        return TREES.matcher(name).matches();
    }

    static boolean mayNameTree(String name) {
        return ANY_TREE.matcher(name).matches();
    }

    static boolean namesBoard(String name) {
        return BOARD.matcher(name).matches();
    }

    static boolean namesChildren(String key) {
        return CHILDREN.matcher(key).matches();
    }

    /** Returns whether people use a key for a number that describes a node, or for a setting. */
    static boolean namesDatum(String key) {
        return DATUM.matcher(key).matches();
    }

    /** Returns whether a text, which need not be well formed, has a chance node or gives probabilities. */
    public static boolean speaksOfChance(String text) {
        String afterKey = "['\"]?\\s*+:\\s*+";
        return words("(type|kind|op|player|mover|turn)" + afterKey + "['\"]?" + CHANCE + "\\b|\\b(" + PROBABILITY + ")"
                        + afterKey + "[\\[\\d.]|\\bchance[\\[(]")
                .matcher(text.replaceAll("(#|//).*", ""))
                .find();
    }

    public static InvalidInputException chance(Place place) {
        return place.unexpected(
                "a game with chance",
                "it nested, as in [4, chance[1/4: -4, 3/4: 12]], or with \"op\": \"chance\" and a \"probability\" on each child");
    }

    static InvalidInputException mayBeChance(Place place, String found, String plainReading) {
        return place.ambiguous(
                found + ", which suggests chance",
                "chance[1/4: -4, 3/4: 12] or \"op\": \"chance\" for a chance node",
                plainReading);
    }

    static Pattern words(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
