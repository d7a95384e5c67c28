package dev.treesolve.cli.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;

/**
 * The processor time that this process has used since the clock was made. The process's own count moves in ticks, which are
 * longer than many solves. The threads' counts are exact, but leave out the collector and threads that have ended. The
 * truth is at least the larger of the two.
 */
final class CpuClock {
    private static final long TICK_NANOS = 10_000_000;
    private static final long NANOS_TO_PROBE = 100_000_000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final long processStart = processNanos();
    private final Map<Long, Long> threadStarts = threadNanos();

    double seconds() {
        long threads = threadNanos().entrySet().stream()
                .mapToLong(thread -> Math.max(0, thread.getValue() - threadStarts.getOrDefault(thread.getKey(), 0L)))
                .sum();
        return Math.max(threads, processNanos() - processStart - TICK_NANOS) / 1e9;
    }

    /** Returns the share of a core that a thread which never waits gets now: near 1, unless the machine is busy. */
    static double shareOfACore() {
        long start = System.nanoTime();
        long cpuStart = THREADS.getCurrentThreadCpuTime();
        while (System.nanoTime() - start < NANOS_TO_PROBE) {
            Thread.onSpinWait();
        }
        return Math.min(
                1, (double) (THREADS.getCurrentThreadCpuTime() - cpuStart) / (double) (System.nanoTime() - start));
    }

    private static long processNanos() {
        return ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getProcessCpuTime();
    }

    private static Map<Long, Long> threadNanos() {
        Map<Long, Long> nanos = new HashMap<>();
        for (long id : THREADS.getAllThreadIds()) {
            nanos.put(id, THREADS.getThreadCpuTime(id));
        }
        return nanos;
    }
}
