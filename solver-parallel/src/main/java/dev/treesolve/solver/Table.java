package dev.treesolve.solver;

import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.retrograde.table.CodedGame;
import dev.treesolve.retrograde.table.Histogram;
import dev.treesolve.retrograde.table.Levels;
import dev.treesolve.retrograde.table.Positions;
import dev.treesolve.retrograde.table.ResultOrder;
import dev.treesolve.retrograde.table.TableFile;
import dev.treesolve.retrograde.table.Verdicts;
import dev.treesolve.retrograde.table.Waves;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * The value and remoteness of every position of a game, from {@link Solver#tabulate} or from a file.
 *
 * <p>Remoteness is the plies to the end when the winner hurries and the loser delays, as far as neither gives up any
 * margin by it. For a draw it is the fewest plies to a drawn end through drawn positions, if there is such an end.
 *
 * <p>Threading: immutable.
 *
 * @param <S> the game's type of position
 * @param <M> its type of move
 */
public final class Table<S, M> {
    /**
     * What a position is worth.
     *
     * @param value the result of best play, from the first player's side
     * @param moves every legal move, best first
     * @param <M> the game's type of move
     */
    public record Entry<M>(Value value, OptionalInt remoteness, List<Move<M>> moves) {}

    /** Positions, counted by their result for the mover. Finished games are included. */
    public record Counts(long moverWins, long moverLoses, long draws) {
        /** Returns the sum. */
        public long positions() {
            return moverWins + moverLoses + draws;
        }
    }

    private final CodedGame<S, M> coded;
    private final Positions positions;
    private final ResultOrder order;
    private final String name;

    Table(CodedGame<S, M> coded, Positions positions, String name) {
        this.coded = coded;
        this.positions = positions;
        this.order = new ResultOrder(coded.scale());
        this.name = name;
    }

    static <S, M> Table<S, M> make(CodedGame<S, M> coded, Job job) {
        Positions positions = coded.codec().hasLevels() ? Levels.tabulate(coded, job) : Waves.tabulate(coded, job);
        return new Table<>(coded, positions, "the table");
    }

    /**
     * Opens the file of a tree's or a built-in game's table, whose {@link #game} is a {@link NamedGame}. A large file stays
     * open, and is read and checked as it is used. If it is damaged, or later overwritten or truncated, {@link #lookUp} may
     * throw, but gives no wrong answer.
     *
     * @throws InvalidInputException if the file is damaged, or is not such a table
     */
    public static Table<?, ?> open(Path file) throws IOException {
        TableFile opened = TableFile.open(file, null, "");
        return new Table<>(opened.coded(), opened.positions(), file.toString());
    }

    /**
     * Opens the file of your own game's table. The file knows that game by the code that it can reach, the data that it
     * holds, and some random games.
     *
     * @throws InvalidInputException if the file is damaged, or is of another game or of this one before a change
     */
    public static <S, M> Table<S, M> open(Path file, Game<S, M> game) throws IOException {
        return open(file, game, "");
    }

    /** Does the same for a file that was {@linkplain #write(Path, String) written with a version}, which must be this. */
    public static <S, M> Table<S, M> open(Path file, Game<S, M> game, String version) throws IOException {
        return new Table<>(
                CodedGame.of(game), TableFile.open(file, game, version).positions(), file.toString());
    }

    /** Returns the game. In that of a tree, a position's text is its moves from 1, joined by slashes. */
    public Game<S, M> game() {
        return coded.game();
    }

    /** Returns the value of the game's start. */
    public Value value() {
        return value(require(coded.startCode()));
    }

    /** Returns what a position and its moves are worth, unless the table does not hold it. */
    public Optional<Entry<M>> lookUp(S state) {
        return positions
                .find(coded.codeOf(state))
                .map(verdict -> new Entry<>(value(verdict), remoteness(verdict), moves(state)));
    }

    /** Counts all positions. */
    public Counts counts() {
        long[] bySign = new long[3];
        for (int plies = positions.histogram().mostPlies(); plies >= Verdicts.ENDLESS; plies--) {
            for (int sign = -1; sign <= 1; sign++) {
                bySign[sign + 1] += positions.histogram().count(plies, sign);
            }
        }
        return new Counts(bySign[2], bySign[0], bySign[1]);
    }

    /** Counts the positions of each remoteness, from 0 up to the greatest. Draws that have none are left out. */
    public List<Counts> countsByRemoteness() {
        Histogram counts = positions.histogram();
        return IntStream.rangeClosed(0, counts.mostPlies())
                .mapToObj(plies -> new Counts(counts.count(plies, 1), counts.count(plies, -1), counts.count(plies, 0)))
                .toList();
    }

    /**
     * Writes a file, which is replaced whole or not at all.
     *
     * @throws IllegalArgumentException if the game has no {@linkplain Game#codec codec}
     * @throws TooLargeException if it cannot fit on the disk
     */
    public void write(Path file) throws IOException {
        write(file, "");
    }

    /** Does the same, with a version that stands for the code and data of your own game. Change it when the rules change. */
    public void write(Path file, String version) throws IOException {
        new TableFile(coded, positions).write(file, version);
    }

    /** Returns best play from a move on, until the game ends, or until a position comes back if best play is endless. */
    List<Move<M>> line(S start, Optional<Move<M>> first) {
        List<Move<M>> line = new ArrayList<>();
        Set<Long> seen = new HashSet<>(Set.of(coded.codeOf(start)));
        S state = start;
        for (Optional<Move<M>> move = first;
                move.isPresent();
                move = moves(state).stream().findFirst()) {
            line.add(move.get());
            state = game().play(state, move.get().move());
            long code = coded.codeOf(state);
            if (!seen.add(code) && require(code).plies() == Verdicts.ENDLESS) {
                break;
            }
        }
        return line;
    }

    private List<Move<M>> moves(S state) {
        record Option(int index, Positions.Verdict verdict) {}
        List<M> moves = game().moves(state);
        if (moves.isEmpty()) {
            return List.of();
        }
        boolean firstMoves = game().mover(state) == Player.FIRST;
        BiPredicate<Positions.Verdict, Positions.Verdict> beats =
                (one, other) -> order.prefers(firstMoves, one.rank(), one.plies(), other.rank(), other.plies());
        return IntStream.range(0, moves.size())
                .mapToObj(index -> new Option(index, require(coded.codeOf(game().play(state, moves.get(index))))))
                .sorted((one, other) ->
                        Boolean.compare(beats.test(other.verdict, one.verdict), beats.test(one.verdict, other.verdict)))
                .map(option -> Move.ofGame(
                        moves.get(option.index), option.index, value(option.verdict), remoteness(option.verdict)))
                .toList();
    }

    private Positions.Verdict require(long code) {
        return positions.find(code).orElseThrow(() -> mismatch("lacks a position that the rules lead to"));
    }

    private Value value(Positions.Verdict verdict) {
        if (verdict.rank() < coded.scale().lowest()
                || verdict.rank() > coded.scale().highest()) {
            throw mismatch("holds a value that the game cannot have");
        }
        return coded.scale().value(verdict.rank());
    }

    private InvalidInputException mismatch(String fault) {
        return new InvalidInputException(name + " " + fault + ", so it was made by other rules");
    }

    private static OptionalInt remoteness(Positions.Verdict verdict) {
        return verdict.plies() == Verdicts.ENDLESS ? OptionalInt.empty() : OptionalInt.of(verdict.plies());
    }
}
