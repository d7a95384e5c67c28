package dev.treesolve.task.job;

/** Unwinds a job that was told to stop. It carries no result, so unfinished work cannot pass for finished. */
public final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why a job stopped. */
    public enum Cause {
        TIMEOUT,
        INTERRUPT,
        CANCEL,
        CLOSE,
        FAILURE
    }

    private final Cause reason;

    Stopped(Cause reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public Cause reason() {
        return reason;
    }
}
