package dev.treesolve.cli.command;

import dev.treesolve.cli.input.Subject;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.general.GeneralGame;
import dev.treesolve.solver.CheckpointInfo;
import dev.treesolve.solver.Storage;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "info", description = "Show a tree's size and shape, or what a checkpoint has proven.")
final class InfoCommand extends SourceCommand {
    @Option(names = "--check", description = "Also read every checksum of a .gtree file.")
    private boolean check;

    @Override
    int run() throws IOException {
        Optional<CheckpointInfo> saved =
                new File(source).isFile() ? CheckpointInfo.of(Path.of(source)) : Optional.empty();
        if (saved.isPresent()) {
            return print(saved.get());
        }
        Subject subject = inputs().subject(source);
        GeneralGame game = subject.general().orElse(null);
        if (game != null) {
            return print(game.measure(), "payoffs", "payoffs for " + Units.count(game.players(), "player", "players"));
        }
        Tree tree = tree(subject);
        Storage storage = solver.storage(shown());
        if (check) {
            storage.check(tree);
        }
        TreeInfo info = storage.measure(tree);
        return switch (tree.scale().kind()) {
            case WIN_LOSS -> print(info, "winloss", "wins and losses");
            case WIN_DRAW_LOSS -> print(info, "wdl", "wins, draws and losses");
            case SCORE -> print(info, "score", "scores");
        };
    }

    private int print(CheckpointInfo saved) throws IOException {
        String kind = saved.boundsAreRanks() ? "Rank" : "Bound";
        String bounds = Units.bounds(saved.lowerBound(), saved.upperBound());
        return print(new Report()
                .put("checkpointVersion", saved.version(), "Checkpoint", version -> "version " + version)
                .put("belongsTo", saved.belongsTo(), "Belongs to", name -> name)
                .put("algorithm", saved.algorithm().toString(), "Method", name -> name + ", seed " + saved.seed())
                .put("seed", saved.seed())
                .put("lower" + kind, saved.lowerBound())
                .put("upper" + kind, saved.upperBound())
                .show("Proven", () -> bounds + (saved.boundsAreRanks() ? ", as ranks: resume it to see values" : "")));
    }

    /** A general game is not packed, and has no stored size. */
    private int print(TreeInfo info, String leafKind, String leafWords) throws IOException {
        boolean isPacked = info.storedBytes() > 0;
        String range = info.maxBranching() > info.minBranching()
                ? String.format(Locale.ROOT, " to %d, mean %.2f", info.maxBranching(), info.meanBranching())
                : "";
        return print(new Report()
                .put("nodes", info.nodes(), "Nodes", Units::count)
                .put("leaves", info.leaves(), "Leaves", leaves -> Units.count(leaves) + " (" + leafWords + ")")
                .put("leafKind", leafKind)
                .put("depth", info.depth(), "Depth", Units::count)
                .put("branching", info.meanBranching())
                .put("minBranching", info.minBranching(), "Branching", least -> least + range)
                .put("maxBranching", info.maxBranching())
                .put("storedBytes", isPacked ? info.storedBytes() : null)
                .put(
                        "bitsPerNode",
                        isPacked ? info.bitsPerNode() : null,
                        "Packed",
                        bits -> String.format(
                                Locale.ROOT, "%s, %.2f bits a node", Units.bytes(info.storedBytes()), bits))
                .show("Checked", () -> check ? "no damage found" : ""));
    }
}
