package dev.treesolve.cli.report;

import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Quantities as people write them, the same in every locale. */
public final class Units {
    private Units() {}

    public static Duration parseDuration(String text) {
        Matcher parts =
                Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) ?(ms|s|m|min|h|d|)").matcher(text);
        if (!parts.matches()) {
            throw new TypeConversionException("expected a time such as 500ms, 30s, 5m or 2h, not '" + text + "'");
        }
        double unit = switch (parts.group(2)) {
            case "ms" -> 1e6;
            case "m", "min" -> 60e9;
            case "h" -> 3600e9;
            case "d" -> 86400e9;
            default -> 1e9;
        };
        return Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * unit));
    }

    /** Reads {@code 10%} or {@code 0.1}. A bare 10 could mean either 10% or ten times. */
    public static double parseShare(String text) {
        if (!text.matches("\\d+(\\.\\d+)? ?%|0|0?\\.\\d+")) {
            throw new InvalidInputException("expected a share such as 10%, not '" + text + "'");
        }
        return text.endsWith("%") ? Double.parseDouble(text.replace("%", "")) / 100 : Double.parseDouble(text);
    }

    public static long parseBytes(String text) {
        Matcher parts = Pattern.compile("([1-9]\\d{0,5}) ?([kmgt])(i?b)?").matcher(text.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new InvalidInputException("expected a size such as 512k, 64m or 4g, not '" + text + "'");
        }
        return Long.parseLong(parts.group(1)) << (10 * (1 + "kmgt".indexOf(parts.group(2))));
    }

    public static String count(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int place = digits.length() - 3; place > 0; place -= 3) {
            digits.insert(place, ',');
        }
        return digits.toString();
    }

    public static String count(long count, String one, String many) {
        return count(count) + " " + (count == 1 ? one : many);
    }

    public static String plies(int plies) {
        return count(plies, "ply", "plies");
    }

    /** Returns a constant's name as a user writes it, such as {@code alpha-beta}. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String payoffs(List<Value> payoffs) {
        return String.join(", ", MappedList.of(payoffs, Value::toDisplayString));
    }

    public static String bounds(Value lower, Value upper) {
        return "at least " + lower.toDisplayString() + ", at most " + upper.toDisplayString();
    }

    public static String method(Object algorithm, long threads) {
        return algorithm + " on " + count(threads, "thread", "threads");
    }

    public static String time(Duration time) {
        return time(time.toNanos() / 1e9);
    }

    public static String time(double seconds) {
        if (seconds < 1e-3) {
            return threeDigits(seconds * 1e6) + " µs";
        }
        return seconds < 1 ? threeDigits(seconds * 1e3) + " ms" : threeDigits(seconds) + " s";
    }

    public static String bytes(long bytes) {
        int power = (Long.SIZE - 1 - Long.numberOfLeadingZeros(bytes | 1)) / 10;
        return power == 0
                ? count(bytes, "byte", "bytes")
                : threeDigits(Math.scalb((double) bytes, -10 * power)) + " " + "KMGTPE".charAt(power - 1) + "iB";
    }

    public static String outOfMemory() {
        return "out of memory: the heap's limit of "
                + bytes(Runtime.getRuntime().maxMemory()) + " is too small. JAVA_OPTS=-Xmx... sets that limit.";
    }

    /** Returns a number such as {@code 12.3 M}. */
    public static String rounded(double number) {
        int power = number < 1000 ? 0 : Math.min(6, (int) Math.log10(number) / 3);
        return threeDigits(number / Math.pow(1000, power)) + (power == 0 ? "" : " " + "kMGTPE".charAt(power - 1));
    }

    /** {@code String.format} would make a tiny solve wait for the locale data to load. */
    private static String threeDigits(double number) {
        int decimals = number < 10 ? 2 : number < 100 ? 1 : 0;
        return Double.isFinite(number)
                ? new BigDecimal(number)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : String.valueOf(number);
    }
}
