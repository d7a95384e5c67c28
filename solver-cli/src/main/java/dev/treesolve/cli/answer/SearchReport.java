package dev.treesolve.cli.answer;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.MoveName;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.game.Chance;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Suggestion;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds the end of a search to a report: a value, a decision, a suggestion or a timeout. */
public record SearchReport(Report report, int threads) {
    public static String claim(Value atLeast, boolean holds) {
        return (holds ? "at least " : "less than ") + atLeast.toDisplayString();
    }

    /** In a list, the answer is the mover's score where the game has one, and otherwise the value. */
    public Answer solved(Subject subject, Finding found, List<? extends Move<?>> line) {
        Value value = found.value();
        Outcome outcome = found.outcome().orElse(null);
        GeneralGame general = subject.general().orElse(null);
        report.say(verdict(subject, outcome))
                .putValue(value)
                .show("Value", () -> withRounding(value))
                .put("outcome", outcome);
        String whose;
        if (subject instanceof Subject.OfGame<?, ?> position) {
            addGame(position, found);
            whose = whose(position.mover());
        } else if (general != null) {
            addGeneral(general, found);
            whose = ", for player " + general.player().orElse(0);
        } else {
            Tree tree = (Tree) subject.treeOrGame();
            tree.scale()
                    .payoffSum()
                    .ifPresent(sum ->
                            report.put("payoffs", List.of(value, sum.plus(value.negate())), "Payoffs", Units::payoffs));
            whose = found.best().isEmpty() ? "" : whose(tree.mover(tree.root()));
        }
        addMove(found.best().map(MoveName::of).orElse(null), "Best move", whose);
        found.colours().ifPresent(this::addColours);
        report.show(
                "Best line",
                () -> String.join(
                        ", ", MappedList.of(line, move -> MoveName.of(move).toString())));
        addEffort(found.effort());
        Long score = MoveReports.score(subject, value, found.remoteness());
        return new Answer(report, score == null ? value.toDisplayString() : score.toString());
    }

    public Answer decided(Value atLeast, Decision<MoveName> decision) {
        boolean holds = decision.holds();
        report.put("atLeast", atLeast)
                .put("holds", holds)
                .say((holds ? "Yes" : "No") + ": with best play the value is " + claim(atLeast, holds) + ".");
        decision.bestMove().ifPresent(move -> addMove(move, "Secured by", whose(holds ? Player.FIRST : Player.SECOND)));
        addEffort(decision.effort());
        return new Answer(report, String.valueOf(holds));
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
        addEffort(suggestion.effort());
        return new Answer(
                report, move == null ? "-" : move.label() == null ? move.toString() : Units.printable(move.label()));
    }

    /** Reports a search that did not find the value. */
    public Answer timedOut(SolveTimeoutException timeout, Effort effort) {
        Optional<MoveName> move = timeout.bestMove().stream()
                .mapToObj(index -> new MoveName(index, timeout.bestMoveLabel().orElse(null), null))
                .findAny();
        return timedOut(timeout.lowerBound(), timeout.upperBound(), move, effort);
    }

    /** Reports a search that found the value, but not all the moves or the line. */
    Answer timedOut(Finding found, Effort effort) {
        return timedOut(found.value(), found.value(), found.best().map(MoveName::of), effort);
    }

    private Answer timedOut(Value lower, Value upper, Optional<MoveName> move, Effort effort) {
        boolean isSolved = lower.equals(upper);
        String bounds = "at least " + lower.toDisplayString() + ", at most " + upper.toDisplayString();
        report.say(isSolved ? "The value is known, but not all that was asked." : "Not solved in time.")
                .put("lowerBound", lower)
                .put("upperBound", upper)
                .show("Proven", () -> bounds);
        move.ifPresent(best -> addMove(best, "Best move", isSolved ? "" : " so far, which reaches the mover's bound"));
        addEffort(effort);
        return new Answer(
                report,
                "the value is " + bounds,
                "timed out after " + Units.time(effort.elapsed()),
                ExitStatus.STOPPED);
    }

    private void addGame(Subject.OfGame<?, ?> position, Finding found) {
        Player mover = position.mover();
        report.put("mover", mover);
        if (mover == null) {
            return;
        }
        if (!position.game().hasMargins()) {
            report.put("remoteness", Report.orNull(found.remoteness()), "Ends in", Units::plies);
        }
        report.putIfKnown(
                "score",
                MoveReports.exactScore(position, found.value(), found.remoteness()),
                "Score",
                score -> score + ", from the side of the " + Units.name(mover) + " player, who is to move");
    }

    /** A general-sum game has nodes, but no colours. */
    private void addGeneral(GeneralGame game, Finding found) {
        report.put("payoffs", found.payoffs(), "Payoffs", Units::payoffs);
        if (found.effort().algorithm() == Algorithm.RETROGRADE) {
            report.put("nodes", game.measure().nodes()).put("colours", null);
        }
    }

    private void addColours(ColourCounts colours) {
        Report counts = new Report()
                .put("first", colours.first())
                .put("second", colours.second())
                .put("draw", colours.draw());
        report.put("nodes", colours.nodes())
                .put("colours", counts)
                .show(
                        "Colours",
                        () -> Units.count(colours.nodes(), "node", "nodes") + ": " + Units.count(colours.first())
                                + " won by the first player, " + Units.count(colours.second()) + " by the second, "
                                + Units.count(colours.draw()) + " drawn");
    }

    private void addMove(@Nullable MoveName move, String heading, String remark) {
        report.put("bestMove", move == null ? null : move.index() + 1, heading, number -> move + remark)
                .put("bestMoveLabel", move == null ? null : move.label());
    }

    private void addEffort(Effort effort) {
        long cancelled = effort.tasksCancelled();
        report.put("algorithm", effort.algorithm().toString())
                .put("threads", threads)
                .put("seed", effort.seed())
                .put("leavesRead", effort.leavesRead())
                .put("tasksCancelled", cancelled)
                .put("seconds", effort.elapsed().toNanos() / 1e9)
                .show(
                        "Cost",
                        () -> Units.count(effort.leavesRead(), "leaf", "leaves") + " read in "
                                + Units.time(effort.elapsed())
                                + (cancelled == 0 ? "" : ", " + Units.count(cancelled, "task", "tasks") + " cancelled"))
                .show(
                        "Method",
                        () -> effort.algorithm() + " on " + Units.count(threads, "thread", "threads") + ", seed "
                                + effort.seed());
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
                : "The " + Units.name(outcome) + " player " + (hasMargins(subject) ? "comes out ahead" : "wins")
                        + " with best play.";
    }

    private static boolean hasMargins(Subject subject) {
        if (subject instanceof Subject.OfGame<?, ?> position) {
            return position.game().hasMargins();
        }
        return subject.general().isPresent()
                || ((Tree) subject.treeOrGame()).scale().kind() == Scale.Kind.SCORE;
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
