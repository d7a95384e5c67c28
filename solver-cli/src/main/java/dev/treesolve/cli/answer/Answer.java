package dev.treesolve.cli.answer;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.MoveName;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.game.Chance;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Suggestion;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What came of a question about a tree or a position: a value, a decision, a suggestion or a failure. Each step adds its part to
 * the report, and a search's answer ends with its {@link #cost}.
 */
public final class Answer {
    public final Report report = new Report();

    /** What follows the position in a list, or null if the list shows the whole report. */
    public @Nullable String brief;

    /** Why there is no full answer, unless there is one. */
    public @Nullable String complaint;

    public int status = ExitStatus.DONE;

    /**
     * Adds an exact value. In a list, the answer is the mover's score where the game has one, and otherwise the value.
     *
     * @param outcome who wins, unless the game is general-sum
     * @param payoffs each player's, if the source speaks of them
     */
    public Answer solved(
            Subject subject, Value value, @Nullable Outcome outcome, List<Value> payoffs, OptionalInt remoteness) {
        report.say(verdict(subject, outcome))
                .putValue(value)
                .show("Value", () -> withRounding(value))
                .put("outcome", outcome)
                .putIfKnown(
                        "payoffs", payoffs.isEmpty() ? subject.payoffsOf(value) : payoffs, "Payoffs", Units::payoffs);
        if (subject instanceof Subject.OfGame<?, ?> position) {
            addGame(position, value, remoteness);
        }
        Long score = subject.score(value, remoteness);
        brief = score == null ? value.toDisplayString() : score.toString();
        return this;
    }

    public Answer bestMove(Subject subject, Optional<? extends Move<?>> best) {
        String whose = best.isEmpty()
                ? ""
                : subject.general()
                        .map(game -> ", for player " + game.player().orElse(0))
                        .orElseGet(() -> whose(subject.mover()));
        return addMove(best.map(MoveName::of).orElse(null), "Best move", whose);
    }

    public Answer colours(Optional<ColourCounts> counted) {
        counted.ifPresent(colours -> report.put("nodes", colours.nodes())
                .put(
                        "colours",
                        new Report()
                                .put("first", colours.first())
                                .put("second", colours.second())
                                .put("draw", colours.draw()))
                .show("Colours", () -> describe(colours)));
        return this;
    }

    public Answer decided(Value atLeast, Decision<MoveName> decision) {
        boolean holds = decision.holds();
        report.put("atLeast", atLeast)
                .put("holds", holds)
                .say((holds ? "Yes" : "No") + ": with best play the value is " + claim(atLeast, holds) + ".");
        decision.bestMove().ifPresent(move -> addMove(move, "Secured by", whose(holds ? Player.FIRST : Player.SECOND)));
        brief = String.valueOf(holds);
        return this;
    }

    public Answer suggested(Suggestion<?> suggestion, List<?> legal) {
        MoveName move =
                suggestion.bestMove().map(best -> MoveName.among(legal, best)).orElse(null);
        addMove(move, "Move", "");
        report.show("Move", () -> move == null ? "none: the game is over" : "").put("exact", suggestion.isExact());
        suggestion.value().ifPresent(value -> report.putValue(value).show("Value", () -> value + ", proven"));
        String unproven = " after " + Units.plies(suggestion.depth()) + ", not proven";
        report.putIfKnown("estimate", Report.orNull(suggestion.estimate()), "Estimate", estimate -> estimate + unproven)
                .put("depth", suggestion.depth());
        brief = move == null ? "-" : Objects.requireNonNullElse(move.label(), move.toString());
        return this;
    }

    /** Adds what a search had proven when its time ran out, and the cost. Equal bounds mean that only moves or a line are missing. */
    public Answer timedOut(SolveTimeoutException timeout, Effort effort, int threads) {
        boolean isSolved = timeout.lowerBound().equals(timeout.upperBound());
        String bounds = Units.bounds(timeout.lowerBound(), timeout.upperBound());
        report.say(isSolved ? "The value is known, but not all that was asked." : "Not solved in time.")
                .put("lowerBound", timeout.lowerBound())
                .put("upperBound", timeout.upperBound(), "Proven", upper -> bounds);
        String remark = isSolved ? "" : " so far, which reaches the mover's bound";
        String label = timeout.bestMoveLabel().orElse(null);
        timeout.bestMove().ifPresent(index -> addMove(new MoveName(index, label, null), "Best move", remark));
        brief = "the value is " + bounds;
        return cost(effort, threads).failed("timed out after " + Units.time(effort.elapsed()), ExitStatus.STOPPED);
    }

    public Answer failed(@Nullable String cause, int exitStatus) {
        complaint = String.valueOf(cause);
        status = exitStatus;
        return this;
    }

    public Answer cost(Effort effort, int threads) {
        report.put("algorithm", effort.algorithm().toString())
                .put("threads", threads)
                .put("seed", effort.seed())
                .put("leavesRead", effort.leavesRead())
                .put("tasksCancelled", effort.tasksCancelled())
                .put("seconds", effort.elapsed().toNanos() / 1e9)
                .show("Cost", () -> describe(effort))
                .show("Method", () -> Units.method(effort.algorithm(), threads) + ", seed " + effort.seed());
        return this;
    }

    static String claim(Value atLeast, boolean holds) {
        return (holds ? "at least " : "less than ") + atLeast.toDisplayString();
    }

    private void addGame(Subject.OfGame<?, ?> position, Value value, OptionalInt remoteness) {
        Player mover = position.mover();
        report.put("mover", mover);
        if (mover == null) {
            return;
        }
        if (!position.hasMargins()) {
            report.put("remoteness", Report.orNull(remoteness), "Ends in", Units::plies);
        }
        String side = ", from the side of the " + Units.name(mover) + " player, who is to move";
        report.putIfKnown("score", position.exactScore(value, remoteness), "Score", score -> score + side);
    }

    private Answer addMove(@Nullable MoveName move, String heading, String remark) {
        report.put("bestMove", move == null ? null : move.index() + 1, heading, number -> move + remark)
                .put("bestMoveLabel", move == null ? null : move.label());
        return this;
    }

    private static String verdict(Subject subject, @Nullable Outcome outcome) {
        if (subject.treeOrGame() instanceof Chance) {
            return "Solved; the value is the score that the first player can expect with best play.";
        }
        if (outcome == null) {
            return "Solved by backward induction; the value is player 1's payoff.";
        }
        return outcome == Outcome.DRAW
                ? "The game is a draw with best play."
                : "The " + Units.name(outcome) + " player " + (subject.hasMargins() ? "comes out ahead" : "wins")
                        + " with best play.";
    }

    private static String describe(ColourCounts colours) {
        return Units.count(colours.nodes(), "node", "nodes") + ": " + Units.count(colours.first())
                + " won by the first player, " + Units.count(colours.second()) + " by the second, "
                + Units.count(colours.draw()) + " drawn";
    }

    private static String describe(Effort effort) {
        long cancelled = effort.tasksCancelled();
        return Units.count(effort.leavesRead(), "leaf", "leaves") + " read in " + Units.time(effort.elapsed())
                + (cancelled == 0 ? "" : ", " + Units.count(cancelled, "task", "tasks") + " cancelled");
    }

    /** Few can tell the size of a long fraction at a glance. */
    private static String withRounding(Value value) {
        String exact = value.toDisplayString();
        return exact.contains("/") && exact.length() > "-99/99".length()
                ? String.format(Locale.ROOT, "%s, about %.6g", exact, value.toDouble())
                : exact;
    }

    private static String whose(@Nullable Player mover) {
        return mover == Player.SECOND ? ", for the second player" : "";
    }
}
