package dev.treesolve.cli.answer;

import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.Escapes;
import dev.treesolve.cli.report.MappedList;
import dev.treesolve.cli.report.Report;
import dev.treesolve.cli.report.Units;
import dev.treesolve.solver.Step;
import java.util.Optional;
import java.util.function.Consumer;

/** Prints a line for each step of a search, and counts them. */
public final class StepPrinter implements Consumer<Step> {
    private final Console console;
    private long nodesVisited;
    private long cutoffs;

    public StepPrinter(Console console) {
        this.console = console;
    }

    @Override
    public void accept(Step step) {
        nodesVisited += step.kind() == Step.Kind.ENTER || step.kind() == Step.Kind.LEAF ? 1 : 0;
        cutoffs += step.kind() == Step.Kind.CUT ? 1 : 0;
        console.printAnswer(
                console.json ? json(step) : "  ".repeat(step.path().size()) + Escapes.line(step.toString()));
        if (console.out.checkError()) {
            throw new Console.NobodyReads();
        }
    }

    public void addCounts(Report report) {
        report.put("nodesVisited", nodesVisited, "Visited", nodes -> Units.count(nodes, "node", "nodes"))
                .put("cutoffs", cutoffs, "Cutoffs", Units::count);
    }

    private static String json(Step step) {
        return new Report()
                .put("step", step.kind())
                .put("path", MappedList.of(step.path(), move -> move + 1))
                .put("label", Optional.ofNullable(step.label()))
                .put("alpha", step.alpha())
                .put("beta", step.beta())
                .put("value", Optional.ofNullable(step.value()))
                .put("bound", Optional.ofNullable(step.bound()))
                .toJson();
    }
}
