package dev.treesolve.task.job;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that wait for a thread. Up to half of the time goes to young jobs, the least served first, so a small job
 * passes any number of huge ones. The rest goes to the task that has waited longest, so none starves.
 *
 * <p>Threading: thread-safe.
 */
final class TurnQueue {
    /** A job is young until it has had the time of so many turns. */
    private static final int YOUNG_TURNS = 20;

    /** A waiting task, with the whole turns that its job had had when it arrived. */
    static final class Entry {
        final Task task;
        private final long arrival;
        private final long turnsHad;
        private boolean wasPreferred;

        private Entry(Task task, long arrival) {
            this.task = task;
            this.arrival = arrival;
            this.turnsHad = task.job.servedNanos / Job.TURN_NANOS;
        }
    }

    private final NavigableSet<Entry> all = new TreeSet<>(Comparator.comparingLong(entry -> entry.arrival));

    /** Of jobs that are equally served the newest is first, or a burst of huge ones would each get a turn before it. */
    private final NavigableSet<Entry> young = new TreeSet<>(TurnQueue::compareYoung);

    /** Workers read this after every slice, so it needs no lock. */
    volatile int size;

    private long arrivals;

    /** How much more time went to preferred turns than to the others, lately. */
    private long preferredLead;

    synchronized void add(Task task) {
        Entry entry = new Entry(task, arrivals++);
        all.add(entry);
        size = all.size();
        task.job.waitingTasks.incrementAndGet();
        if (entry.turnsHad < YOUNG_TURNS) {
            young.add(entry);
        }
    }

    synchronized @Nullable Entry poll() {
        if (all.isEmpty()) {
            return null;
        }
        boolean prefersYoung = preferredLead <= 0 && !young.isEmpty();
        Entry entry = prefersYoung ? young.first() : all.first();
        entry.wasPreferred = prefersYoung;
        all.remove(entry);
        size = all.size();
        young.remove(entry);
        entry.task.job.waitingTasks.decrementAndGet();
        return entry;
    }

    /** Accounts for a turn that has ended. */
    synchronized void charge(Entry entry, long nanos) {
        entry.task.job.servedNanos += nanos;
        long lead = preferredLead + (entry.wasPreferred ? nanos : -nanos);
        preferredLead = Math.max(-Job.TURN_NANOS, Math.min(Job.TURN_NANOS, lead));
    }

    private static int compareYoung(Entry one, Entry other) {
        if (one.turnsHad != other.turnsHad) {
            return Long.compare(one.turnsHad, other.turnsHad);
        }
        int newestFirst = Long.compare(other.task.job.number, one.task.job.number);
        return newestFirst != 0 ? newestFirst : Long.compare(one.arrival, other.arrival);
    }
}
