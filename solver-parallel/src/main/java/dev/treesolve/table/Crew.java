package dev.treesolve.table;

import dev.treesolve.packed.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * Runs a table's many short loops, lending each task scratch space that lasts from one loop to the next.
 *
 * <p>Threading: for the thread that drives the job.
 *
 * @param <H> one task's scratch space
 */
final class Crew<H> {
    /** So few positions are sooner done than handed over. */
    private static final int FEW = 32;

    final List<H> hands = new ArrayList<>();

    private final Workers workers;
    private final Supplier<H> newHand;

    Crew(Workers workers, Supplier<H> newHand) {
        this.workers = workers;
        this.newHand = newHand;
    }

    /** Runs a job for each item. {@code positions} says how much work that is in all. */
    void forEach(int items, long positions, ObjIntConsumer<H> job) {
        int tasks = positions <= FEW ? 1 : Math.max(1, Math.min(items, workers.threads()));
        while (hands.size() < tasks) {
            hands.add(newHand.get());
        }
        if (positions <= FEW) {
            workers.advance(0);
            for (int item = 0; item < items; item++) {
                job.accept(hands.get(0), item);
            }
            return;
        }
        AtomicInteger lent = new AtomicInteger();
        workers.forEach(items, () -> {
            H hand = hands.get(lent.getAndIncrement());
            return item -> job.accept(hand, (int) item);
        });
    }
}
