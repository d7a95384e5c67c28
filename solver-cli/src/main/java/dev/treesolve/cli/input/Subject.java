package dev.treesolve.cli.input;

import dev.treesolve.cli.report.Answer;
import dev.treesolve.cli.report.DecisionReport;
import dev.treesolve.cli.report.GeneralAnswer;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.MoveName;
import dev.treesolve.cli.report.Particulars;
import dev.treesolve.cli.report.ShownMove;
import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.general.GeneralGameException;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Decision;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.SolveTimeoutException;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What a source names, ready to be solved: a tree, a position in a game, or a game with chance or general payoffs. */
public interface Subject {
    Answer solve(Solver solver, Options options);

    DecisionReport decide(Solver solver, Value atLeast, Options options);

    /** Returns the moves whose values were found before the time for {@link Answer#moves} ran out. */
    default List<ShownMove> finishedMoves(SolveTimeoutException timeout) {
        return MappedList.of(timeout.moves(), ShownMove::of);
    }

    /** Returns the threads that a solve uses. */
    default int threads(Solver solver) {
        return solver.threads();
    }

    /** Returns the {@link Tree} or the {@link Game}. */
    Object treeOrGame();

    /** Names one of the first moves, counted from 0. */
    MoveName move(int index);

    Particulars particulars(Value value, OptionalInt remoteness);

    Tree tree(Solver solver, Options options);

    Table<?, ?> tabulate(Solver solver, Options options);

    record OfTree(Tree tree) implements Subject {
        @Override
        public Answer solve(Solver solver, Options options) {
            return Answer.of(tree, solver.solve(tree, options));
        }

        @Override
        public DecisionReport decide(Solver solver, Value atLeast, Options options) {
            Decision<Integer> decision = solver.isAtLeast(tree, atLeast, options);
            return new DecisionReport(
                    atLeast,
                    decision.holds(),
                    decision.bestMove().map(this::move),
                    decision.effort(),
                    solver.threads());
        }

        @Override
        public Object treeOrGame() {
            return tree;
        }

        @Override
        public MoveName move(int index) {
            return new MoveName(index, tree.label(tree.child(tree.root(), index)));
        }

        @Override
        public Tree tree(Solver solver, Options options) {
            return tree;
        }

        @Override
        public Particulars particulars(Value value, OptionalInt remoteness) {
            return new Particulars.OfTree(tree, value);
        }

        @Override
        public Table<?, ?> tabulate(Solver solver, Options options) {
            return solver.tabulate(tree, options);
        }
    }

    /** A position to solve. A tree or a table is always of the game's start. */
    record OfGame<S, M>(NamedGame<S, M> game, S state) implements Subject {
        static <S, M> OfGame<S, M> atStart(NamedGame<S, M> game) {
            return new OfGame<>(game, game.start());
        }

        /** Reads a position, and throws {@link InvalidInputException} if it is malformed or illegal. */
        public OfGame<S, M> at(String position) {
            return new OfGame<>(game, game.position(position));
        }

        @Override
        public Answer solve(Solver solver, Options options) {
            return Answer.of(game, state, solver.solve(game, state, options));
        }

        @Override
        public DecisionReport decide(Solver solver, Value atLeast, Options options) {
            Decision<M> decision = solver.isAtLeast(game, state, atLeast, options);
            Optional<MoveName> move = decision.bestMove().map(best -> MoveName.of(best, game.moves(state)));
            return new DecisionReport(atLeast, decision.holds(), move, decision.effort(), solver.threads());
        }

        @Override
        public Object treeOrGame() {
            return game;
        }

        @Override
        public MoveName move(int index) {
            return new MoveName(index, String.valueOf(game.moves(state).get(index)));
        }

        @Override
        public List<ShownMove> finishedMoves(SolveTimeoutException timeout) {
            List<M> legal = game.moves(state);
            return MappedList.of(
                    timeout.moves(), move -> ShownMove.of(MoveName.of(move.move(), legal), move, game, state));
        }

        @Override
        public Tree tree(Solver solver, Options options) {
            return solver.storage(options).unfold(game);
        }

        @Override
        public Particulars particulars(Value value, OptionalInt remoteness) {
            return new Particulars.OfGame<>(game, state, value, remoteness);
        }

        @Override
        public Table<?, ?> tabulate(Solver solver, Options options) {
            requireCodec();
            return solver.tabulate(game, options);
        }

        public void requireCodec() {
            if (game.codec().isEmpty()) {
                throw new InvalidInputException("a table needs a game with a codec(), which numbers its positions");
            }
        }
    }

    /** A general game, inside the refusal that is thrown by whatever needs a tree. */
    record OfGeneral(GeneralGameException refusal) implements Subject {
        @Override
        public Answer solve(Solver solver, Options options) {
            Algorithm algorithm = options.algorithm().orElse(Algorithm.AUTO);
            long seed = options.seed().orElse(0);
            try {
                return new Deadline(options.timeout().orElse(null))
                        .await(() -> GeneralAnswer.solve(refusal.game(), algorithm, seed));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** Backward induction finds the value anyway. A lower value need not favour any other player. */
        @Override
        public DecisionReport decide(Solver solver, Value atLeast, Options options) {
            Answer answer = solve(solver, options);
            boolean holds = answer.value().compareTo(atLeast) >= 0;
            int mover = refusal.game().player().orElse(0);
            boolean favoursMover =
                    holds ? mover == 1 : mover == 2 && answer.outcome().isPresent();
            return new DecisionReport(
                    atLeast, holds, answer.bestMove().filter(move -> favoursMover), answer.effort(), 1);
        }

        @Override
        public int threads(Solver solver) {
            return 1;
        }

        @Override
        public Object treeOrGame() {
            throw refusal;
        }

        @Override
        public MoveName move(int index) {
            throw refusal;
        }

        @Override
        public Particulars particulars(Value value, OptionalInt remoteness) {
            throw refusal;
        }

        @Override
        public Tree tree(Solver solver, Options options) {
            throw refusal;
        }

        @Override
        public Table<?, ?> tabulate(Solver solver, Options options) {
            throw refusal;
        }
    }
}
