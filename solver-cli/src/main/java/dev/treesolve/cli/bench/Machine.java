package dev.treesolve.cli.bench;

import dev.treesolve.cli.report.Units;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a benchmark ran on. */
final class Machine {
    private static final List<MemoryPoolMXBean> HEAP = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .toList();

    /** The JVM's options that bear on speed and hold no free text. Rows get published, and any other may hold a secret. */
    private static final Pattern TUNING = Pattern.compile(
            "-XX:[-+]\\w+|-X(X:\\w+=|m[nsx]|ss)[\\d.]+[kKmMgGtT]?|-X(int|comp|batch)|-ea|--add-modules=jdk\\.incubator\\.vector");

    private static final String MODEL = model();

    private Machine() {}

    static String jvm() {
        return System.getProperty("java.vm.name") + " " + Runtime.version();
    }

    static List<String> flags() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(TUNING.asMatchPredicate())
                .toList();
    }

    static String cpu() {
        return MODEL + " (" + Units.count(Runtime.getRuntime().availableProcessors(), "core", "cores") + ")";
    }

    static void resetPeakHeap() {
        HEAP.forEach(MemoryPoolMXBean::resetPeakUsage);
    }

    /** Returns the most heap in use since the last reset, garbage included. */
    static long peakHeap() {
        return HEAP.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum();
    }

    private static String model() {
        String architecture = System.getProperty("os.arch");
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(architecture);
        } catch (IOException | UncheckedIOException notLinux) {
            return architecture;
        }
    }
}
