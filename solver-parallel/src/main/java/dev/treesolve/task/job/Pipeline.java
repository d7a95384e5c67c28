package dev.treesolve.task.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Maps items to results on several threads, and hands the results over in the items' order. Each thread takes an item,
 * maps it, and then hands over whatever is ready, so a result never waits for a thread to wake.
 *
 * <p>Threading: one thread calls {@link #run}, once.
 */
public final class Pipeline<T, R> {
    /** How far the threads may run ahead of a slow item. */
    private static final int MAX_WAITING = 4096;

    private final Iterator<T> items;
    private final Function<T, R> mapping;
    private final Consumer<? super R> results;
    private final Semaphore room = new Semaphore(MAX_WAITING);
    private final CompletableFuture<Void> end = new CompletableFuture<>();

    // Guarded by reading.
    private final Object reading = new Object();
    private long taken;
    private boolean exhausted;

    // Guarded by ready. Each step hands over one result, or ends the run.
    private final Map<Long, Runnable> ready = new HashMap<>();
    private long handedOver;

    public Pipeline(Iterator<T> items, Function<T, R> mapping, Consumer<? super R> results) {
        this.items = items;
        this.mapping = mapping;
        this.results = results;
    }

    /**
     * Returns once no more results will come, and interrupts the threads. It does not wait for them, because nothing can
     * wake a read from a silent pipe.
     */
    public void run(int threadCount) {
        List<Thread> threads = new ArrayList<>();
        try {
            while (threads.size() < threadCount) {
                Thread thread = new Thread(this::work, "treesolve-list-" + threads.size());
                thread.setDaemon(true);
                threads.add(thread);
                thread.start();
            }
            end.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the calling thread was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } finally {
            synchronized (ready) {
                end.complete(null);
            }
            threads.forEach(Thread::interrupt);
        }
    }

    private void work() {
        try {
            do {
                room.acquire();
            } while (!end.isDone() && mapNext());
        } catch (Throwable failure) {
            end.completeExceptionally(failure);
        }
    }

    /** Returns whether more items may follow. The end of the items and a failure both take their turn, as results do. */
    private boolean mapNext() {
        long place = -1;
        Runnable step = () -> end.complete(null);
        try {
            T item;
            synchronized (reading) {
                if (exhausted) {
                    return false;
                }
                place = taken++;
                exhausted = true;
                item = items.hasNext() ? Objects.requireNonNull(items.next(), "an item") : null;
                exhausted = item == null;
            }
            if (item != null) {
                R result = mapping.apply(item);
                step = () -> results.accept(result);
            }
        } catch (RuntimeException failure) {
            step = () -> end.completeExceptionally(failure);
        }
        handOver(place, step);
        return true;
    }

    private void handOver(long place, Runnable step) {
        synchronized (ready) {
            ready.put(place, step);
            while (!end.isDone() && ready.containsKey(handedOver)) {
                Objects.requireNonNull(ready.remove(handedOver)).run();
                handedOver++;
                room.release();
            }
        }
    }
}
