package dev.treesolve;

import dev.treesolve.array.Workers;
import dev.treesolve.game.Game;
import dev.treesolve.game.GameException;
import dev.treesolve.game.NamedGame;
import dev.treesolve.games.BuiltInGames;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.io.Sources;
import dev.treesolve.io.efg.GeneralGames;
import dev.treesolve.rules.AndOrGame;
import dev.treesolve.rules.GameCheck;
import dev.treesolve.rules.NotatedGame;
import dev.treesolve.rules.Trail;
import dev.treesolve.rules.Unfolder;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Gives the built-in games, and adapts, unfolds and checks your own.
 *
 * <p>Threading: thread-safe, and so is every game returned.
 */
public final class Games {
    private Games() {}

    /**
     * Returns the built-in game of a spec such as {@code connect4:width=6,height=5}.
     *
     * @throws InvalidInputException if the spec is not a game's
     */
    public static NamedGame<?, ?> named(String spec) {
        return BuiltInGames.create(spec);
    }

    /** Returns the game that a source names, unless it names a file or a generator, which {@link TreeReader#open} takes. */
    public static Optional<NamedGame<?, ?>> open(String source) {
        return Sources.namesGame(source) ? Optional.of(named(source)) : Optional.empty();
    }

    /**
     * Returns your game from a later start, with its positions written as the names of moves, such as {@code a1/b2}.
     *
     * @param moves those that lead to the new start, or ""
     * @param version all that the rules were made from, which their table keeps; or "" if that is not known
     * @throws InvalidInputException if a move is illegal
     */
    public static <S, M> NamedGame<S, M> after(Game<S, M> game, String moves, String version) {
        return NotatedGame.after(game, moves, version);
    }

    /**
     * Returns an AND/OR structure as a game whose value is 1 if the root is true, and -1 if not. Its moves are children.
     * Leaves may be slow: they are tested in parallel, and none is started once it is known to be needless.
     *
     * @param children a node's children, always in the same order, or none at a leaf
     * @param isAnd whether an inner node needs all its children to be true, and not just one
     * @param isTrue the value of a leaf
     */
    public static <N> Game<N, N> andOr(
            N root,
            Function<? super N, ? extends List<N>> children,
            Predicate<? super N> isAnd,
            Predicate<? super N> isTrue) {
        return new AndOrGame<>(root, children, isAnd, isTrue, null);
    }

    /**
     * Does the same for a structure that shares nodes, each of which is then solved about once. A solve
     * tests a shared leaf only once, as long as it meets no more than 65,536 leaves.
     *
     * @param key something immutable that only nodes of the same truth have in common, such as the node itself
     */
    public static <N> Game<N, N> andOr(
            N root,
            Function<? super N, ? extends List<N>> children,
            Predicate<? super N> isAnd,
            Predicate<? super N> isTrue,
            Function<? super N, ?> key) {
        return new AndOrGame<>(root, children, isAnd, isTrue, key);
    }

    /**
     * Reads any game of perfect information from a file of any format.
     *
     * @throws InvalidInputException if the file is malformed, or its game has imperfect information
     */
    public static GeneralGame readGeneral(Path file) throws IOException {
        return GeneralGames.of(Trees.read(file));
    }

    /**
     * Returns every line of play as a stored tree, for pictures, proofs and colourings. Its moves are in the game's
     * order, and labelled with their names.
     *
     * @throws TooLargeException if the tree cannot fit in the heap
     * @throws GameException if the game throws or loops
     */
    public static <S, M> Tree unfold(Game<S, M> game) {
        return Unfolder.unfold(game, Trail.guard(List.of(), game::start), Workers.CALLER);
    }

    /**
     * Plays random games, and throws at the first sign of a mutated state or an unstable list of moves. Near the end of
     * each game it also finds true values, which expose keys that conflate positions, wrong bounds, a best move left out,
     * and a cursor that strays from the rules. Call it in your tests; a hundred games take about a second.
     *
     * @throws GameException that names the fault and the moves that lead to it
     */
    public static <S, M> void check(Game<S, M> game, int games, long seed) {
        if (games < 1) {
            throw new IllegalArgumentException("games must be at least 1, not " + games);
        }
        GameCheck<S, M> check = new GameCheck<>(game, seed);
        for (int played = 0; played < games; played++) {
            check.playOneGame();
        }
    }
}
