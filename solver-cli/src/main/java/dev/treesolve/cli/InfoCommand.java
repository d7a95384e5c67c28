package dev.treesolve.cli;

import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Scale;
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
        Tree tree;
        TreeInfo info;
        try (Solver solver = program.solver();
                ProgressDisplay progress = program.progress()) {
            tree = program.open(source);
            if (check) {
                solver.check(tree, progress.options());
            }
            info = solver.measure(tree, progress.options());
        }
        if (program.json) {
            printJson(info, tree.scale());
        } else {
            printPlain(info, tree.scale());
        }
        return ExitStatus.DONE;
    }

    private void printJson(TreeInfo info, Scale scale) {
        String leafKind = switch (scale.kind()) {
            case WIN_LOSS -> "winloss";
            case WIN_DRAW_LOSS -> "wdl";
            case SCORE -> "score";
        };
        new JsonObject()
                .put("nodes", info.nodes())
                .put("leaves", info.leaves())
                .put("leafKind", leafKind)
                .put("depth", info.depth())
                .put("branching", info.meanBranching())
                .put("minBranching", info.minBranching())
                .put("maxBranching", info.maxBranching())
                .put("storedBytes", info.storedBytes())
                .put("bitsPerNode", info.bitsPerNode())
                .print(program.out);
    }

    private void printPlain(TreeInfo info, Scale scale) {
        String leafKind = switch (scale.kind()) {
            case WIN_LOSS -> "wins and losses";
            case WIN_DRAW_LOSS -> "wins, draws and losses";
            case SCORE -> "scores";
        };
        PrintWriter out = program.out;
        out.println("Nodes:      " + Units.count(info.nodes()));
        out.println("Leaves:     " + Units.count(info.leaves()) + " (" + leafKind + ")");
        out.println("Depth:      " + Units.count(info.depth()));
        out.print("Branching:  " + info.minBranching());
        if (info.maxBranching() > info.minBranching()) {
            out.printf(Locale.ROOT, " to %d, mean %.2f", info.maxBranching(), info.meanBranching());
        }
        out.printf(
                Locale.ROOT,
                "%nPacked:     %s, %.2f bits a node%n",
                Units.bytes(info.storedBytes()),
                info.bitsPerNode());
        if (check) {
            out.println("Checked:    no damage found");
        }
    }
}
