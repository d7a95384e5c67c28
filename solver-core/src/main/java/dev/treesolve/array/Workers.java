package dev.treesolve.array;

import java.util.function.DoubleSupplier;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * Whoever runs a long job's loops. This module has no threads, so a solver lends its own through here.
 *
 * <p>Threading: one thread drives the job; the loops' bodies may call {@link #advance} and {@link #checkRunning}.
 */
public interface Workers {
    /** Runs everything on the calling thread, and never stops early. */
    Workers CALLER = new Workers() {
        @Override
        public int threads() {
            return 1;
        }

        @Override
        public void forEach(long count, Supplier<LongConsumer> bodies) {
            LongConsumer body = bodies.get();
            for (long item = 0; item < count; item++) {
                body.accept(item);
            }
        }

        @Override
        public void begin(String stage, double work) {}

        @Override
        public void advance(long work) {}

        @Override
        public void checkRunning() {}
    };

    int threads();

    /**
     * Runs a body once for each item from 0 to {@code count - 1}, and returns when all are done and their writes are
     * visible. Each thread takes a body of its own, which can therefore keep scratch space.
     */
    void forEach(long count, Supplier<LongConsumer> bodies);

    /** Starts a stage of about {@code work} units. */
    void begin(String stage, double work);

    /** Starts a stage that has its own idea of how far it has come. Any thread may ask that. */
    default void begin(String stage, DoubleSupplier fraction) {}

    /** Reports finished work, and throws if the job was stopped. Call it about every 100 microseconds. */
    void advance(long work);

    /** Throws if the job was stopped. Cheap enough to call before every leaf. */
    void checkRunning();
}
