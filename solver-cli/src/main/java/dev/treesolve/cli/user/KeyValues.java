package dev.treesolve.cli.user;

import dev.treesolve.tree.NearestName;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads a key's text as the type of a record's component. */
final class KeyValues {
    private static final Map<Class<?>, Function<String, Object>> NUMBERS = Map.of(
            Byte.class, Byte::valueOf,
            Short.class, Short::valueOf,
            Integer.class, Integer::valueOf,
            Long.class, Long::valueOf,
            BigInteger.class, BigInteger::new,
            Float.class, Float::valueOf,
            Double.class, Double::valueOf,
            BigDecimal.class, BigDecimal::new);

    private KeyValues() {}

    static Object parse(JavaSpec spec, String key, String text, Class<?> type) {
        Class<?> boxed = MethodType.methodType(type).wrap().returnType();
        if (boxed == String.class) {
            return text;
        }
        if (boxed == Boolean.class || boxed.isEnum()) {
            return choose(spec, key, text, boxed.isEnum() ? List.of(boxed.getEnumConstants()) : List.of(true, false));
        }
        Function<String, Object> number = NUMBERS.get(boxed);
        if (number == null) {
            throw spec.refusal(key + " has the type " + type.getSimpleName()
                    + ", but a key must be a number, a boolean, an enum or a String");
        }
        try {
            return number.apply(text);
        } catch (NumberFormatException e) {
            throw spec.refusal(key + " must be a number of type " + type.getSimpleName() + ", not '" + text + "'");
        }
    }

    private static Object choose(JavaSpec spec, String key, String text, List<?> choices) {
        List<String> names = choices.stream()
                .map(choice -> choice instanceof Enum<?> constant ? constant.name() : choice.toString())
                .toList();
        int index = names.indexOf(text);
        if (index < 0) {
            index = names.stream()
                    .map(name -> name.equalsIgnoreCase(text))
                    .toList()
                    .indexOf(true);
        }
        if (index < 0) {
            throw spec.refusal(NearestName.complaint("value of " + key, text, names));
        }
        return choices.get(index);
    }
}
