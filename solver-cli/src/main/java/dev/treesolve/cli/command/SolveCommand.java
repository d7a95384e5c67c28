package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.Answer;
import dev.treesolve.cli.answer.Question;
import dev.treesolve.cli.answer.SearchReport;
import dev.treesolve.cli.answer.StepPrinter;
import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Lines;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.TranspositionTable;
import dev.treesolve.tree.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "Say who wins with best play, and by which move.")
final class SolveCommand extends SolvingCommand {
    @Option(names = "--all-moves", description = "Also give the exact value of every move.")
    private boolean allMoves;

    @Option(names = "--line", description = "Also give a line of best play, to the end of the game.")
    private boolean line;

    @Option(names = "--trace", description = "Search on one thread, and print each step with its window.")
    private boolean trace;

    @Option(
            names = "--positions",
            paramLabel = "FILE|-",
            description = "Solve a game's position from each line, and print it with its score.")
    private @Nullable String positions;

    @Option(
            names = "--batch",
            description =
                    "Take each line of the source as a tree or a spec, and answer every line, or position, with one of JSON.")
    private boolean batch;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "Let a game's transposition table grow to, say, 64m or 4g (default: 2g at most).")
    private @Nullable String memory;

    @Override
    int run() throws IOException {
        refuseContradictions();
        if (!batch && positions == null) {
            Report unread = allMoves ? new Report().put("moves", List.of()) : new Report();
            return solveSource(new SearchReport(unread, solver.threads()));
        }
        Options each = chosen(timeout == null ? Options.DEFAULTS : Options.DEFAULTS.withTimeout(timeout));
        if (positions == null) {
            return new Listing(console(), inputs().lines(source, true), this::solveTree).answerAll(solver, each);
        }
        Subject.OfGame<?, ?> start = game("--positions needs a game as the source, such as connect4");
        Listing.Asker<Lines.Line> asker = Listing.ofPositions(
                start.game(),
                (position, options, report) ->
                        question().ask(start.at(position), options, new Deadline(timeout), report));
        return new Listing(console(), inputs().lines(positions, batch), asker)
                .answerAll(solver, withTable(start, each));
    }

    private void refuseContradictions() {
        if (atLeast != null && (allMoves || line)) {
            throw new InvalidInputException("--all-moves and --line need the value, which --at-least does not find");
        }
        if (batch && positions == null && !source.equals("-") && !new File(source).exists()) {
            throw new InvalidInputException(
                    "there is no file '" + source + "': --batch reads lines from - or a file, or with --positions");
        }
        if ((positions != null || batch) && checkpoint != null) {
            throw new InvalidInputException("--checkpoint is for one solve, not for --positions or --batch");
        }
        if (trace && (positions != null || batch || checkpoint != null)) {
            throw new InvalidInputException(
                    "--trace is for one whole solve, not for --positions, --batch or --checkpoint");
        }
        if (positions != null && (allMoves || line) && !console().json && !batch) {
            throw new InvalidInputException("with --positions, --all-moves and --line need --json");
        }
    }

    @Override
    Answer solve(Subject subject, Deadline deadline) throws IOException {
        if (trace) {
            return solveTraced(subject, deadline);
        }
        console().log("solving on {} threads", solver.threads());
        return saving(
                withTable(subject, chosen(shown())),
                options -> question().ask(subject, options, deadline, new Report()));
    }

    /** Only a tree's search is traced, so a game is unfolded. */
    private Answer solveTraced(Subject subject, Deadline deadline) {
        StepPrinter steps = new StepPrinter(console());
        try (Solver sequential = solvers().create(1)) {
            solver = sequential;
            Subject tree = new Subject.OfTree(subject.tree(solver, deadline.limit(chosen(Options.DEFAULTS))));
            Answer answer = question().ask(tree, chosen(Options.DEFAULTS).withTrace(steps), deadline, new Report());
            steps.addCounts(answer.report());
            return answer;
        } catch (SolveTimeoutException stillFolded) {
            return new SearchReport(new Report(), 1).timedOut(stillFolded, deadline.total(stillFolded.effort()));
        }
    }

    private Answer solveTree(Lines.Line tree, Options options, Report report) {
        Deadline deadline = new Deadline(timeout);
        List<String> warnings = new ArrayList<>();
        Subject subject = inputs().subject(tree, options, warnings::add);
        if (!warnings.isEmpty()) {
            report.put("warnings", warnings);
            warnings.forEach(console()::warn);
        }
        return question().ask(subject, options, deadline, report);
    }

    /** In a batch, the key {@code line} is taken by the number of the input's line. */
    private Question question() {
        return new Question(solver, atLeast, allMoves, !line ? null : batch ? "bestLine" : "line");
    }

    private Options withTable(Subject subject, Options options) {
        if (subject instanceof Subject.OfGame<?, ?> position) {
            return options.withTable(
                    memory == null
                            ? new TranspositionTable(position.game())
                            : new TranspositionTable(position.game(), Units.parseBytes(memory)));
        }
        return options;
    }
}
