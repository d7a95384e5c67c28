package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Escapes;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** A line chart as SVG. It is written directly because Java's chart libraries need fonts, which servers often lack. */
final class Chart {
    private static final int LEFT = 80;
    private static final int RIGHT = 530;
    private static final int TOP = 50;
    private static final int BOTTOM = 390;
    private static final int LEGEND = RIGHT + 52;
    private static final int LEGEND_SPACING = 22;
    private static final int LETTER_WIDTH = 7;
    private static final int MAX_TICKS = 8;

    /** Okabe and Ito's colours, which colour-blind readers can tell apart. Each line has its own marker too. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9");

    private static final List<String> MARKERS = List.of(
            "m-3,0a3,3 0 1 0 6,0a3,3 0 1 0-6,0",
            "m-3,-3h6v6h-6z",
            "m0,-4l4,7h-8z",
            "m0,-4l4,4l-4,4l-4,-4z",
            "m0,4l4,-7h-8z");

    /** A point, with a bar that reaches its error above and below it, if that is more than 0. */
    record Point(double x, double y, double error) {}

    private record Line(boolean isMeasured, List<Point> points) {}

    /** Has so many steps from {@code low}, between two places in the picture. On log axes, steps are of the exponent of ten. */
    private record Axis(double low, double step, int steps, int from, int to) {
        double place(double value) {
            return from + Math.max(0, value - low) / (step * steps) * (to - from);
        }
    }

    private final String title;
    private final String xName;
    private final String yName;
    private final boolean isLogarithmic;
    private final Map<String, Line> lines = new LinkedHashMap<>();
    private final StringBuilder svg = new StringBuilder();

    Chart(String title, String xName, String yName, boolean isLogarithmic) {
        this.title = title;
        this.xName = xName;
        this.yName = yName;
        this.isLogarithmic = isLogarithmic;
    }

    /** Draws charts one below another. */
    static String svg(Chart... charts) {
        StringBuilder body = new StringBuilder();
        int width = 0;
        int height = 0;
        for (Chart chart : charts) {
            body.append(chart.draw(height));
            height += Math.max(BOTTOM + 60, TOP + LEGEND_SPACING * (chart.lines.size() + 1));
            int letters = chart.lines.keySet().stream().mapToInt(String::length).reduce(10, Math::max);
            width = Math.max(width, LEGEND + LETTER_WIDTH * letters);
        }
        return String.format(
                Locale.ROOT,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d' font-family='sans-serif'"
                        + " font-size='13'>%n<title>%s</title><rect width='100%%' height='100%%' fill='#fff'/>%n%s</svg>%n",
                width,
                height,
                escape(charts[0].title),
                body);
    }

    void add(String line, Point point) {
        lines.computeIfAbsent(line, name -> new Line(true, new ArrayList<>()))
                .points
                .add(point);
    }

    void addReference(String line, List<Double> xs, DoubleUnaryOperator y) {
        lines.put(
                line,
                new Line(
                        false,
                        xs.stream()
                                .distinct()
                                .map(x -> new Point(x, y.applyAsDouble(x), 0))
                                .toList()));
    }

    private String draw(int offset) {
        List<Point> points =
                lines.values().stream().flatMap(line -> line.points.stream()).toList();
        Axis x = axis(points.stream().mapToDouble(Point::x), true, LEFT, RIGHT);
        Axis y = axis(points.stream().mapToDouble(Point::y), isLogarithmic, BOTTOM, TOP);
        put("<g transform='translate(0 %d)'><text x='%d' y='28' font-size='16'>%s</text>", offset, LEFT, escape(title));
        put("<text x='%d' y='%d' text-anchor='middle'>%s</text>", (LEFT + RIGHT) / 2, BOTTOM + 44, xName);
        put("<text transform='translate(20 %d) rotate(-90)' text-anchor='middle'>%s</text>", (TOP + BOTTOM) / 2, yName);
        for (int step = 0; step <= x.steps; step++) {
            double tick = x.low + step * x.step;
            put("<path d='M%.1f,%dV%d' stroke='#ddd'/>", x.place(tick), TOP, BOTTOM);
            put("<text x='%.1f' y='%d' text-anchor='middle'>%s</text>", x.place(tick), BOTTOM + 22, label(tick));
        }
        for (int step = 0; step <= y.steps; step++) {
            double tick = y.low + step * y.step;
            put("<path d='M%d,%.1fH%d' stroke='#ddd'/>", LEFT, y.place(tick), RIGHT);
            put("<text x='%d' y='%.1f' text-anchor='end'>%s</text>", LEFT - 8, y.place(tick) + 4, label(tick));
        }
        int index = 0;
        for (Map.Entry<String, Line> line : lines.entrySet()) {
            drawLine(line.getKey(), line.getValue(), index++, x, y);
        }
        return svg + "</g>\n";
    }

    /** Steps by 1, 2 or 5 times a power of ten. A linear axis starts at 0. */
    private Axis axis(DoubleStream values, boolean hasWholeSteps, int from, int to) {
        DoubleSummaryStatistics range = values.map(this::scaled).summaryStatistics();
        double low = isLogarithmic && range.getCount() > 0 ? Math.floor(range.getMin()) : 0;
        double length = range.getMax() > low ? range.getMax() - low : 1;
        double least = Math.max(hasWholeSteps ? 1 : 0, length / MAX_TICKS);
        double unit = Math.pow(10, Math.floor(Math.log10(least)));
        double step = unit * (least <= unit ? 1 : least <= 2 * unit ? 2 : least <= 5 * unit ? 5 : 10);
        return new Axis(low, step, (int) Math.ceil(length / step), from, to);
    }

    private double scaled(double value) {
        return isLogarithmic ? Math.log10(Math.max(1, value)) : value;
    }

    private String label(double tick) {
        String number =
                new BigDecimal(tick, MathContext.DECIMAL32).stripTrailingZeros().toPlainString();
        return isLogarithmic ? "10<tspan dy='-6' font-size='10'>" + number + "</tspan>" : number;
    }

    private void drawLine(String name, Line line, int index, Axis x, Axis y) {
        String colour = line.isMeasured ? COLOURS.get(index % COLOURS.size()) : "#666";
        String dashes = line.isMeasured ? "none" : index % 2 == 0 ? "7 4" : "2 3";
        String marker = line.isMeasured ? MARKERS.get(index % MARKERS.size()) : "";
        int legendY = TOP + 8 + LEGEND_SPACING * index;
        put("<g stroke='%s' fill='%1$s'><path d='M%d,%d%s'/>", colour, RIGHT + 31, legendY, marker);
        List<String> places = new ArrayList<>();
        for (Point point : line.points.stream()
                .sorted(Comparator.comparingDouble(Point::x))
                .toList()) {
            double across = x.place(scaled(point.x));
            places.add(String.format(Locale.ROOT, "%.1f,%.1f", across, y.place(scaled(point.y))));
            if (line.isMeasured) {
                put("<path d='M%s%s'/>", places.get(places.size() - 1), marker);
            }
            if (point.error > 0) {
                put(
                        "<path class='interval' d='M%.1f,%.1fh12m-6,0V%.1fm-6,0h12'/>",
                        across - 6,
                        Math.max(TOP, y.place(scaled(point.y + point.error))),
                        y.place(scaled(point.y - point.error)));
            }
        }
        put(
                "<path d='M%d,%dh30M%s' fill='none' stroke-width='2' stroke-dasharray='%s'/></g>",
                RIGHT + 16, legendY, String.join("L", places), dashes);
        put("<text x='%d' y='%d' font-size='12'>%s</text>", LEGEND, legendY + 4, escape(name));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not worth a dependency.
    private void put(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static String escape(String text) {
        return Escapes.line(text)
                .replaceAll("[\\uFFFE\\uFFFF]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
