package dev.treesolve.cli.input;

import dev.treesolve.cli.report.MoveName;
import dev.treesolve.cli.report.Report;
import dev.treesolve.game.Chance;
import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Result;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a source names: a tree, or a position in a game. */
public sealed interface Subject {
    /** Takes a {@link Tree} or a {@link NamedGame}. */
    static Subject of(Object treeOrGame) {
        return treeOrGame instanceof NamedGame<?, ?> game ? OfGame.atStart(game) : new OfTree((Tree) treeOrGame);
    }

    /** Returns the tree, for which a game is unfolded. */
    Tree tree(Solver solver, Options options);

    /** Returns the {@link Tree} or the {@link Game}. */
    Object treeOrGame();

    /** Returns the general game, if this is the tree of one. */
    default Optional<GeneralGame> general() {
        return treeOrGame() instanceof GeneralTree tree ? Optional.of(tree.game()) : Optional.empty();
    }

    default Result<?> solve(Solver solver, Options options) {
        return solver.solve(tree(solver, options), options);
    }

    default Decision<MoveName> isAtLeast(Solver solver, Value threshold, Options options) {
        return named(solver.isAtLeast(tree(solver, options), threshold, options));
    }

    /** Names one of the first moves, counted from 0. */
    MoveName move(int index);

    /** Returns who moves, or null if chance does. */
    @Nullable
    Player mover();

    boolean hasMargins();

    /** Returns the two players' payoffs at a value, if the source gave them a constant sum. */
    default @Nullable List<Value> payoffsOf(Value value) {
        return null;
    }

    /** Returns the score from the mover's side, in a game that has one. If a win was not timed, it is only a sign. */
    default @Nullable Long score(Value value, OptionalInt remoteness) {
        return null;
    }

    /** Returns the same, unless it is only a sign. */
    default @Nullable Long exactScore(Value value, OptionalInt remoteness) {
        return hasMargins() || value.equals(Value.of(0)) || remoteness.isPresent() ? score(value, remoteness) : null;
    }

    default Decision<MoveName> named(Decision<Integer> decision) {
        return new Decision<>(decision.holds(), decision.bestMove().map(this::move), decision.effort());
    }

    record OfTree(Tree tree) implements Subject {
        @Override
        public Tree tree(Solver solver, Options options) {
            return tree;
        }

        @Override
        public Object treeOrGame() {
            return tree;
        }

        @Override
        public MoveName move(int index) {
            return new MoveName(index, tree.label(tree.child(tree.root(), index)), null);
        }

        @Override
        public Player mover() {
            return tree.mover(tree.root());
        }

        @Override
        public boolean hasMargins() {
            return tree instanceof GeneralTree || tree.scale().kind() == Scale.Kind.SCORE;
        }

        @Override
        public @Nullable List<Value> payoffsOf(Value value) {
            return tree.scale()
                    .payoffSum()
                    .map(sum -> List.of(value, sum.plus(value.negate())))
                    .orElse(null);
        }
    }

    /** A position to solve. A tree or a table is always of the game's start. */
    record OfGame<S, M>(NamedGame<S, M> game, S state) implements Subject {
        private static <S, M> OfGame<S, M> atStart(NamedGame<S, M> game) {
            return new OfGame<>(game, game.start());
        }

        /** Reads a position, and throws {@link InvalidInputException} if it is malformed or illegal. */
        public OfGame<S, M> at(String position) {
            return new OfGame<>(game, game.position(position));
        }

        @Override
        public Tree tree(Solver solver, Options options) {
            return solver.storage(options).unfold(game);
        }

        @Override
        public Object treeOrGame() {
            return game;
        }

        @Override
        public Result<M> solve(Solver solver, Options options) {
            return solver.solve(game, state, options);
        }

        @Override
        public Decision<MoveName> isAtLeast(Solver solver, Value threshold, Options options) {
            Decision<M> decision = solver.isAtLeast(game, state, threshold, options);
            return new Decision<>(
                    decision.holds(),
                    decision.bestMove().map(best -> MoveName.among(game.moves(state), best)),
                    decision.effort());
        }

        @Override
        public MoveName move(int index) {
            return MoveName.of(index, game.moves(state).get(index));
        }

        @Override
        @SuppressWarnings("unchecked") // A game has one type of state.
        public @Nullable Player mover() {
            boolean isChance = game instanceof Chance
                    && !game.moves(state).isEmpty()
                    && !((Chance<S>) game).weights(state).isEmpty();
            return isChance ? null : game.mover(state);
        }

        @Override
        public boolean hasMargins() {
            return game.hasMargins();
        }

        @Override
        public @Nullable Long score(Value value, OptionalInt remoteness) {
            return game instanceof Chance
                    ? null
                    : Report.orNull(game.moverScore(state, value.numerator().longValueExact(), remoteness));
        }

        public void requireCodec() {
            if (!(game instanceof Chance) && game.codec().isEmpty()) {
                throw new InvalidInputException(
                        "a table's file needs a game with a codec(), which numbers its positions");
            }
        }
    }
}
