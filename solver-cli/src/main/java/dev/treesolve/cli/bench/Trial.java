package dev.treesolve.cli.bench;

import dev.treesolve.cli.input.Deadline;
import dev.treesolve.cli.input.Subject;
import dev.treesolve.game.Game;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Colouring;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.solver.TranspositionTable;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import dev.treesolve.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One algorithm on one workload, ready to be timed. */
interface Trial {
    /** What a run found: one value, or one for each position. */
    record Result(List<Value> values, long leavesRead) {}

    /** Solves once. Different clients may do so at the same time. */
    Result run(Solver solver, int client, Options options);

    /** Returns the nodes that a run colours, or 0 for a search. */
    default long nodes() {
        return 0;
    }

    /** Does the untimed part: for retrograde, storing the tree and making room for each client's colours. */
    static Trial prepare(Workload workload, Algorithm algorithm, int clients, Solver solver, Options options) {
        Workload.Positions positions = workload.positions();
        if (positions != null) {
            return new Listed((Game<?, ?>) workload.subject().treeOrGame(), positions.all());
        }
        if (algorithm != Algorithm.RETROGRADE) {
            return new Searching(workload.subject());
        }
        Tree stored = solver.storage(options).store(workload.subject().tree(solver, options));
        return new Recolouring(
                solver.storage(options).measure(stored),
                Stream.generate(() -> solver.colour(stored, options))
                        .limit(clients)
                        .toList());
    }

    record Searching(Subject subject) implements Trial {
        @Override
        public Result run(Solver solver, int client, Options options) {
            var answer = subject.solve(solver, options);
            return new Result(List.of(answer.value()), answer.effort().leavesRead());
        }
    }

    /** Solves a list as {@code solve --positions} does. Each run starts with an empty table, and the timeout is for all of it. */
    record Listed(Game<?, ?> game, List<Subject> positions) implements Trial {
        @Override
        public Result run(Solver solver, int client, Options options) {
            Options shared = options.withTable(new TranspositionTable(game));
            Deadline deadline = new Deadline(options.timeout().orElse(null));
            List<Result> results = new ArrayList<>();
            solver.solveEach(
                    positions.iterator(),
                    Options.DEFAULTS,
                    (position, untimed) -> new Searching(position).run(solver, client, deadline.limit(shared)),
                    results::add);
            return new Result(
                    results.stream().flatMap(result -> result.values.stream()).toList(),
                    results.stream().mapToLong(Result::leavesRead).sum());
        }
    }

    record Recolouring(TreeInfo info, List<Colouring> colourings) implements Trial {
        @Override
        public Result run(Solver solver, int client, Options options) {
            solver.storage(Options.DEFAULTS).recolour(colourings.get(client));
            return new Result(List.of(colourings.get(client).root().value()), info.leaves());
        }

        @Override
        public long nodes() {
            return info.nodes();
        }
    }
}
