package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Lines;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.JsonObject;
import dev.treesolve.cli.report.Printable;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.report.Units;
import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.TranspositionTable;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Value;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "Say who wins with best play, and by which move.")
final class SolveCommand extends SourceCommand {
    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "auto (the default), retrograde, randomized or alpha-beta.")
    private @Nullable Algorithm algorithm;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Stop after, say, 500ms, 30s, 5m or 2h, and print the bounds proven.")
    private @Nullable Duration timeout;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save a tree's or a game's progress to FILE, and resume from it if it exists.")
    private @Nullable Path checkpoint;

    @Option(
            names = "--at-least",
            paramLabel = "V",
            description = "Only say whether the first player gets at least V, which is often far quicker.")
    private @Nullable Value atLeast;

    @Option(names = "--all-moves", description = "Also give the exact value of every move.")
    private boolean allMoves;

    @Option(names = "--line", description = "Also give a line of best play, to the end of the game.")
    private boolean line;

    @Option(
            names = "--positions",
            paramLabel = "FILE|-",
            description = "Solve a game's position from each line, and print it with its score.")
    private @Nullable String positions;

    @Option(
            names = "--batch",
            description =
                    "Take each line of the source as a tree, and answer every line, or position, with one of JSON.")
    private boolean batch;

    @Option(names = "--weak", description = "In a game without margins, find who wins, but not how soon.")
    private boolean weak;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "Let a game's transposition table grow to, say, 64m or 4g (default: 2g at most).")
    private @Nullable String memory;

    @Override
    public Integer call() throws IOException {
        refuseContradictions();
        protectSource(checkpoint);
        try (Solver solver = solvers().create()) {
            Question question = new Question(solver, atLeast, allMoves, line);
            if (batch || positions != null) {
                return solveList(question);
            }
            Deadline deadline = new Deadline(timeout);
            Subject subject;
            try {
                subject = inputs().subject(source, deadline);
            } catch (SolveTimeoutException unread) {
                Effort none = deadline.noSearch(
                        algorithm == null ? Algorithm.AUTO : algorithm,
                        solvers().seedOrFresh());
                return console().print(question.unanswered(unread, none), keys -> keys);
            }
            console().log("solving on {} threads", solver.threads());
            return solveOne(subject, question, deadline);
        }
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
        if (positions != null && (allMoves || line) && !console().json && !batch) {
            throw new InvalidInputException("with --positions, --all-moves and --line need --json");
        }
    }

    private int solveOne(Subject subject, Question question, Deadline deadline) throws IOException {
        if (checkpoint != null && subject instanceof Subject.OfGeneral) {
            throw new InvalidInputException(source + ": a general game takes no --checkpoint");
        }
        Checkpointing saving = new Checkpointing(checkpoint, inputs().userCode.origin(), console());
        Printable report;
        try (ProgressDisplay progress = console().progress()) {
            report = saving.run(
                    options(subject, progress.options()),
                    progress,
                    options -> question.ask(subject, options, deadline));
        }
        int status = console().print(report, keys -> keys);
        saving.noteResumption();
        return status;
    }

    private int solveList(Question question) throws IOException {
        Options each = timeout == null ? Options.DEFAULTS : Options.DEFAULTS.withTimeout(timeout);
        if (positions == null) {
            try (Lines trees = inputs().lines(source, true)) {
                return new Listing(console(), true, (tree, keys, limits) -> askOfTree(question, tree, keys, limits))
                        .answerAll(question.solver(), trees, solvers().choose(each, algorithm));
            }
        }
        if (source.equals("-") || !(inputs().subject(source) instanceof Subject.OfGame<?, ?> start)) {
            throw new InvalidInputException("--positions needs a game as the source, such as connect4");
        }
        Listing.Asker asker = Listing.ofPositions(
                start.game(), (position, limits) -> question.ask(start.at(position), limits, new Deadline(timeout)));
        try (Lines lines = inputs().lines(positions, batch)) {
            return new Listing(console(), batch, asker).answerAll(question.solver(), lines, options(start, each));
        }
    }

    private Printable askOfTree(Question question, Lines.Line tree, JsonObject keys, Options options) {
        Deadline deadline = new Deadline(timeout);
        List<String> warnings = new ArrayList<>();
        Subject subject = inputs().subject(tree, options, warnings::add);
        if (!warnings.isEmpty()) {
            keys.put("warnings", warnings);
            warnings.forEach(console()::warn);
        }
        return question.ask(subject, options, deadline);
    }

    private Options options(Subject subject, Options base) {
        Options options = solvers().choose(base, algorithm).withWeak(weak);
        if (subject instanceof Subject.OfGame<?, ?> ofGame) {
            NamedGame<?, ?> game = ofGame.game();
            return options.withTable(
                    memory == null
                            ? new TranspositionTable(game)
                            : new TranspositionTable(game, Units.parseBytes(memory)));
        }
        return options;
    }
}
