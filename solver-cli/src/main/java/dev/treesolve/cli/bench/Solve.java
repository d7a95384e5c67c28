package dev.treesolve.cli.bench;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.game.Chance;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Colouring;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Result;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.TranspositionTable;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A solve whose untimed part is done. Several threads may run it at once. */
interface Solve {
    /** What a solve found, and what that took. Its nodes are those that were coloured, so a search has none. */
    record Work(List<Value> values, long leavesRead, long nodes) {}

    Work run(Solver solver, Options options);

    /** For retrograde analysis, this stores any tree without chance, and makes room for the colours of so many runs at once. */
    static Solve of(Subject subject, int atOnce, Solver preparer, Options preparing) {
        if (preparing.algorithm().orElseThrow() != Algorithm.RETROGRADE || subject.treeOrGame() instanceof Chance) {
            return (solver, options) -> search(subject, solver, options);
        }
        Tree stored = preparer.storage(preparing).store(subject.tree(preparer, preparing));
        TreeInfo size = preparer.storage(preparing).measure(stored);
        Queue<Colouring> free = new ConcurrentLinkedQueue<>();
        while (free.size() < atOnce) {
            free.add(preparer.colour(stored, preparing));
        }
        return (solver, options) -> {
            Colouring colouring = free.remove();
            solver.storage(options).recolour(colouring);
            Value value = colouring.root().value();
            free.add(colouring);
            return new Work(List.of(value), size.leaves(), size.nodes());
        };
    }

    /** Solves a list as {@code solve --positions} does. Each run starts with an empty table, and the timeout is for all of it. */
    static Solve ofPositions(List<Subject> positions) {
        Game<?, ?> game = ((Subject.OfGame<?, ?>) positions.get(0)).game();
        return (solver, options) -> {
            Options shared = options.withTable(new TranspositionTable(game));
            Deadline deadline = new Deadline(options.timeout().orElse(null));
            List<Work> results = new ArrayList<>();
            solver.solveEach(
                    positions.iterator(),
                    Options.DEFAULTS,
                    (position, untimed) -> search(position, solver, deadline.limit(shared)),
                    results::add);
            return sum(results);
        };
    }

    static Work sum(List<Work> results) {
        return new Work(
                results.stream().flatMap(result -> result.values.stream()).toList(),
                results.stream().mapToLong(Work::leavesRead).sum(),
                results.stream().mapToLong(Work::nodes).sum());
    }

    private static Work search(Subject subject, Solver solver, Options options) {
        Result<?> result = subject.solve(solver, options);
        return new Work(List.of(result.value()), result.effort().leavesRead(), 0);
    }
}
