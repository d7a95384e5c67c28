package dev.treesolve.task;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Rides on an exception from a tree's code, as a suppressed one, and names the nodes that the worker held. A search keeps
 * no path, but whoever wants the moves to the fault can find them by following these nodes from the root.
 */
public final class NodesInHand extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MAX_NODES = 10_000;

    private final long[] handles;

    private NodesInHand(long[] handles) {
        super("thrown during a search", null, false, false);
        this.handles = handles;
    }

    /** Returns the handles that an exception carries, in no order. Some may be of nodes that were already finished. */
    public static Set<Long> of(Throwable thrown) {
        return Arrays.stream(thrown.getSuppressed())
                .filter(NodesInHand.class::isInstance)
                .flatMap(note -> Arrays.stream(((NodesInHand) note).handles).boxed())
                .collect(Collectors.toSet());
    }

    static void attach(Throwable thrown, OpenNode assignment, Frame bottom) {
        if (thrown instanceof OutOfMemoryError || thrown.getSuppressed().length > 0) {
            return;
        }
        LongStream.Builder handles = LongStream.builder();
        for (OpenNode node = assignment.parent; node != null; node = node.parent) {
            handles.add(node.handle);
        }
        for (Frame frame = bottom; frame.hasChild() && frame.level - bottom.level < MAX_NODES; frame = frame.child()) {
            handles.add(frame.child().node);
        }
        thrown.addSuppressed(new NodesInHand(handles.build().toArray()));
    }
}
