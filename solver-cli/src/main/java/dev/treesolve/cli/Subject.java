package dev.treesolve.cli;

import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.OptionalInt;

/** What a source names, ready to be solved: a tree, or a position in a game. */
interface Subject {
    Answer solve(Solver solver, Options options);

    Particulars particulars(Value value, OptionalInt remoteness);

    Tree tree(Solver solver, Options options);

    Table<?, ?> tabulate(Solver solver, Options options);

    record OfTree(Tree tree) implements Subject {
        @Override
        public Answer solve(Solver solver, Options options) {
            return Answer.of(tree, solver.solve(tree, options));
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

    record OfGame<S, M>(NamedGame<S, M> game) implements Subject {
        @Override
        public Answer solve(Solver solver, Options options) {
            return Answer.of(game, game.start(), solver.solve(game, options));
        }

        @Override
        public Tree tree(Solver solver, Options options) {
            return solver.unfold(game, options);
        }

        @Override
        public Particulars particulars(Value value, OptionalInt remoteness) {
            return new Particulars.OfGame<>(game, game.start(), value, remoteness);
        }

        @Override
        public Table<?, ?> tabulate(Solver solver, Options options) {
            return solver.tabulate(game, options);
        }
    }
}
