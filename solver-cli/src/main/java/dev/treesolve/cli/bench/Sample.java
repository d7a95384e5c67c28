package dev.treesolve.cli.bench;

import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.random.Well512a;
import org.hipparchus.stat.descriptive.StreamingStatistics;

/** One figure of every run, in bounded memory. Past about 15,000 runs, percentiles come from a random sample of them. */
final class Sample extends StreamingStatistics {
    private static final long serialVersionUID = 1;

    Sample() {
        super(0.001, new Well512a(0));
    }

    /** A running mean rounds at each step. This does not, so equal counts of leaves have equal means in any order. */
    @Override
    public double getMean() {
        return getSum() / (double) getN();
    }

    /** Returns how far the least figure lies below the median, as a share of it. */
    double lead() {
        return 1 - getMin() / getMedian();
    }

    /** Returns half the width of the mean's 95% confidence interval, by Student's t, or NaN for a single run. */
    double ci95() {
        double runs = (double) getN();
        return runs < 2
                ? Double.NaN
                : new TDistribution(runs - 1).inverseCumulativeProbability(0.975) * Math.sqrt(getVariance() / runs);
    }
}
