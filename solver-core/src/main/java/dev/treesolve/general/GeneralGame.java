package dev.treesolve.general;

import dev.treesolve.induction.Evaluator;
import dev.treesolve.induction.GeneralRules;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import dev.treesolve.tree.Value;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A game of perfect information that is more than a {@link Tree}: it may have chance, any number of players, and any
 * payoffs. Each node is the game that starts there. Games are small next to trees, so these are plain objects.
 *
 * <p>Threading: immutable.
 */
public final class GeneralGame {
    /**
     * What backward induction finds.
     *
     * @param payoffs what each player can expect
     * @param bestMove the first of the mover's best moves, from 0. An end has none, and nor has chance
     * @param outcome who expects more, if the game has two players and a constant sum
     */
    public record Solution(List<Value> payoffs, OptionalInt bestMove, Optional<Outcome> outcome) {}

    private final String label;
    private final int player;
    private final List<GeneralGame> moves;
    private final List<Value> numbers;
    private final int players;
    private final @Nullable Value payoffSum;

    private GeneralGame(String label, int player, List<GeneralGame> moves, List<Value> numbers) {
        this.label = Objects.requireNonNull(label, "label");
        this.player = player;
        this.moves = List.copyOf(moves);
        this.numbers = List.copyOf(numbers);
        this.players = moves.isEmpty() ? numbers.size() : moves.get(0).players;
        Value sum = moves.isEmpty() ? (players == 2 ? sum(numbers) : null) : moves.get(0).payoffSum;
        for (GeneralGame move : moves) {
            require(move.players == players, "all ends must have the same number of payoffs");
            sum = Objects.equals(sum, move.payoffSum) ? sum : null;
        }
        this.payoffSum = sum;
    }

    /** Returns a finished game, with a finite payoff for each player. Any label may be empty. */
    public static GeneralGame end(String label, List<Value> payoffs) {
        require(!payoffs.isEmpty() && payoffs.stream().allMatch(Value::isFinite), "each player needs a finite payoff");
        return new GeneralGame(label, 0, List.of(), payoffs);
    }

    /** Returns a game in which a player, counted from 1, chooses how it goes on. */
    public static GeneralGame decision(String label, int player, List<GeneralGame> moves) {
        require(!moves.isEmpty(), "a decision needs a move");
        require(player >= 1 && player <= moves.get(0).players, "the player must be one of those that have payoffs");
        return new GeneralGame(label, player, moves, List.of());
    }

    /** Returns a game in which chance chooses how it goes on, with probabilities that add up to exactly 1. */
    public static GeneralGame chance(String label, List<Value> probabilities, List<GeneralGame> moves) {
        require(probabilities.size() == moves.size(), "each move needs a probability");
        require(
                probabilities.stream()
                                .allMatch(chance ->
                                        chance.isFinite() && chance.numerator().signum() >= 0)
                        && sum(probabilities).equals(Value.of(1)),
                "probabilities must not be negative, and must add up to 1");
        return new GeneralGame(label, 0, moves, probabilities);
    }

    /**
     * Solves the game by backward induction, in exact fractions, on the calling thread.
     *
     * @throws InvalidInputException if chance is nested so deeply that the fractions run to millions of digits
     */
    public Solution solve() {
        Evaluator<GeneralGame, GeneralGame> evaluator = new GeneralRules<>(
                        GeneralGame::moves, GeneralGame::player, GeneralGame::probabilities, GeneralGame::payoffs)
                .evaluator(this);
        Evaluator<GeneralGame, GeneralGame>.Worker worker = evaluator.start();
        while (worker.step()) {
            // A lone worker does it all.
        }
        OptionalInt bestMove =
                evaluator.line().stream().mapToInt(Evaluator.Valued::index).findFirst();
        return new Solution(evaluator.payoffs(), bestMove, outcomeOf(evaluator.payoffs()));
    }

    /** Returns the game as a solver takes it, to use all its threads, to draw it or to write it. */
    public GeneralTree asTree() {
        return new GeneralTree(this, "found a general game");
    }

    /** Returns what the payoffs add up to at every end, if the game has two players and a constant sum. */
    public Optional<Value> payoffSum() {
        return Optional.ofNullable(payoffSum);
    }

    /** Returns who is ahead with these payoffs, if the game has a {@link #payoffSum}. */
    public Optional<Outcome> outcomeOf(List<Value> payoffs) {
        return payoffSum().map(sum -> Outcome.of(payoffs.get(0).compareTo(payoffs.get(1))));
    }

    /**
     * Returns the game's size and shape as a tree, in which a shared node counts once for each path to it. It is not
     * packed, so it has no stored size.
     *
     * @throws TooLargeException if that tree has 2^63 nodes or more
     */
    public TreeInfo measure() {
        long nodes = 1;
        long leaves = 0;
        long depth = -1;
        IntSummaryStatistics branching = new IntSummaryStatistics();
        for (Map<GeneralGame, Long> paths = Map.of(this, 1L); !paths.isEmpty(); depth++) {
            Map<GeneralGame, Long> below = new HashMap<>();
            for (Map.Entry<GeneralGame, Long> reached : paths.entrySet()) {
                List<GeneralGame> moves = reached.getKey().moves;
                if (moves.isEmpty()) {
                    leaves += reached.getValue();
                } else {
                    branching.accept(moves.size());
                }
                for (GeneralGame next : moves) {
                    below.merge(next, reached.getValue(), Long::sum);
                    nodes += reached.getValue();
                    if (nodes < 0) {
                        throw new TooLargeException("with its shared nodes spelled out, this game has over 2^63 nodes");
                    }
                }
            }
            paths = below;
        }
        int least = depth == 0 ? 0 : branching.getMin();
        return new TreeInfo(nodes, leaves, depth, least, Math.max(0, branching.getMax()), 0);
    }

    /** Returns the name of the move that leads here, or at the root its own. It may be empty. */
    public String label() {
        return label;
    }

    /** Returns the number of players. */
    public int players() {
        return players;
    }

    /** Returns who moves, from 1, unless chance does or the game is over. */
    public OptionalInt player() {
        return player == 0 ? OptionalInt.empty() : OptionalInt.of(player);
    }

    /** Returns the game after each move, or none at an end. */
    public List<GeneralGame> moves() {
        return moves;
    }

    /** Returns each move's probability if chance moves, and otherwise none. */
    public List<Value> probabilities() {
        return moves.isEmpty() ? List.of() : numbers;
    }

    /** Returns each player's payoff at an end, and otherwise none. */
    public List<Value> payoffs() {
        return moves.isEmpty() ? numbers : List.of();
    }

    private static Value sum(List<Value> values) {
        return values.stream().reduce(Value::plus).orElse(Value.of(0));
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }
}
