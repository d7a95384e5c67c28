package dev.treesolve.spec;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;

/**
 * A source named as {@code name:key=value,...}, with checked access to its values.
 *
 * <p>Threading: immutable.
 */
public final class Spec {
    private final String text;
    private final String name;
    private final Map<String, String> values = new LinkedHashMap<>();

    public Spec(String text) {
        this.text = text;
        this.name = nameOf(text);
        int colon = text.indexOf(':');
        String settings = colon < 0 ? "" : text.substring(colon + 1);
        if (!settings.isBlank()) {
            for (String setting : settings.split(",", -1)) {
                add(setting);
            }
        }
    }

    public static String nameOf(String text) {
        int colon = text.indexOf(':');
        return (colon < 0 ? text : text.substring(0, colon)).strip();
    }

    public String text() {
        return text;
    }

    public String name() {
        return name;
    }

    /** Refuses any key but these. */
    public void allowOnly(String... keys) {
        List<String> allowed = List.of(keys);
        for (String key : values.keySet()) {
            if (!allowed.contains(key)) {
                throw refusal(NearestName.complaint("key", key, allowed));
            }
        }
    }

    public long integer(String key, long byDefault, long least, long most) {
        String value = values.get(key);
        if (value == null) {
            return byDefault;
        }
        BigInteger number;
        try {
            number = new BigInteger(value);
        } catch (NumberFormatException e) {
            throw refusal(key + " must be a whole number, not '" + value + "'");
        }
        if (number.compareTo(BigInteger.valueOf(least)) < 0) {
            throw refusal(key + " must be at least " + least + ", not " + value);
        }
        if (number.compareTo(BigInteger.valueOf(most)) > 0) {
            throw refusal(key + " must be at most " + most + ", not " + value);
        }
        return number.longValueExact();
    }

    public OptionalDouble chance(String key) {
        String value = values.get(key);
        if (value == null) {
            return OptionalDouble.empty();
        }
        double chance;
        try {
            chance = new BigDecimal(value).doubleValue();
        } catch (NumberFormatException e) {
            chance = Double.NaN;
        }
        if (chance >= 0 && chance <= 1) {
            return OptionalDouble.of(chance);
        }
        throw refusal(key + " must be a number from 0 to 1, not '" + value + "'");
    }

    /** Returns one of the choices, of which the first is the default. */
    public String choice(String key, String... choices) {
        String value = values.getOrDefault(key, choices[0]);
        if (!List.of(choices).contains(value)) {
            throw refusal(NearestName.complaint("value of " + key, value, List.of(choices)));
        }
        return value;
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    /** Returns whichever of two keys for one thing is given, or else the first. */
    public String eitherKey(String one, String other) {
        if (has(one) && has(other)) {
            throw refusal("give " + one + " or " + other + ", not both");
        }
        return has(other) ? other : one;
    }

    /** Returns a value as a parser reads it. The parser's complaint is passed on, with this spec as its place. */
    public <T> T parsed(String key, String byDefault, Function<String, T> parser) {
        try {
            return parser.apply(values.getOrDefault(key, byDefault));
        } catch (InvalidInputException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    public InvalidInputException refusal(String cause) {
        return new InvalidInputException(text + ": " + cause);
    }

    private void add(String setting) {
        int equals = setting.indexOf('=');
        if (equals < 0) {
            throw refusal("expected key=value, found '" + setting + "'");
        }
        String key = setting.substring(0, equals).strip();
        if (values.put(key, setting.substring(equals + 1).strip()) != null) {
            throw refusal(key + " is given twice");
        }
    }
}
