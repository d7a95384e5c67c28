package dev.treesolve.cli;

/**
 * Adds the JDK's vector module to the running JVM, where the engine then finds it. The JVM's own option for that prints a warning
 * at every start, and slows it. This uses an internal method instead, which the jar's manifest exports.
 */
final class VectorModule extends Thread {
    /** A command that ends sooner would gain nothing. */
    private static final long DELAY_MILLIS = 700;

    VectorModule() {
        super("treesolve-vector-module");
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            sleep(DELAY_MILLIS);
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException | InterruptedException unavailable) {
            // The scalar kernels give the same answers.
        }
    }
}
