package dev.treesolve.task;

import dev.treesolve.tree.Scale;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Chooses where a worker goes next. A move is wasted if an unfinished elder sibling, its own or an ancestor's, turns out
 * to cut it off, so the best move is the one most likely to be needed. A poor guess costs time, never correctness.
 *
 * <p>The chances come from Bayes' rule, on the model that a node whose mover <em>wins</em>, by reaching the far end of the
 * window, has one winning move. A node whose moves keep failing is then probably lost (an all node), so its other moves
 * will be needed, and its parent is about to be cut (a cut node), so its siblings will not.
 *
 * <p>Each node keeps the best offers from below it in its {@link BestOffers}. A change outdates only those on its path to
 * the top of its {@linkplain Bands band}, so a choice reads that path and its siblings, not the whole open tree.
 *
 * <p>Threading: guarded by the {@link Frontier}.
 */
final class SplitPolicy {
    /** One choice in so many is a random <em>gamble</em>, in case an unlikely move is a short cut past a huge sibling. */
    private static final int CHOICES_PER_GAMBLE = 32;

    /** A gamble starts no further move of a node that has so many under way. */
    private static final int MAX_OPEN_GAMBLES = 64;

    /** Without pruning all work is needed, and a shallower node is better only because it is larger. */
    private static final float WORTH_A_LEVEL_DEEPER = 0.99f;

    private final Bands bands;
    private final boolean prunes;
    private final boolean shuffles;
    private final SplittableRandom random = new SplittableRandom(0);

    /** Where a sequential search would be, when that was last looked up. */
    private OpenNode leftmost;

    SplitPolicy(OpenNode root, Bands bands, Plan plan, Scale scale) {
        this.leftmost = root;
        this.bands = bands;
        this.prunes = plan.prunes();
        this.shuffles = plan.shuffles(scale);
    }

    /** Begins a pass. */
    void reset(OpenNode root) {
        leftmost = root;
        bands.reset();
    }

    boolean hasOffers() {
        return bands.haveAKnownOffer() || bestBand() != null;
    }

    /**
     * Returns the chance that the best offer is needed, or 0 if there is none. The move that a sequential search would try
     * next is sure to be.
     */
    float bestChance() {
        Bands.Ticket band = bestBand();
        return band == null ? 0 : band.chance();
    }

    /** Returns an assignment that nobody holds, or an expanded node with a move left, if there is either. */
    @Nullable
    OpenNode choose(boolean hasCompany) {
        Bands.Ticket band = bestBand();
        if (band == null) {
            return null;
        }
        if (hasCompany && prunes && random.nextInt(CHOICES_PER_GAMBLE) == 0) {
            return gamble(band.top());
        }
        // Each band takes itself to be needed, so a needless one could otherwise draw every worker away for good.
        return prunes && bands.size() > 1 && isLeftmostOnOffer()
                ? leftmost
                : band.top().offers.best();
    }

    /** Weighs the outdated bands, and returns the one with the best offer, if any has one. */
    private Bands.@Nullable Ticket bestBand() {
        Bands.Ticket first = bands.first();
        for (; first != null && !first.top().offers.isCurrent; first = bands.first()) {
            OpenNode top = first.top();
            collectOffers(top);
            if (top.offers.best() == null) {
                bands.dequeue(top);
            } else {
                bands.enqueue(top, prunes ? top.offers.bestChance() : 1);
            }
        }
        return first;
    }

    /** Moves {@link #leftmost} on, which passes each node only twice in a pass, and returns whether nobody works there. */
    private boolean isLeftmostOnOffer() {
        while (leftmost.removed) {
            leftmost = Objects.requireNonNull(leftmost.parent);
        }
        while (!leftmost.children.isEmpty()) {
            leftmost = leftmost.children.get(0);
        }
        return leftmost.isExpanded() || !leftmost.claimed;
    }

    /** Goes down a few levels at random, so that every shallow subtree gets a steady share of the time. */
    private @Nullable OpenNode gamble(OpenNode node) {
        int pick = random.nextInt(node.children.size() + 1);
        if (pick == node.children.size()) {
            return node.hasMovesLeft(prunes) && pick < MAX_OPEN_GAMBLES ? node : node.offers.best();
        }
        OpenNode child = node.children.get(pick);
        if (child.offers.best() == null) {
            return node.offers.best();
        }
        return random.nextBoolean() ? gamble(child) : child.offers.best();
    }

    /** Brings what a node knows of its child up to date. */
    private void weigh(OpenNode node, OpenNode child) {
        // Another band makes its own offers, but what was last seen of it is still evidence here.
        if (bands.isTop(child)) {
            child.offers.weightAsTheWinner = weightAsTheWinner(node, child);
        } else if (!child.offers.isCurrent) {
            collectOffers(child);
            child.offers.weightAsTheWinner = weightAsTheWinner(node, child);
        }
    }

    private void collectOffers(OpenNode node) {
        BestOffers offers = node.offers;
        if (!node.isExpanded()) {
            offers.reset(1);
            if (!node.claimed) {
                offers.offer(node, 1, 1);
            }
            return;
        }
        float unstarted = (float) chanceOfWinningFrom(node, node.next);
        float all = unstarted;
        for (int index = 0; index < node.children.size(); index++) {
            OpenNode child = node.children.get(index);
            weigh(node, child);
            all += child.offers.weightAsTheWinner;
        }
        offers.reset(all);

        // From the youngest move to the eldest. In a won node, a move is needed if it or a later one is the winner.
        float later = prunes && all > 0 ? unstarted / all : 1;
        if (node.hasMovesLeft(prunes)) {
            offers.offer(node, 1, later);
        }
        for (int index = node.children.size() - 1; index >= 0; index--) {
            OpenNode child = node.children.get(index);
            float wins = prunes ? child.offers.weightAsTheWinner / all : 0;
            if (!bands.isTop(child)) {
                BestOffers below = child.offers;
                relay(child, below.pessimist, below.pessimistIfLost, below.pessimistIfWon, wins, later);
                if (below.optimist != below.pessimist) {
                    relay(child, below.optimist, below.optimistIfLost, below.optimistIfWon, wins, later);
                }
            }
            later += wins;
        }
    }

    /**
     * Passes an offer, if there is one, from below a child on to its parent.
     *
     * @param wins the chance that this child is the winning move of a won parent, and {@code later} that a later one is
     */
    private void relay(OpenNode child, @Nullable OpenNode place, float ifLost, float ifWon, float wins, float later) {
        if (place != null) {
            OpenNode node = Objects.requireNonNull(child.parent);
            float worth = prunes ? 1 : WORTH_A_LEVEL_DEEPER;
            float ifChildFails = worth * (child.side == node.side ? ifLost : ifWon);
            float ifChildWins = worth * (child.side == node.side ? ifWon : ifLost);
            node.offers.offer(place, ifChildFails, wins * ifChildWins + later * ifChildFails);
        }
    }

    /** Returns the chance that a child is the winning move, times the evidence for that from below it. */
    private float weightAsTheWinner(OpenNode node, OpenNode child) {
        float prior =
                (float) (chanceOfWinningFrom(node, child.position) - chanceOfWinningFrom(node, child.position + 1));
        return child.side == node.side ? prior * child.offers.evidenceOfWin : prior / child.offers.evidenceOfWin;
    }

    /**
     * Returns the chance that a won node's winning move comes at a position or later. Unless the moves are shuffled, it is
     * taken to be the first half of the time, and otherwise to come early.
     */
    private double chanceOfWinningFrom(OpenNode node, int position) {
        double left = node.count - position;
        if (shuffles || position == 0 || left == 0) {
            return left / node.count;
        }
        return left / (2.0 * (node.count - 1) * position);
    }
}
