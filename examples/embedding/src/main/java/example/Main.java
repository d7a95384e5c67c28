package example;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;

/** Solves two trees and a game, and makes a table. It prints "3 1 -10 5478". */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        try (Solver solver = Solver.builder().build()) {
            System.out.printf(
                    "%s %s %s %d%n",
                    solver.solve(Trees.parse("[[3,12,8],[2,4,6]]")).value(),
                    solver.solve(Trees.generate("hard:depth=30")).value(),
                    solver.solve(Games.named("othello:size=4")).value(),
                    solver.tabulate(Games.named("tictactoe"), Options.DEFAULTS)
                            .counts()
                            .positions());
        }
    }
}
