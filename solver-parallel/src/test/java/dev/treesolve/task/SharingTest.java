package dev.treesolve.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.search.tree.TreeProblem;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.DeepTree;
import dev.treesolve.task.job.Job;
import dev.treesolve.task.job.Scheduler;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.LongBinaryOperator;
import java.util.function.LongToIntFunction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Simulates two cores on one thread, with a clock that only the tree and the visits to the frontier move. */
class SharingTest {
    private static final long NANOS_PER_NODE = 50;
    private static final long NANOS_PER_VISIT = 500;
    private static final long NANOS_TO_WAKE = 20_000;

    private enum Next {
        START,
        SEARCH,
        POLL,
        FINISH
    }

    private record Event(long nanos, Worker worker, Next next) {}

    private final Queue<Event> events = new PriorityQueue<>(Comparator.comparingLong(Event::nanos));
    private long now;
    private long nanosPerLeaf;
    private int mostOpenNodes;

    @AutoClose
    private final Scheduler scheduler = new Scheduler(null, 1, Scheduler.GRAIN_NANOS, () -> now);

    @AutoClose
    private final Scheduler withoutGrain = new Scheduler(null, 1, 0, () -> now);

    @ParameterizedTest
    @EnumSource
    void theCrownOfALongStemIsShared(Algorithm method) {
        Tree stem = new Hopeless(2019, height -> height > 19 ? 1 : height > 0 ? 2 : 0, (height, move) -> height - 1);

        requireSpeedUp(stem, method);
    }

    @ParameterizedTest
    @EnumSource
    void aCombIsSharedThoughItsTeethTakeLessThanAGrain(Algorithm method) {
        for (int spineMove : new int[] {0, 1}) {
            LongBinaryOperator child = (height, move) -> height > 7 && move != spineMove ? 7 : height - 1;

            requireSpeedUp(new Hopeless(2000, height -> height > 0 ? 2 : 0, child), method);
        }
    }

    /** T3 of the Unbalanced Tree Search benchmark has these chances. With this seed it is 2,968 deep. */
    @ParameterizedTest
    @EnumSource
    void aBinomialTreeIsSharedInFewVisits(Algorithm method) {
        LongToIntFunction count = node -> node == 23 ? 2000 : (node >>> 11) * 0x1p-53 < 0.124875 ? 8 : 0;

        requireSpeedUp(new Hopeless(23, count, SplitMix::draw), method);
    }

    /** A new worker that waited to see a slow leaf for itself would keep the others idle for as long. */
    @Test
    void slowLeavesAreSharedAsSoonAsOneIsSeen() {
        nanosPerLeaf = 10_000_000;
        Tree binary = new Hopeless(4, height -> height > 0 ? 2 : 0, (height, move) -> height - 1);

        assertThat(nanosToSolve(binary, Algorithm.ALPHA_BETA, 16)).isLessThan(6 * nanosPerLeaf);
    }

    @Test
    void retrogradeKeepsOnlyItsWorkersPathsOpen() {
        Tree binary = new Hopeless(21, height -> height > 0 ? 2 : 0, (height, move) -> height - 1);

        nanosToSolve(binary, Algorithm.RETROGRADE, 2);

        assertThat(mostOpenNodes).isBetween(10, 2 * 21);
    }

    @Test
    void aVeryDeepPassCanBeShippedAndAbandoned() throws IOException, ClassNotFoundException {
        TreeProblem problem = new TreeProblem(new DeepTree(2, 200_000), new Plan(Algorithm.ALPHA_BETA, 1));
        try (Job job = new Job(withoutGrain, 1, Long.MAX_VALUE, null)) {
            Search search = Stepping.search(problem, List.of(), Image.unstarted(-5000, 5000), job, 300_000);
            Image image = search.inspect(OpenTree::image);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(image);
            }

            assertThat(image.nodes()).hasSizeGreaterThan(30_000);
            assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                    .isEqualTo(image);
            assertThat(search.<Double>inspect(open -> open.root.fractionDone())).isBetween(0.0, 1.0);
            assertThat(search.abandon()).isTrue();
        }
    }

    private void requireSpeedUp(Tree tree, Algorithm method) {
        assertThat((double) nanosToSolve(tree, method, 2) / nanosToSolve(tree, method, 1))
                .isLessThan(0.6);
    }

    private long nanosToSolve(Tree tree, Algorithm method, int threads) {
        try (Job job = new Job(scheduler, threads, Long.MAX_VALUE, null)) {
            Search search = new ParallelSearch(
                    new TreeProblem(tree, new Plan(method, 1)),
                    List.of(),
                    job,
                    worker -> events.add(new Event(now + NANOS_TO_WAKE, worker, Next.START)));
            long start = now;
            search.start(Image.unstarted(-1, 1), result -> {});
            for (int count = 0; !events.isEmpty(); count++) {
                simulate(events.remove(), job);
                if (count % 256 == 0) {
                    mostOpenNodes = Math.max(
                            mostOpenNodes,
                            search.inspect(OpenTree::image).nodes().size());
                }
            }
            assertThat(search.inspect(OpenTree::result).rank()).isEqualTo(-1);
            return now - start;
        }
    }

    private void simulate(Event event, Job job) {
        now = event.nanos;
        Worker worker = event.worker;
        if (event.next == Next.START) {
            worker.loop().pace.resume(job);
        }
        if (event.next == Next.START || event.next == Next.SEARCH) {
            Next next = worker.advance() ? Next.FINISH : Next.POLL;
            events.add(new Event(now, worker, next));
        } else if (worker.report(event.next == Next.FINISH)) {
            events.add(new Event(now + NANOS_PER_VISIT, worker, Next.SEARCH));
        }
    }

    /** The first player makes every move, and never wins, so nothing can be pruned. */
    private final class Hopeless implements Tree {
        private final long root;
        private final LongToIntFunction childCount;
        private final LongBinaryOperator child;

        Hopeless(long root, LongToIntFunction childCount, LongBinaryOperator child) {
            this.root = root;
            this.childCount = childCount;
            this.child = child;
        }

        @Override
        public long root() {
            return root;
        }

        @Override
        public int childCount(long node) {
            return childCount.applyAsInt(node);
        }

        @Override
        public long child(long node, int move) {
            now += NANOS_PER_NODE;
            return child.applyAsLong(node, move);
        }

        @Override
        public Player mover(long node) {
            return Player.FIRST;
        }

        @Override
        public long rank(long leaf) {
            now += nanosPerLeaf;
            return -1;
        }

        @Override
        public Scale scale() {
            return Scale.WIN_LOSS;
        }
    }
}
