package dev.treesolve.retrograde.table;

import dev.treesolve.array.Space;
import dev.treesolve.array.Workers;
import dev.treesolve.rules.Successors;
import dev.treesolve.tree.TooLargeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Guesses from the first levels how large a table will be, for the progress bar, and to refuse early one that is far too
 * large. Growth is taken to keep slowing as it has, and no level to be wider than random games find the game's tree to be.
 *
 * <p>Threading: for the thread that drives the job.
 */
final class SizeForecast {
    private static final int GAMES = 64;
    private static final int HORIZON = 200;

    /** A guess is trusted only once the table has taken this share of the heap, and only to within a factor. */
    private static final double SHARE_BEFORE_GUESSING = 1.0 / 64;

    private static final double MARGIN = 4;

    private final CodedGame<?, ?> coded;
    private final List<Long> sizes = new ArrayList<>();
    private double @Nullable [] treeWidths;
    private double listed;
    private volatile double fractionListed;

    SizeForecast(CodedGame<?, ?> coded, Workers workers) {
        this.coded = coded;
        workers.begin("listing", () -> fractionListed);
    }

    /** Hears the size of one more level, and the memory that all so far need. */
    void add(long size, double bytes) {
        sizes.add(size);
        listed += (double) size;
        Space.HEAP.require(bytes, "even the first " + count(listed) + " positions of this table");
        double toCome = size < 1 << 16 ? (double) size : positionsUpToThePeak();
        // As many again follow the peak.
        fractionListed = listed / (listed + 2 * toCome + (double) size);
        double limit = (double) Runtime.getRuntime().maxMemory();
        double expectedBytes = bytes * (listed + toCome) / listed;
        if (bytes > SHARE_BEFORE_GUESSING * limit && expectedBytes > MARGIN * limit) {
            throw new TooLargeException("this table seems to have over " + count(listed + toCome)
                    + " positions, going by its first " + count(listed) + ", and so to need "
                    + Space.describe(expectedBytes)
                    + " of memory, but the heap's limit is " + Space.describe(limit));
        }
    }

    /** Guesses the positions up to the widest level, two plies at a time, since the players' moves may differ in number. */
    private double positionsUpToThePeak() {
        int last = sizes.size() - 1;
        // A level of states takes so long that the guess cannot wait for a third rate of growth.
        if (last < (coded.bytesPerState() > 0 ? 4 : 6)) {
            return 0;
        }
        double growth = growth(last);
        double slowing = Math.max(0, growth(last - 2) - growth);
        double braking = last < 6 ? 1 : Math.max(1, slowing / Math.max(1e-9, growth(last - 4) - growth(last - 2)));
        double size = (double) sizes.get(last);
        double total = 0;
        for (int ply = last + 2; ply < HORIZON; ply += 2) {
            slowing *= braking;
            growth -= slowing;
            size = growth > 0 ? Math.min(size * Math.exp(growth), treeWidths()[ply]) : 0;
            total += size;
        }
        return total;
    }

    private double growth(int level) {
        return Math.log((double) sizes.get(level) / (double) sizes.get(level - 2));
    }

    /** Returns Knuth's estimate of the number of ways to play so many plies. */
    private double[] treeWidths() {
        if (treeWidths == null) {
            treeWidths = new double[HORIZON];
            SplittableRandom random = new SplittableRandom(0);
            for (int game = 0; game < GAMES; game++) {
                long code = coded.startCode();
                double width = 1.0 / GAMES;
                for (int ply = 0; ply < HORIZON && width > 0; ply++) {
                    treeWidths[ply] += width;
                    Successors successors = coded.expand(code);
                    width *= successors.size;
                    code = successors.codes[random.nextInt(Math.max(1, successors.size))];
                }
            }
        }
        return treeWidths;
    }

    private static String count(double positions) {
        return String.format(Locale.ROOT, positions < 1e9 ? "%,.0f" : "%.1e", positions);
    }
}
