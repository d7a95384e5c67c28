package dev.treesolve.games.lines;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Evaluation;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.games.common.Choice;
import dev.treesolve.games.common.Squares;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;

/** A game in which the players take squares in turn, and the first to fill a line wins. */
public abstract class LineGame extends BuiltInGame<Stones, Choice> implements Evaluation<Stones> {
    public final Grid grid;

    private final List<Choice> choices;
    private Stones start = Stones.NONE;

    protected LineGame(Spec spec, Grid grid, List<Choice> choices) {
        super(spec);
        this.grid = grid;
        this.choices = choices;
    }

    /** Returns the square that a move would take, or -1 if it cannot be played. */
    protected abstract int target(Stones stones, Choice move);

    /** Cuts a position's text into its moves' names. */
    protected abstract List<String> split(String moves);

    /** Says why a move that exists cannot be played. */
    protected abstract String whyBlocked(Choice move);

    /** Returns what to add to the refusal of a move that does not exist. */
    protected String hintFor(String unknownMove) {
        return "";
    }

    /** Completes a new game with the position of its spec. */
    public final LineGame startingAt(Spec spec) {
        start = spec.parsed(spec.eitherKey("moves", "position"), "", this::position);
        return this;
    }

    @Override
    public final Stones start() {
        return start;
    }

    @Override
    public final List<Choice> moves(Stones stones) {
        List<Choice> moves = new ArrayList<>();
        if (!stones.won()) {
            for (Choice move : choices) {
                if (target(stones, move) >= 0) {
                    moves.add(move);
                }
            }
        }
        return moves;
    }

    @Override
    public final Stones play(Stones stones, Choice move) {
        return grid.place(stones, target(stones, move));
    }

    @Override
    public final Player mover(Stones stones) {
        return stones.mover();
    }

    @Override
    public final long score(Stones finished) {
        return finished.score();
    }

    @Override
    public final boolean hasMargins() {
        return false;
    }

    /** Each line that only one player has begun counts for them, by the square of its stones. */
    @Override
    public final long estimate(Stones stones) {
        long lead = 0;
        for (Squares line : grid.lines) {
            int first = stones.first().countAmong(line);
            int second = stones.second().countAmong(line);
            lead += first == 0 || second == 0 ? first * first - second * second : 0;
        }
        return lead;
    }

    @Override
    public Stones position(String text) {
        Stones stones = Stones.NONE;
        for (String name : text.isEmpty() || text.equals("-") ? List.<String>of() : split(text)) {
            String place = "move " + (stones.count() + 1) + " ('" + name + "') is illegal: ";
            Choice move = choices.stream()
                    .filter(choice -> choice.name().equalsIgnoreCase(name))
                    .findAny()
                    .orElseThrow(() -> new InvalidInputException(place + "moves run from " + choices.get(0) + " to "
                            + choices.get(choices.size() - 1) + hintFor(name)));
            if (stones.won() || target(stones, move) < 0) {
                throw new InvalidInputException(place + (stones.won() ? "the game is already won" : whyBlocked(move)));
            }
            stones = play(stones, move);
        }
        return stones;
    }

    protected final Codec<Stones> codecOfEmptySquares(boolean stonesFall) {
        if (grid.area() - start.count() > LineCodec.MAX_EMPTY) {
            throw tooManyPositions();
        }
        return new LineCodec(grid, start, stonesFall);
    }

    public final Choice choice(int index) {
        return choices.get(index);
    }
}
