package dev.treesolve.cli.report;

/** What the process tells its caller. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int WRONG_PROOF = 1;
    public static final int REGRESSION = 1;
    public static final int BAD_INPUT = 2;

    /** A baseline could not tell whether some row is worse. */
    public static final int NOT_JUDGED = 2;

    /** By a timeout, or for lack of memory or disk. */
    public static final int STOPPED = 3;

    /** A fault of our own. This is EX_SOFTWARE of sysexits.h. */
    public static final int FAULT = 70;

    /** What a shell reports after Ctrl-C. */
    public static final int INTERRUPTED = 130;

    private ExitStatus() {}

    /** Returns the status of a list, given that of its lines so far and that of one more. Bad input outranks a timeout. */
    public static int worse(int soFar, int next) {
        return soFar == BAD_INPUT || next == DONE ? soFar : next;
    }
}
