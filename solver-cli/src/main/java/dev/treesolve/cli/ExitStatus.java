package dev.treesolve.cli;

/** What the process tells its caller. */
final class ExitStatus {
    static final int DONE = 0;
    static final int WRONG_PROOF = 1;
    static final int BAD_INPUT = 2;

    /** By a timeout, or for lack of memory or disk. */
    static final int STOPPED = 3;

    /** A fault of our own. This is EX_SOFTWARE of sysexits.h. */
    static final int FAULT = 70;

    /** What a shell reports after Ctrl-C. */
    static final int INTERRUPTED = 130;

    private ExitStatus() {}
}
