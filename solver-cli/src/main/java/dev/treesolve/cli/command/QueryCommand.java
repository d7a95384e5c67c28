package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.MoveReports;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.MoveName;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.Move;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
        name = "query",
        description = "Look positions up in a table, with every move, best first.",
        modelTransformer = QueryCommand.DashedPositions.class)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class QueryCommand extends Subcommand {
    /** A board mostly starts with a dash, and is no option for that. */
    static final class DashedPositions implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            command.parser().unmatchedOptionsArePositionalParams(true);
            return command;
        }
    }

    @Parameters(index = "0", paramLabel = "TABLE", description = "A file that table -o wrote.")
    private Path file;

    @Parameters(
            index = "1..*",
            paramLabel = "POSITION",
            description =
                    "As in the game's spec; in a tree or a java: game, moves joined by /; - for the empty board or the root."
                            + " With none, each line of standard input is one.")
    private List<String> positions = List.of();

    @Option(names = "--game", paramLabel = "SOURCE", description = "The java: source that the table was made from.")
    private @Nullable String rules;

    @Override
    public Integer call() throws IOException {
        refuseIfAnOption(file.toString());
        positions.forEach(this::refuseIfAnOption);
        return answerAll(open());
    }

    private Table<?, ?> open() throws IOException {
        if (rules == null) {
            return Table.open(file);
        }
        if (!(inputs().subject(rules) instanceof Subject.OfGame<?, ?> subject)) {
            throw new InvalidInputException("--game needs a game; the table of a tree has the tree inside it");
        }
        subject.requireCodec();
        return Table.open(file, subject.game());
    }

    private void refuseIfAnOption(String word) {
        if (word.matches("-[^/]+") && !word.matches("(?i)[-._xo*bw\\s]{4,}")) {
            throw new UnmatchedArgumentException(command.commandLine(), List.of(word));
        }
    }

    private <S, M> int answerAll(Table<S, M> table) throws IOException {
        NamedGame<S, M> game = inputs().reading.naming((NamedGame<S, M>) table.game());
        if (positions.isEmpty()) {
            Listing.Asker<String> question = (position, unused, answer) -> lookUp(table, game, position, answer.report);
            try (Solver inTurn = solvers().create(1)) {
                return Listing.ofPositions(console(), inputs().lines("-", false), game, question)
                        .answerAll(inTurn, Options.DEFAULTS);
            }
        }
        int status = ExitStatus.DONE;
        for (String position : positions) {
            try {
                Report report = new Report().put("position", position, "Position", name -> name);
                lookUp(table, game, position, report);
                console().printAnswer(console().json ? report.toJson() : report.toText());
                console().out.flush();
            } catch (InvalidInputException bad) {
                console().complain(String.valueOf(bad.getMessage()));
                status = ExitStatus.BAD_INPUT;
            }
        }
        return status;
    }

    private static <S, M> void lookUp(Table<S, M> table, NamedGame<S, M> game, String position, Report report) {
        S state;
        try {
            state = game.position(position);
        } catch (InvalidInputException illegal) {
            throw new InvalidInputException("'" + position + "' is an illegal position: " + illegal.getMessage());
        }
        Table.Entry<M> entry = table.lookUp(state)
                .orElseThrow(() -> new InvalidInputException(
                        "'" + position + "' is absent from the table, whose start does not lead there"));
        List<M> named = game.moves(state);
        List<Move<M>> moves = entry.moves();
        List<Report> rows = MappedList.of(
                moves,
                move -> MoveReports.row(MoveName.of(move.index(), named.get(move.index())), move, null, moves.get(0))
                        .put("remoteness", Report.orNull(move.remoteness())));
        report.putValue(entry.value())
                .show("Value", entry.value()::toDisplayString)
                .put(
                        "mover",
                        game.mover(state),
                        "Mover",
                        mover -> moves.isEmpty() ? "nobody: the game is over" : "the " + Units.name(mover) + " player")
                .put("remoteness", Report.orNull(entry.remoteness()), "Ends in", Units::plies)
                .putTable("moves", rows);
    }
}
