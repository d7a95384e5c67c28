package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.Answer;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.solver.Adviser;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Suggestion;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "suggest", description = "Name a move in a game within a time or a depth, even if it cannot be solved.")
final class SuggestCommand extends SourceCommand {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(1);

    @Option(
            names = "--time",
            paramLabel = "TIME",
            description = "Answer within, say, 200ms or 5s. Default: 1s, unless --depth is given.")
    private @Nullable Duration time;

    @Option(names = "--depth", paramLabel = "N", description = "Search so many plies deep, and no further.")
    private @Nullable Integer depth;

    @Option(
            names = "--positions",
            paramLabel = "FILE|-",
            description = "Take a position from each line, and print it with its move.")
    private @Nullable String positions;

    @Override
    int run() throws IOException {
        if (depth != null && depth < 1) {
            throw new InvalidInputException("--depth must be at least 1, not " + depth);
        }
        return suggest(game("suggest needs a game as the source, such as connect4; for a tree, use solve"));
    }

    private <S, M> int suggest(Subject.OfGame<S, M> start) throws IOException {
        Adviser<S, M> adviser = solver.adviser(start.game());
        if (positions == null) {
            return print(ask(adviser, start, new Answer()).report);
        }
        Listing.Asker<String> question = (position, unused, answer) -> ask(adviser, start.at(position), answer);
        // With a timeout, a list takes one line at a time, so that each has all the threads.
        return Listing.ofPositions(console(), inputs().lines(positions, false), start.game(), question)
                .answerAll(solver, Options.DEFAULTS.withTimeout(DEFAULT_TIME));
    }

    private <S, M> Answer ask(Adviser<S, M> adviser, Subject.OfGame<S, M> position, Answer answer) {
        S state = position.state();
        Suggestion<M> suggestion = depth == null
                ? adviser.suggest(state, time == null ? DEFAULT_TIME : time)
                : time == null ? adviser.suggest(state, depth) : adviser.suggest(state, depth, time);
        return answer.suggested(suggestion, position.game().moves(state)).cost(suggestion.effort(), solver.threads());
    }
}
