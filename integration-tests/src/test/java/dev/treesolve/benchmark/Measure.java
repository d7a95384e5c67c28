package dev.treesolve.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.management.OperatingSystemMXBean;
import dev.treesolve.program.Program;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** Runs the engine and its yardsticks, each in a process of its own. */
final class Measure {
    private static final List<String> ENGINE_FLAGS = new ArrayList<>();

    interface Job {
        void run() throws IOException, InterruptedException;
    }

    private Measure() {}

    static void compileBaseline() throws IOException, InterruptedException {
        for (String name : List.of("baseline", "wide")) {
            run(new ProcessBuilder(words("cc -O3 -march=native -pthread src/test/c/" + name + ".c -o target/" + name)));
        }
    }

    static JsonNode baseline(String arguments) throws IOException, InterruptedException {
        return yardstick("baseline " + arguments);
    }

    static JsonNode yardstick(String command) throws IOException, InterruptedException {
        return run(new ProcessBuilder(words("target/" + command))).json();
    }

    static List<JsonNode> treesolve(String javaOptions, String arguments) throws IOException, InterruptedException {
        ProcessBuilder launcher = new ProcessBuilder(words("../treesolve --json " + arguments));
        launcher.environment().put("JAVA_HOME", System.getProperty("java.home"));
        launcher.environment().put("JAVA_OPTS", javaOptions);
        return run(launcher).rows();
    }

    static List<JsonNode> bench(String arguments) throws IOException, InterruptedException {
        return treesolve("", "bench " + arguments + " --seed 1");
    }

    /** Returns the time of a whole process, start-up included. */
    static double processSeconds(String javaOptions, String arguments) throws IOException, InterruptedException {
        return seconds(() -> treesolve(javaOptions, arguments));
    }

    static double seconds(Job job) throws IOException, InterruptedException {
        long start = System.nanoTime();
        job.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Runs one of our own main classes, which prints JSON, with the launcher's flags and with vectors. */
    static List<JsonNode> java(Class<?> main, String arguments, String... flags)
            throws IOException, InterruptedException {
        if (ENGINE_FLAGS.isEmpty()) {
            bench("hard:depth=1 --warmup 0").get(0).get("flags").forEach(flag -> ENGINE_FLAGS.add(flag.asText()));
            ENGINE_FLAGS.removeIf(flag -> flag.contains("SharedArchiveFile"));
            ENGINE_FLAGS.add("--add-modules=jdk.incubator.vector");
        }
        List<String> command = new ArrayList<>(List.of(Program.JAVA));
        command.addAll(ENGINE_FLAGS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(flags));
        command.add(main.getName());
        command.addAll(words(arguments));
        return run(new ProcessBuilder(command)).rows();
    }

    static long processCpuNanos() {
        return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
    }

    static double number(JsonNode row, String key) {
        return row.required(key).asDouble();
    }

    static void heading() {
        print("%-64s %10s %10s %8s", "work and yardstick", "ours", "yardstick", "ratio");
    }

    static void row(String work, double ours, double yardstick) {
        print("%-64s %10.3g %10.3g %7.2fx", work, ours, yardstick, ours / yardstick);
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    private static List<String> words(String line) {
        return List.of(line.split(" ", -1));
    }

    static Program.Exit run(ProcessBuilder builder) throws IOException, InterruptedException {
        Program.Exit exit = new Program(builder).finish();
        if (exit.status() != 0) {
            throw new IOException(builder.command() + " failed: " + exit.err());
        }
        return exit;
    }

    /** Prints the medians of two timings, which take turns, and returns their ratio. */
    static double compare(String work, int rounds, Callable<Double> ours, Callable<Double> yardstick) throws Exception {
        double[][] seconds = new double[2][rounds];
        for (int round = 0; round < rounds; round++) {
            seconds[0][round] = ours.call();
            seconds[1][round] = yardstick.call();
        }
        Arrays.stream(seconds).forEach(Arrays::sort);
        row(work, seconds[0][rounds / 2], seconds[1][rounds / 2]);
        return seconds[0][rounds / 2] / seconds[1][rounds / 2];
    }
}
