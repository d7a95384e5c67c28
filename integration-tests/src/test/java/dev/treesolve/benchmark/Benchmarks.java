package dev.treesolve.benchmark;

import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the groups of benchmarks that {@code docs/performance.md} describes. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        for (String group : args[0].split(",", -1)) {
            System.out.printf("%n== %s, on Java %s%n", group, Runtime.version());
            switch (group) {
                case "targets" -> Targets.run();
                case "auto" -> AutoTargets.main();
                case "shapes" -> Shapes.run();
                case "scale" -> Scaling.run();
                case "games" -> GameTargets.run();
                case "peer" -> GameTargets.besideThePeer();
                case "rules" -> FromRules.run();
                case "states" -> PlainStates.main();
                case "large" -> FromRules.runLong();
                case "dice" -> Dice.main();
                case "workers" -> {
                    ManyWorkers.main();
                    Claims.run();
                }
                case "server" -> InAServer.main();
                case "deep" -> DeepSharing.main();
                case "two" -> TwoThreads.main();
                case "questions" -> Questions.run();
                case "proofs" -> GameProofs.main();
                case "deadlines" -> Deadlines.main();
                case "remote" -> RemoteLeaves.main();
                case "known" -> KnownGames.run();
                case "tables" -> Tables.run();
                case "serial" -> SerialShares.run();
                case "readers" -> Readers.run();
                case "streams" -> Streams.main();
                case "gate" -> Gate.main();
                case "stress" -> StressRun.run();
                case "spark" -> OnSpark.compare();
                case "cluster" -> OnSpark.tryCluster();
                case "own" -> OnSpark.tryOwnClasses();
                case "kernels" ->
                    new Runner(new OptionsBuilder()
                                    .include(Kernels.class.getName())
                                    .build())
                            .run();
                default -> {
                    System.err.println("Unknown group '" + group + "': docs/performance.md lists the groups.");
                    System.exit(2);
                }
            }
        }
    }
}
