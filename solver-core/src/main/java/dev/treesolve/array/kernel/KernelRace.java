package dev.treesolve.array.kernel;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Times the scalar and the vector kernels on the job itself, and hands out the faster. No rule could choose in advance: vector
 * code is a hundred times slower until it is compiled, and on some machines stays slow.
 *
 * <p>The calls are cut into <em>laps</em> of equal time. The leader runs most of them, and the challenger a share that shrinks as
 * it keeps losing. Threads and jobs that do the same kind of work share one {@link Standing}.
 *
 * <p>Threading: confined to one thread at a time.
 */
public final class KernelRace {
    private static final double LAP_NANOS = 200_000;

    /** A JVM that is given job after job will go on so, and so each race brings the loading of vectors this much nearer. */
    private static final long CREDIT_NANOS_PER_RACE = 40_000_000;

    private static final ClassValue<Map<String, Standing>> STANDINGS = new ClassValue<>() {
        @Override
        protected Map<String, Standing> computeValue(Class<?> tree) {
            return new ConcurrentHashMap<>();
        }
    };

    /** Threads update this without a lock. A lost update only loses one lap's evidence. */
    private static final class Standing {
        private static final int FEWEST_LAPS_PER_CHALLENGE = 2;
        private static final int MOST_LAPS_PER_CHALLENGE = 256;

        /** The time of vectors over that of scalars. Each lap moves it by one step, so a lap that was interrupted counts little. */
        volatile double ratio = 100;

        volatile int challenges;

        boolean vectorsLead() {
            return ratio < 1 || vectorsAlwaysLead;
        }

        /** Vectors get a third of the laps at first, which the JIT needs to see before it compiles them. */
        int lapsPerChallenge() {
            return vectorsLead()
                    ? MOST_LAPS_PER_CHALLENGE
                    : Math.min(MOST_LAPS_PER_CHALLENGE, FEWEST_LAPS_PER_CHALLENGE + challenges / 256);
        }

        @SuppressWarnings("NonAtomicVolatileUpdate")
        void record(double measured) {
            ratio *= measured > ratio ? 1.25 : 0.8;
            challenges += lapsPerChallenge() < MOST_LAPS_PER_CHALLENGE ? 1 : 0;
        }
    }

    /** Lets tests give the lead to vectors, which would never win on their small trees. */
    static volatile boolean vectorsAlwaysLead;

    private final Standing standing;
    private final LongSupplier clock;
    private final Kernels scalar = new ScalarKernels();
    private @Nullable Kernels vector = VectorLoader.newKernels();
    private Kernels current = scalar;

    private long lapStart;
    private long restUntil;
    private int lapCalls;
    private int callsLeft;
    private boolean isChallenge;
    private double leadersNanosPerCall;

    /** Starts a race on some named work for a class of tree. */
    public KernelRace(Class<?> tree, String work) {
        this(tree, work, System::nanoTime);
    }

    KernelRace(Class<?> tree, String work, LongSupplier clock) {
        this.standing = STANDINGS.get(tree).computeIfAbsent(work, unknown -> new Standing());
        this.clock = clock;
    }

    /** Returns the kernels for the next block or page. Each call should stand for about as much work as the others. */
    public Kernels next() {
        if (--callsLeft < 0) {
            startLap();
        }
        return current;
    }

    private void startLap() {
        long now = clock.getAsLong();
        boolean isFirst = lapCalls == 0;
        double nanosPerCall = isFirst ? LAP_NANOS / 16 : (double) Math.max(1, now - lapStart) / lapCalls;
        if (isChallenge) {
            // One call of code that is not yet compiled may outlast many laps, so the leader then runs for as long.
            restUntil = now + Math.max(0, now - lapStart - (long) LAP_NANOS);
            standing.record(
                    current == scalar ? leadersNanosPerCall / nanosPerCall : nanosPerCall / leadersNanosPerCall);
        } else {
            leadersNanosPerCall = nanosPerCall;
        }
        restUntil = isFirst ? now : restUntil;
        if (vector == null) {
            // A lap that took far too long has mostly waited.
            long worked = (long) Math.min(nanosPerCall * lapCalls, 2 * LAP_NANOS);
            VectorLoader.noteScalarWork(isFirst ? CREDIT_NANOS_PER_RACE : worked);
            vector = VectorLoader.newKernels();
        }
        isChallenge = vector != null
                && !isFirst
                && !isChallenge
                && now - restUntil >= 0
                && ThreadLocalRandom.current().nextInt(standing.lapsPerChallenge()) == 0;
        current = vector != null && standing.vectorsLead() != isChallenge ? vector : scalar;
        double handicap = isChallenge ? Math.max(standing.ratio, 1 / standing.ratio) : 1;
        lapCalls = 1 + (int) (LAP_NANOS / (leadersNanosPerCall * handicap));
        callsLeft = lapCalls - 1;
        lapStart = now;
    }
}
