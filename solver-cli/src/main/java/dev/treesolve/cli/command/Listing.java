package dev.treesolve.cli.command;

import dev.treesolve.cli.answer.Answer;
import dev.treesolve.cli.input.Lines;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.Escapes;
import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.game.BoardInRowsException;
import dev.treesolve.game.GameException;
import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.TooLargeException;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Answers a list of trees or positions, several lines at once, and prints the answers in order. A bad line does not stop the
 * others. In a batch every line gets exactly one line of JSON, even a bad one, so that another program can keep this one as a
 * co-process.
 */
final class Listing {
    /** A write takes longer than a small tree does, so while more lines of a batch are at hand, answers go out together. */
    private static final long MILLIS_BETWEEN_FLUSHES = 5;

    /** What a command asks of each line or position. It fills in the answer. */
    interface Asker<T> {
        void ask(T item, Options options, Answer answer);
    }

    /** What to print for a line, made by the thread that solved it. */
    private record Reply(
            Lines.Line line,
            @Nullable String output,
            @Nullable String complaint,
            int status) {}

    private final Console console;
    private final Lines lines;
    private final Asker<Lines.Line> asker;
    private final HeapGuard heap;
    private final ScheduledExecutorService flusher = Executors.newSingleThreadScheduledExecutor();
    private final AtomicBoolean isFlushDue = new AtomicBoolean();
    private volatile boolean isUnread;
    private int status = ExitStatus.DONE;

    Listing(Console console, Lines lines, Asker<Lines.Line> asker) {
        this.console = console;
        this.lines = lines;
        this.heap = new HeapGuard(lines);
        this.asker = asker;
    }

    /** Asks a question of the position that each line starts with. */
    static Listing ofPositions(Console console, Lines lines, NamedGame<?, ?> game, Asker<String> question) {
        return new Listing(console, lines, (line, options, answer) -> {
            if (line.isBlankOrComment()) {
                throw new InvalidInputException("expected a position, found none; write - for the start");
            }
            String position = game.positionIn(line.text());
            answer.report.put("position", position, "Position", name -> name);
            question.ask(position, options, answer);
        });
    }

    /** Closes the lines, and returns the exit status. The options' timeout applies to each line. */
    int answerAll(Solver solver, Options options) throws IOException {
        try (lines) {
            solver.solveEach(heap, options, this::answerOrBlameTheHeap, this::print);
        } catch (Console.NobodyReads closed) {
            // The lines so far decide the status.
        } finally {
            flusher.shutdownNow();
            flush();
        }
        return status;
    }

    private Reply answerOrBlameTheHeap(Lines.Line line, Options options) {
        try {
            return heap.run(line, () -> reply(line, answer(line, options)));
        } catch (OutOfMemoryError full) {
            return reply(line, blankAnswer(line).failed(Units.outOfMemory(), ExitStatus.STOPPED));
        }
    }

    private Answer answer(Lines.Line line, Options options) {
        Answer answer = blankAnswer(line);
        try {
            if (line.fault() != null) {
                throw new InvalidInputException(line.place() + ": " + line.fault());
            }
            asker.ask(line, options, answer);
            return answer;
        } catch (InvalidInputException | GameException bad) {
            if (!lines.isBatch && bad instanceof BoardInRowsException) {
                throw new InvalidInputException(line.place() + ": " + bad.getMessage());
            }
            if (!lines.isBatch && bad instanceof GameException) {
                throw bad;
            }
            return answer.failed(bad.getMessage(), ExitStatus.BAD_INPUT);
        } catch (TooLargeException tooLarge) {
            return answer.failed(tooLarge.getMessage(), ExitStatus.STOPPED);
        }
    }

    private Answer blankAnswer(Lines.Line line) {
        Answer answer = new Answer();
        answer.report.put("line", lines.isBatch ? line.number() : Optional.empty());
        return answer;
    }

    private Reply reply(Lines.Line line, Answer answer) {
        Report report = answer.report;
        if (lines.isBatch) {
            return new Reply(
                    line,
                    report.put("error", Optional.ofNullable(answer.complaint)).toJson(),
                    null,
                    answer.status);
        }
        if (answer.brief == null && answer.complaint != null) {
            return new Reply(line, null, answer.complaint, answer.status);
        }
        String json = console.json ? report.toJson() : null;
        if (answer.complaint != null) {
            return new Reply(line, json, answer.complaint + "; " + answer.brief, answer.status);
        }
        String brief = Escapes.line(report.fields().get("position") + " " + answer.brief);
        return new Reply(
                line, json != null ? json : answer.brief != null ? brief : report.toText(), null, answer.status);
    }

    private void print(Reply reply) {
        status = ExitStatus.worse(status, reply.status);
        if (reply.complaint != null) {
            console.complain(reply.line.place() + ": " + reply.complaint);
        }
        if (reply.output != null) {
            console.printAnswer(reply.output);
        }
        if (!lines.isBatch || reply.line.isLatest()) {
            flush();
        } else if (!isFlushDue.getAndSet(true)) {
            Future<?> unused = flusher.schedule(this::flush, MILLIS_BETWEEN_FLUSHES, TimeUnit.MILLISECONDS);
        }
        if (isUnread) {
            throw new Console.NobodyReads();
        }
        heap.end(reply.line);
    }

    private void flush() {
        isFlushDue.set(false);
        isUnread = console.out.checkError();
    }
}
