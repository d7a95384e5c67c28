package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Lines;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.JsonObject;
import dev.treesolve.cli.report.Printable;
import dev.treesolve.cli.report.TimeoutReport;
import dev.treesolve.cli.report.Units;
import dev.treesolve.game.BoardInRowsException;
import dev.treesolve.game.GameException;
import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.TooLargeException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Answers a list of trees or positions, several lines at once, and prints the answers in order. A bad line does not stop the
 * others. In a batch every line gets exactly one line of JSON, even a bad one, so that another program can keep this one as a
 * co-process.
 */
final class Listing {
    /** A write takes longer than a small tree does, so while more lines of a batch are at hand, answers go out together. */
    private static final long MILLIS_BETWEEN_FLUSHES = 5;

    /** What a command asks of each line. */
    interface Asker {
        /** Answers a line, and adds to the keys what JSON says of the line itself, such as its position. */
        Printable ask(Lines.Line line, JsonObject keys, Options options);
    }

    /** What to print for a line, made by the thread that solved it. */
    private record Reply(
            Lines.Line line,
            @Nullable String output,
            @Nullable String complaint,
            int status) {}

    /** Ends a list once its output has been closed, as by {@code head}. */
    private static final class NobodyReads extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final Console console;
    private final boolean isBatch;
    private final Asker asker;
    private final AtomicBoolean isFlushDue = new AtomicBoolean();
    private volatile boolean isUnread;
    private int status = ExitStatus.DONE;

    Listing(Console console, boolean isBatch, Asker asker) {
        this.console = console;
        this.isBatch = isBatch;
        this.asker = asker;
    }

    /** Asks a question of the position that each line starts with. */
    static Asker ofPositions(NamedGame<?, ?> game, BiFunction<String, Options, Printable> question) {
        return (line, keys, options) -> {
            if (line.isBlankOrComment()) {
                throw new InvalidInputException("expected a position, found none; write - for the start");
            }
            String position = game.positionIn(line.text());
            keys.put("position", position);
            return question.apply(position, options);
        };
    }

    /** Returns the exit status. The options' timeout applies to each line. */
    int answerAll(Solver solver, Lines lines, Options options) {
        ScheduledExecutorService flusher = Executors.newSingleThreadScheduledExecutor();
        HeapTurns turns = new HeapTurns(lines);
        try {
            solver.solveEach(turns, options, (line, limits) -> answerInTurn(line, limits, turns), reply -> {
                print(reply, flusher);
                turns.end(reply.line);
            });
        } catch (NobodyReads closed) {
            // The lines so far decide the status.
        } finally {
            flusher.shutdownNow();
            flush();
        }
        return status;
    }

    private Reply answerInTurn(Lines.Line line, Options options, HeapTurns turns) {
        try {
            return turns.run(line, () -> answer(line, options));
        } catch (OutOfMemoryError full) {
            return failure(line, keysOf(line), Units.outOfMemory(), ExitStatus.STOPPED);
        }
    }

    private Reply answer(Lines.Line line, Options options) {
        JsonObject keys = keysOf(line);
        try {
            if (line.fault() != null) {
                throw new InvalidInputException(line.place() + ": " + line.fault());
            }
            return reply(line, keys, asker.ask(line, keys, options));
        } catch (InvalidInputException | GameException bad) {
            if (!isBatch && bad instanceof BoardInRowsException) {
                throw new InvalidInputException(line.place() + ": " + bad.getMessage());
            }
            if (!isBatch && bad instanceof GameException) {
                throw bad;
            }
            return failure(line, keys, String.valueOf(bad.getMessage()), ExitStatus.BAD_INPUT);
        } catch (TooLargeException tooLarge) {
            return failure(line, keys, String.valueOf(tooLarge.getMessage()), ExitStatus.STOPPED);
        }
    }

    private JsonObject keysOf(Lines.Line line) {
        return isBatch ? new JsonObject().put("line", line.number()) : new JsonObject();
    }

    private Reply reply(Lines.Line line, JsonObject keys, Printable report) {
        if (!(report instanceof TimeoutReport timeout)) {
            String output =
                    isBatch || console.json ? report.json(keys).toString() : report.listed(keys.text("position"));
            return new Reply(line, output, null, ExitStatus.DONE);
        }
        if (isBatch) {
            return new Reply(
                    line, report.json(keys.put("error", timeout.summary())).toString(), null, ExitStatus.STOPPED);
        }
        return new Reply(
                line, console.json ? report.json(keys).toString() : null, timeout.listed(""), ExitStatus.STOPPED);
    }

    private Reply failure(Lines.Line line, JsonObject keys, String cause, int status) {
        return isBatch
                ? new Reply(line, keys.put("error", cause).toString(), null, status)
                : new Reply(line, null, cause, status);
    }

    private void print(Reply reply, ScheduledExecutorService flusher) {
        status = ExitStatus.worse(status, reply.status);
        if (reply.complaint != null) {
            console.complain(reply.line.place() + ": " + reply.complaint);
        }
        if (reply.output != null) {
            console.printAnswer(reply.output);
        }
        if (!isBatch || reply.line.isLatest()) {
            flush();
        } else if (!isFlushDue.getAndSet(true)) {
            Future<?> unused = flusher.schedule(this::flush, MILLIS_BETWEEN_FLUSHES, TimeUnit.MILLISECONDS);
        }
        if (isUnread) {
            throw new NobodyReads();
        }
    }

    private void flush() {
        isFlushDue.set(false);
        isUnread = console.out.checkError();
    }
}
