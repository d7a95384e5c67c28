package dev.treesolve.draw;

import dev.treesolve.draw.Branch.Node;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Step;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The words in a picture, the same in every format. They are clean, but not yet escaped. */
final class Captions {
    private static final int MAX_LABEL = 20;
    private static final int MAX_VALUE = 12;
    private static final int MAX_IN_DESCRIPTION = 200;
    private static final MathContext ROUNDED = new MathContext(4);

    private Captions() {}

    /** Returns the sentences above the picture: the result, and then what is left out. */
    static List<String> heading(Sketch sketch) {
        List<String> lines = new ArrayList<>();
        lines.add(result(sketch.root));
        if (!sketch.isWhole()) {
            Budget budget = sketch.budget;
            lines.add("Part of the tree: at most %s nodes, %s levels, and %s moves a node."
                    .formatted(Text.count(budget.nodes()), budget.depth(), budget.moves()));
        }
        if (sketch.unsolvedNodes() > 0) {
            lines.add(Text.count(sketch.unsolvedNodes(), "node was", "nodes were") + " not solved in time.");
        }
        return lines;
    }

    static String strategy(Player player) {
        return "This is the " + (player == Player.FIRST ? "first" : "second")
                + " player's strategy. Each value is what it secures from there.";
    }

    /** Returns what the picture's search has proven of a node's value, or else the true value. */
    static String value(Node node) {
        return node.proven != null
                ? proven(node.proven, node.bound)
                : node.verdict == null ? "?" : brief(node.verdict.value());
    }

    /** Returns a value, with its sign if it is a bound, or "". */
    static String proven(@Nullable Value value, Step.@Nullable Bound bound) {
        String sign = bound == Step.Bound.LOWER ? "≥" : bound == Step.Bound.UPPER ? "≤" : "";
        return value == null ? "" : sign + brief(value);
    }

    static String window(@Nullable Step step) {
        return step == null ? "" : ("[" + brief(step.alpha()) + "," + brief(step.beta()) + "]").replace("inf", "∞");
    }

    /** Returns what stands above a node in a still picture, which may be nothing. */
    static String title(Node node) {
        return (Text.isolated(label(node)) + " " + window(node.entry)).strip();
    }

    /** Returns a value, marked as rounded if it is too long to show. */
    private static String brief(Value value) {
        String exact = value.toDisplayString();
        return exact.length() <= MAX_VALUE
                ? exact
                : "≈"
                        + new BigDecimal(value.numerator())
                                .divide(new BigDecimal(value.denominator()), ROUNDED)
                                .stripTrailingZeros();
    }

    /** Returns a node's short name, which may be empty, and its probability if it has one. */
    static String label(Node node) {
        String label = Text.clean(node.label, MAX_LABEL);
        String name = label.isEmpty() && node.followsGap ? moves(node) : label;
        return node.probability == null ? name : (name + " (" + odds(node.probability) + ")").strip();
    }

    private static String odds(Value probability) {
        return probability.toString().length() <= MAX_VALUE ? probability.toString() : brief(probability);
    }

    static String gap(Branch gap) {
        return Text.count(gap.moves) + " more";
    }

    /** Returns the size of the subtree that was cut off below a node, in a few characters. */
    static String cut(Node node, Budget budget) {
        if (node.nodesCut < budget.counted()) {
            return Text.count(node.nodesCut);
        }
        return node.nodesCut < 1000 ? node.nodesCut + "+" : node.nodesCut / 1000 + "k+";
    }

    /** Returns all that the picture says of a branch, for a tooltip or a screen reader. */
    static String description(Branch branch, Budget budget) {
        List<String> facts = new ArrayList<>();
        facts.add(branch.depth == 0 ? "root" : moves(branch));
        if (branch instanceof Node node) {
            facts.add(Text.isolated(Text.clean(node.label, MAX_IN_DESCRIPTION)));
            facts.add(node.probability == null ? "" : "probability " + odds(node.probability));
            if (node.verdict != null) {
                facts.add("value " + Text.clean(node.verdict.value().toDisplayString(), MAX_IN_DESCRIPTION));
            }
            if (node.bound != Step.Bound.EXACT) {
                facts.add("searched only to " + value(node));
            }
            facts.add(node.entry == null ? "" : "window " + window(node.entry));
            facts.add(Paint.of(node.verdict).meaning);
            facts.add(node.shape.meaning);
            if (node.nodesCut > 0) {
                facts.add((node.nodesCut < budget.counted() ? "" : "at least ")
                        + Text.count(node.nodesCut, "node", "nodes") + " below not drawn");
            }
        } else {
            facts.add("not drawn");
        }
        facts.add(branch.onBestLine ? "on the best line" : "");
        facts.add(branch.skipped ? "never visited" : "");
        facts.removeIf(String::isEmpty);
        return String.join(", ", facts);
    }

    private static String moves(Branch branch) {
        String first = Text.count(branch.firstMove + 1L);
        return branch.moves == 1
                ? "move " + first
                : "moves " + first + " to " + Text.count((long) branch.firstMove + branch.moves);
    }

    private static String result(Node root) {
        if (root.verdict == null) {
            return "The value is unknown.";
        }
        String winner = switch (root.verdict.outcome()) {
            case FIRST -> "the first player comes out ahead";
            case SECOND -> "the second player comes out ahead";
            case DRAW -> "a draw";
        };
        return "Value " + brief(root.verdict.value()) + ": " + winner + ".";
    }

    static String search(Algorithm algorithm, long seed, OptionalLong leavesRead) {
        if (algorithm == Algorithm.RETROGRADE) {
            return "retrograde visits every node.";
        }
        String name = algorithm
                + (algorithm == Algorithm.AUTO || algorithm == Algorithm.RANDOMIZED ? " with seed " + seed : "");
        if (leavesRead.isEmpty()) {
            return name + " did not finish in time: only what it had skipped by then is faded.";
        }
        return name + " reads " + Text.count(leavesRead.getAsLong(), "leaf", "leaves")
                + (algorithm == Algorithm.AUTO ? " without its short cuts." : ".");
    }
}
