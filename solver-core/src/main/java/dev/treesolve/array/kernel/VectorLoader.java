package dev.treesolve.array.kernel;

import java.lang.reflect.Constructor;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Loads the vector kernels, once the JVM has done enough work to repay that. Loading and compiling them takes about
 * a second, which a short solve must not pay.
 *
 * <p>Threading: thread-safe.
 */
final class VectorLoader {
    private static final long NANOS_BEFORE_LOADING = 1_200_000_000;

    /** The module can be added to a running JVM, as the command line does, so its absence is not final. */
    private static final long NANOS_BEFORE_LOOKING_AGAIN = 300_000_000;

    private static final AtomicLong NANOS_LEFT = new AtomicLong(NANOS_BEFORE_LOADING);

    private static volatile @Nullable Constructor<? extends Kernels> constructor;

    private VectorLoader() {}

    /** Counts time in which vectors would have helped. */
    static void noteScalarWork(long nanos) {
        long left = NANOS_LEFT.addAndGet(-nanos);
        if (left > 0 || left + nanos <= 0) {
            return;
        }
        try {
            Module vectors = Class.forName("jdk.incubator.vector.LongVector", false, null)
                    .getModule();
            // A worker that loaded so many classes itself could not be stopped for a tenth of a second.
            Thread loader = new Thread(null, () -> load(vectors), "treesolve-vectors", 0, false);
            loader.setDaemon(true);
            loader.start();
        } catch (ClassNotFoundException absent) {
            NANOS_LEFT.set(NANOS_BEFORE_LOOKING_AGAIN);
        }
    }

    /** Returns vector kernels for one thread, if they have been loaded. */
    static @Nullable Kernels newKernels() {
        Constructor<? extends Kernels> loaded = constructor;
        try {
            return loaded == null ? null : loaded.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector kernels cannot be made", e);
        }
    }

    static void load(Module vectors) {
        VectorLoader.class.getModule().addReads(vectors);
        try {
            Constructor<? extends Kernels> found = Class.forName(VectorLoader.class.getPackageName() + ".VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor();
            // The first call of any kernel loads most of the classes that all of them need.
            found.newInstance().hardBlock(0, 0, 0, 0, new long[Kernels.BLOCK_WORDS]);
            constructor = found;
        } catch (ReflectiveOperationException | LinkageError unusable) {
            // An incubating API may change in a later JDK. The scalar kernels give the same answers.
        }
    }
}
