package dev.treesolve.io.efg;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Things that a file describes where it first gives their number, and later may name by that alone: outcomes, or lotteries. */
final class Definitions {
    /** Equal descriptions are held once, but a file whose descriptions all differ must not pay for a large map. */
    private static final int MOST_SHARED = 1 << 17;

    /** An outcome's payoffs, or a lottery's actions and their probabilities. */
    record Description(List<String> actions, List<Value> numbers) {}

    private final String noun;
    private final String numbersNoun;
    private final Numbering numbering = new Numbering();
    private final List<Description> descriptions = new ArrayList<>();
    private final Map<Description, Integer> indices = new HashMap<>();

    Definitions(String noun, String numbersNoun) {
        this.noun = noun;
        this.numbersNoun = numbersNoun;
    }

    /** Returns what a number stands for, given the description that follows it, if one does. */
    Description resolve(long number, @Nullable Description given, Place place) {
        int index = numbering.get(number);
        if (index == Numbering.ABSENT) {
            if (given == null) {
                throw place.unexpected(noun + " " + number + " without " + numbersNoun, "them at its first use");
            }
            index = indexOf(given);
            numbering.put(number, index);
        } else if (given != null && !given.numbers.equals(descriptions.get(index).numbers)) {
            throw place.unexpected(
                    noun + " " + number + " with " + numbersNoun + " " + Wording.excerpt(given.numbers),
                    Wording.excerpt(descriptions.get(index).numbers) + " as before");
        } else if (given != null) {
            // A lottery may come again with other names for its actions.
            return given;
        }
        return descriptions.get(index);
    }

    private int indexOf(Description description) {
        Integer known = indices.size() < MOST_SHARED
                ? indices.putIfAbsent(description, descriptions.size())
                : indices.get(description);
        if (known != null) {
            return known;
        }
        descriptions.add(description);
        return descriptions.size() - 1;
    }
}
