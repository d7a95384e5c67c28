package dev.treesolve.task;

import dev.treesolve.retrograde.Tally;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The unfinished top of the game tree, which all workers share. It may be millions of levels deep, so no method recurses
 * over it. One search of its root within one window is a <em>pass</em>:
 *
 * <ol>
 *   <li>{@link #open} begins the pass, with only a root or from what a checkpoint has saved.
 *   <li>{@link #claim} hands a worker the move that is most likely to be needed, as its <em>assignment</em>. If that proves
 *       large, the worker expands it, and its own moves are then on offer too.
 *   <li>{@link #finish} takes an assignment's result up towards the root, and cancels by {@link ShortCircuit} on the way.
 *       The pass has its {@link #result} when the root is decided.
 * </ol>
 *
 * <p>Threading: guarded by its {@link Frontier}.
 */
public final class OpenTree {
    public final OpenNode root;

    final SearchSpace space;
    final ShortCircuit shortCircuit;

    private final boolean prunes;
    private final boolean namesFirstBest;
    private final Bands bands;
    private final SplitPolicy policy;

    private Tally colours;

    // The window of the pass.
    private long low;
    private long high;

    /** Looks at the node that some moves lead to, which becomes the root. No pass is under way yet. */
    public OpenTree(SearchSpace space, List<Integer> path) {
        OpenNode node = new OpenNode(null, 0, -1);
        space.expand(node);
        for (int move : path) {
            node = new OpenNode(node, 0, move);
            space.expand(node);
        }
        this.root = node;
        this.space = space;
        this.prunes = space.plan().prunes();
        this.namesFirstBest = path.isEmpty() && space.namesFirstBest();
        this.colours = new Tally(space.scale());
        this.bands = new Bands(root);
        this.policy = new SplitPolicy(root, bands, space.plan(), space.scale());
        this.shortCircuit = new ShortCircuit(root, space.scale(), bands, prunes, namesFirstBest);
        root.removed = true;
    }

    /**
     * Begins a pass. If the root is a leaf, that has its result at once.
     *
     * @throws IllegalArgumentException if the image is not one of this root
     */
    public void open(Image image) {
        root.children.clear();
        policy.reset(root);
        colours = new Tally(space.scale());
        low = image.low();
        high = image.high();
        if (!root.isExpanded()) {
            colours.add(root.best);
            root.bestMove = -1;
            return;
        }
        colours.add(image.first(), image.draw(), image.second());
        root.removed = false;
        image.layOut(this, root);
        if (root.next == 0 && !namesFirstBest) {
            // No move has a result yet, so the root's own may fall short of the window, and is then a tighter bound.
            root.best =
                    root.maximises() ? space.scale().lowest() : space.scale().highest();
        }
        narrow(root, low, high);
    }

    /** Claims the most promising assignment, if its chance of being needed is at least so much. */
    public @Nullable OpenNode claim(double leastChance) {
        float chance = root.removed ? 0 : policy.bestChance();
        // A lone worker takes anything, and never gambles.
        OpenNode chosen = root.removed || chance < leastChance ? null : policy.choose(leastChance > 0);
        return chosen == null ? null : claimAt(chosen, chance);
    }

    /** Claims an assignment, or else the next move of an expanded node. */
    OpenNode claimAt(OpenNode node, float chance) {
        OpenNode assignment = node;
        if (node.isExpanded()) {
            boolean hasAResult = node.next > node.children.size();
            assignment = addChild(node, node.next++);
            if (hasAResult && space.sendsScouts(node.depth, node.count)) {
                assignment.becomeScout();
            }
        }
        assert assignment.low < assignment.high || !prunes : "an assignment's window is open";
        assignment.claimed = true;
        assignment.chance = chance;
        assignment.heldLow = assignment.low;
        assignment.heldHigh = assignment.high;
        outdate(assignment);
        return assignment;
    }

    /** Records an assignment's result and all that follows from it. Returns the deepest ancestor left, or the root. */
    public OpenNode finish(OpenNode assignment, long rank) {
        OpenNode node = assignment;
        for (long result = rank; node != root; result = node.best) {
            OpenNode parent = shortCircuit.finish(node, result);
            if (!shortCircuit.isDecided(parent)) {
                return parent;
            }
            node = parent;
            node.work++;
            colours.add(node.best);
        }
        root.removed = true;
        return root;
    }

    /** Returns the result of the pass, once it has one. */
    public Search.@Nullable Bound result() {
        return root.removed ? new Search.Bound(root.best, root.bestMove) : null;
    }

    /** Returns the colours of the nodes that this pass has finished. They are complete only if it prunes nothing. */
    public Tally colours() {
        return colours;
    }

    /** Returns how many assignments were cancelled while somebody held them, in all passes. */
    public long cancelled() {
        return shortCircuit.cancelled;
    }

    /** Returns what is left of the pass, from which another can be opened. */
    public Image image() {
        List<Image.Node> nodes = root.subtree().stream().map(Image.Node::of).toList();
        return new Image(low, high, nodes, root.bestMove, colours.first(), colours.draw(), colours.second());
    }

    /** Takes back an assignment that another machine has searched in part, and offers what is left of it. */
    public void graft(OpenNode assignment, Image rest) {
        long presentLow = assignment.low;
        long presentHigh = assignment.high;
        assignment.claimed = false;
        rest.layOut(this, assignment);
        narrow(assignment, presentLow, presentHigh);
    }

    /** Returns an assignment's rank if it is a leaf, which is not worth sending to another machine. */
    public OptionalLong leafRank(OpenNode assignment) {
        OpenNode scratch = new OpenNode(assignment.parent, assignment.position, assignment.move);
        space.expand(scratch);
        return scratch.isExpanded() ? OptionalLong.empty() : OptionalLong.of(scratch.best);
    }

    /** Cancels all of a pass, and returns true, unless it has just ended. Another must be opened at once. */
    boolean abandon() {
        boolean wasUnderWay = !root.removed;
        shortCircuit.cancelAll(root);
        return wasUnderWay;
    }

    /** Returns whether anything is left to claim, besides an assignment that has just been claimed. */
    boolean hasOffersBeside(OpenNode assignment) {
        return Objects.requireNonNull(assignment.parent).hasMovesLeft(prunes) || policy.hasOffers();
    }

    /** Undoes the claim of a node's latest move, and returns false if the assignment is some earlier move. */
    boolean putBack(OpenNode assignment) {
        OpenNode parent = Objects.requireNonNull(assignment.parent);
        if (assignment.position != parent.next - 1) {
            return false;
        }
        shortCircuit.cancelAll(assignment);
        shortCircuit.detach(assignment);
        parent.next--;
        return true;
    }

    /** Starts the move at a place in an expanded node's order, as its youngest child. */
    OpenNode addChild(OpenNode parent, int position) {
        OpenNode child = shortCircuit.newChild(parent, position);
        shortCircuit.adopt(parent, parent.children.size(), child);
        return child;
    }

    /** Notes that a node was changed from outside, so that its offers are weighed again. */
    void outdate(OpenNode node) {
        bands.outdate(node);
    }

    /** Shrinks a node's window from outside, and finishes the node if that decides it. */
    private void narrow(OpenNode node, long outerLow, long outerHigh) {
        if (prunes && node.narrow(outerLow, outerHigh)) {
            shortCircuit.narrowChildren(node);
        }
        if (shortCircuit.isDecided(node)) {
            finish(node, node.best);
        }
    }
}
