package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.Answer;
import dev.treesolve.cli.answer.Question;
import dev.treesolve.cli.answer.StepPrinter;
import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Lines;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Units;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.TranspositionTable;
import dev.treesolve.tree.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
            description =
                    "Let a game's transposition table grow to, say, 64m or 4g (default: a quarter of the heap, up to 2g).")
    private @Nullable String memory;

    @Override
    int run() throws IOException {
        refuseContradictions();
        if (!batch && positions == null) {
            Answer ifUnread = new Answer();
            ifUnread.report.put("moves", allMoves ? List.of() : Optional.empty());
            return solveSource(ifUnread, trace ? 1 : solver.threads());
        }
        Options each = chosen(timeout == null ? Options.DEFAULTS : Options.DEFAULTS.withTimeout(timeout));
        if (positions == null) {
            return new Listing(console(), inputs().lines(source, true), this::solveTree).answerAll(solver, each);
        }
        Subject.OfGame<?, ?> start = game("--positions needs a game as the source, such as connect4");
        Listing.Asker<String> question = (position, options, answer) ->
                question(solver).ask(start.at(position), options, new Deadline(timeout), answer);
        return Listing.ofPositions(console(), inputs().lines(positions, batch), start.game(), question)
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
    Answer solve(Subject subject, Options options, Deadline deadline) {
        if (trace) {
            return solveTraced(subject, chosen(Options.DEFAULTS), deadline);
        }
        console().log("solving on {} threads", solver.threads());
        return question(solver).ask(subject, withTable(subject, options), deadline, new Answer());
    }

    /** Only a tree's search is traced, so a game is unfolded. */
    private Answer solveTraced(Subject subject, Options options, Deadline deadline) {
        StepPrinter steps = new StepPrinter(console());
        try (Solver sequential = solvers().create(1)) {
            Subject tree = Subject.of(subject.tree(sequential, deadline.limit(options)));
            Answer answer = question(sequential).ask(tree, options.withTrace(steps), deadline, new Answer());
            steps.addCounts(answer.report);
            return answer;
        }
    }

    private void solveTree(Lines.Line tree, Options options, Answer answer) {
        Deadline deadline = new Deadline(timeout);
        List<String> warnings = new ArrayList<>();
        Subject subject = inputs().subject(tree, options, warnings::add);
        if (!warnings.isEmpty()) {
            answer.report.put("warnings", warnings);
            warnings.forEach(console()::warn);
        }
        question(solver).ask(subject, options, deadline, answer);
    }

    /** In a batch, the key {@code line} is taken by the number of the input's line. */
    private Question question(Solver asked) {
        return new Question(asked, atLeast, allMoves, !line ? null : batch ? "bestLine" : "line");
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
