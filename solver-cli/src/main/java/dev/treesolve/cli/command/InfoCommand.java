package dev.treesolve.cli.command;

import dev.treesolve.cli.report.ExitStatus;
import dev.treesolve.cli.report.GeneralAnswer;
import dev.treesolve.cli.report.ProgressDisplay;
import dev.treesolve.cli.report.TextTable;
import dev.treesolve.cli.report.Units;
import dev.treesolve.general.GeneralGameException;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "info", description = "Show a tree's size and shape.")
final class InfoCommand extends SourceCommand {
    @Option(names = "--check", description = "Also read every checksum of a .gtree file.")
    private boolean check;

    @Override
    public Integer call() throws IOException {
        try (Solver solver = solvers().create();
                ProgressDisplay progress = console().progress()) {
            Tree tree = inputs().tree(source);
            if (check) {
                solver.storage(progress.options()).check(tree);
            }
            TreeInfo info = solver.storage(progress.options()).measure(tree);
            progress.erase();
            switch (tree.scale().kind()) {
                case WIN_LOSS -> print(info, "winloss", "wins and losses");
                case WIN_DRAW_LOSS -> print(info, "wdl", "wins, draws and losses");
                case SCORE -> print(info, "score", "scores");
            }
        } catch (GeneralGameException general) {
            print(
                    GeneralAnswer.measure(general.game()),
                    "payoffs",
                    "payoffs for " + Units.count(general.game().players(), "player", "players"));
        }
        return ExitStatus.DONE;
    }

    /** A general game is not packed, and has no stored size. */
    private void print(TreeInfo info, String leafKind, String leafText) {
        boolean packed = info.storedBytes() > 0;
        console()
                .print(
                        json -> json.put("nodes", info.nodes())
                                .put("leaves", info.leaves())
                                .put("leafKind", leafKind)
                                .put("depth", info.depth())
                                .put("branching", info.meanBranching())
                                .put("minBranching", info.minBranching())
                                .put("maxBranching", info.maxBranching())
                                .put("storedBytes", packed ? info.storedBytes() : null)
                                .put("bitsPerNode", packed ? info.bitsPerNode() : null),
                        out -> printPlain(out, info, leafText));
    }

    private void printPlain(PrintWriter out, TreeInfo info, String leafText) {
        TextTable.printField(out, "Nodes", Units.count(info.nodes()));
        TextTable.printField(out, "Leaves", Units.count(info.leaves()) + " (" + leafText + ")");
        TextTable.printField(out, "Depth", Units.count(info.depth()));
        String range = String.format(Locale.ROOT, " to %d, mean %.2f", info.maxBranching(), info.meanBranching());
        TextTable.printField(
                out, "Branching", info.minBranching() + (info.maxBranching() > info.minBranching() ? range : ""));
        if (info.storedBytes() > 0) {
            TextTable.printField(
                    out,
                    "Packed",
                    String.format(
                            Locale.ROOT, "%s, %.2f bits a node", Units.bytes(info.storedBytes()), info.bitsPerNode()));
        }
        if (check) {
            TextTable.printField(out, "Checked", "no damage found");
        }
    }
}
