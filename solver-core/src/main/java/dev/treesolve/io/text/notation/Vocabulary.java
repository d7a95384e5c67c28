package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words that people give a meaning in trees, where the notation would take them for mere names. */
public final class Vocabulary {
    static final String PLAYER = "(max|min)(imum|imi[sz](e|er|ing))?";
    static final String PROBABILITY = "probs?|probabilit(y|ies)|odds|weights";

    private static final String CHANCE = "(chance|random|nature|avg|average|exp|expect[a-z]*)([ _-]?(node|\\d+))?";

    private static final Predicate<String> MOVER = words("((root|node|[a-z]\\d*)[ _(-]++)?" + PLAYER
            + "([ _-]?(node|player|turn|level|root|tree|\\d+))*([ _-][a-z]\\d*|\\))?");

    static final Predicate<String> CHANCE_NODE = words(CHANCE);
    static final Predicate<String> PART_OF_A_FILE =
            words("(game_?)?tree_?\\d*|(test|case|example)_?\\d+|config|settings|options|meta(data)?");
    static final Predicate<String> SEVERAL_TREES = words(".*(trees|tests|cases|examples)");
    static final Predicate<String> WHOLE_TREE = words(".*(tree|game|root).*|start|data");
    static final Predicate<String> BOARD = words("(?!.*tree).*(board|grid|state|position|cells|field|tic.?tac|ttt).*");
    static final Predicate<String> CHILDREN = words(
            "childs?|kids|successors|branches|subtrees|nodes|edges|leaves|values|scores|moves|root|game|tree|data|"
                    + PROBABILITY);

    /** Keys for a number that describes a node, or for a setting. */
    static final Predicate<String> DATUM = words("(node_?)?(id|index|name|label|type)|parent|visits|data|player"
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
        if (!MOVER.test(name)) {
            return null;
        }
        return name.toLowerCase(Locale.ROOT).startsWith("max") ? Token.MAX : Token.MIN;
    }

    /** Returns whether a text, which need not be well formed, has a chance node or gives probabilities. */
    public static boolean speaksOfChance(String text) {
        String afterKey = "['\"]?\\s*+:\\s*+";
        String signs = "(type|kind|op|player|mover|turn)" + afterKey + "['\"]?" + CHANCE + "\\b|\\b(" + PROBABILITY
                + ")" + afterKey + "[\\[\\d.]|\\bchance[\\[(]";
        return Pattern.compile(signs, Pattern.CASE_INSENSITIVE).asPredicate().test(text.replaceAll("(#|//).*", ""));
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

    static Predicate<String> words(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).asMatchPredicate();
    }
}
