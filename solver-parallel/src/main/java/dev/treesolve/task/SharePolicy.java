package dev.treesolve.task;

/** Chooses how much of its private stack a {@link Worker} makes into open nodes, when it polls. */
final class SharePolicy {
    /** A lone worker shares only so that a timeout or a checkpoint can see how far it has come, which needs less detail. */
    private static final int GRAINS_SHARED_WHEN_ALONE = 32;

    /**
     * A deep stack has thousands of frames that have moves left and are old enough to share. But those moves
     * are mostly tiny, and each costs a visit to the frontier once it is shared. So a poll shares only a few.
     */
    private static final int FRAMES_PER_POLL = 4;

    /** The same, while a thread has no work, or steps are so slow that visits cost nothing beside them. */
    private static final int FRAMES_PER_GENEROUS_POLL = 64;

    /** A shared level takes four times the memory of a private one, so sharing stops where it would fill a sixth of the heap. */
    private static final long MOST_OPEN_LEVELS = Runtime.getRuntime().maxMemory() / 2048;

    /** One poll shares at most so many frames, so that it takes about a grain at worst, however deep the stack. */
    private static final int MAX_SHARED = 512;

    private SharePolicy() {}

    /** Returns the deepest frame to share, or the bottom one for none. */
    static Frame lastToShare(Loop loop, long stepsPerGrain, OpenNode assignment, Frontier frontier) {
        if (assignment.depth > MOST_OPEN_LEVELS) {
            return loop.bottom;
        }
        if (!frontier.hasCompany()) {
            return deepestWorthSharing(loop, GRAINS_SHARED_WHEN_ALONE * stepsPerGrain, FRAMES_PER_POLL);
        }
        boolean isGenerous = frontier.hasIdleThread() || loop.pace.isSlow();
        Frame last = deepestWorthSharing(loop, stepsPerGrain, isGenerous ? FRAMES_PER_GENEROUS_POLL : FRAMES_PER_POLL);
        Frame firstChoice = assignment.wasLastOffer ? deepestWorthSharing(loop, 0, 1) : last;
        return firstChoice.level > last.level ? firstChoice : last;
    }

    /**
     * Returns the deepest frame whose moves have each taken so many steps, or else the bottom one.
     *
     * @param maxForks how many frames that have moves left may be shared
     */
    private static Frame deepestWorthSharing(Loop loop, long leastSteps, int maxForks) {
        Frame bottom = loop.bottom;
        Frame top = loop.top;
        Frame deepest = bottom;
        int forks = 0;
        for (Frame frame = bottom; frame != top && forks < maxForks && frame.level - bottom.level < MAX_SHARED; ) {
            frame = frame.child();
            long age = loop.steps - frame.enteredAt;
            if (age < leastSteps) {
                break;
            }
            forks += frame.next < frame.end ? 1 : 0;
            boolean finished = frame == top && (frame.next == frame.end || frame.alpha >= frame.beta);
            // A scout whose window has closed may lie outside its parent's window, which no open node does.
            boolean scoutHasEnded = frame != top && top.parent == frame && top.isScout && top.alpha >= top.beta;
            if (!finished && !scoutHasEnded && age / Math.max(1, frame.next) >= leastSteps) {
                deepest = frame;
            }
        }
        return deepest;
    }
}
