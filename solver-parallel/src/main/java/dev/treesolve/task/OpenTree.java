package dev.treesolve.task;

import dev.treesolve.retrograde.Tally;
import dev.treesolve.tree.Scale;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The unfinished top of the game tree, which all workers share. It hands out its unstarted moves as assignments, and
 * passes results up to the root, cancelling by {@link ShortCircuit} on the way. It can be saved as an {@link Image}, and
 * opened from one.
 *
 * <p>Threading: guarded by its {@link Frontier}.
 */
public final class OpenTree {
    /** Deeper nodes stay private, which bounds the open tree's memory and its recursion. */
    public static final int MAX_DEPTH = 512;

    /** Chooses how much of an image is laid out as open nodes. */
    public interface Unpacking {
        Unpacking ALL = (child, image, parentImage) -> true;

        /** Returns whether a child that is expanded in the image is expanded here too, or stays an assignment. */
        boolean expands(OpenNode child, Image.Node image, Image.Node parentImage);
    }

    public final OpenNode root;
    public final SearchSpace space;
    private final Scale scale;
    private final boolean prunes;
    private final boolean namesFirstBest;
    private final SplitPolicy policy;
    private final ShortCircuit shortCircuit;
    private Tally colours;

    // The window of the pass.
    private long low;
    private long high;

    /** Looks at the node that some moves lead to, which becomes the root. No pass is under way yet. */
    public OpenTree(SearchSpace space, List<Integer> path) {
        this.space = space;
        this.scale = space.scale();
        this.prunes = space.plan().prunes();
        this.namesFirstBest = path.isEmpty() && space.namesFirstBest();
        this.policy = new SplitPolicy(space.plan(), scale);
        this.colours = new Tally(scale);
        OpenNode node = new OpenNode(null, 0, -1);
        space.expand(node);
        for (int move : path) {
            node = new OpenNode(node, 0, move);
            space.expand(node);
        }
        this.root = node;
        this.shortCircuit = new ShortCircuit(root, scale, policy, prunes, namesFirstBest);
        root.removed = true;
    }

    /**
     * Begins a pass.
     *
     * @throws IllegalArgumentException if the image is not one of this root
     */
    public void open(Image image, Unpacking unpacking) {
        root.children.clear();
        colours = new Tally(scale);
        low = image.low();
        high = image.high();
        if (!root.isExpanded()) {
            colours.add(root.best);
            root.bestMove = -1;
            return;
        }
        require(image.root().next() >= 0 && image.bestMove() < root.count);
        colours.add(image.first(), image.draw(), image.second());
        root.removed = false;
        restore(root, image.root(), true);
        root.bestMove = image.bestMove() < 0 ? root.bestMove : image.bestMove();
        if (root.next == 0 && !namesFirstBest) {
            root.best = root.maximises() ? scale.lowest() : scale.highest();
        }
        restoreChildren(root, image.root(), unpacking);
        narrow(root, low, high);
    }

    /** Cancels all of a pass, and returns true, unless it has just ended. Another must be opened at once. */
    boolean abandon() {
        boolean wasUnderWay = !root.removed;
        ShortCircuit.cancelAll(root);
        return wasUnderWay;
    }

    public Image image() {
        return new Image(
                low, high, Image.Node.of(root), root.bestMove, colours.first(), colours.draw(), colours.second());
    }

    /** Returns the result of the pass, once it has one. */
    public Search.@Nullable Bound result() {
        return root.removed ? new Search.Bound(root.best, root.bestMove) : null;
    }

    public Tally colours() {
        return colours;
    }

    /** Returns how many assignments were cancelled while somebody held them, in all passes. */
    public long cancelled() {
        return shortCircuit.cancelled();
    }

    /** Claims the most promising assignment, if its chance of being needed is at least so much. */
    public @Nullable OpenNode claim(double leastChance) {
        float chance = root.removed ? 0 : policy.bestChance(root);
        // A lone worker takes anything, and never gambles.
        OpenNode chosen = root.removed || chance < leastChance ? null : policy.choose(root, leastChance > 0);
        return chosen == null ? null : claimAt(chosen, chance);
    }

    /** Takes back an assignment that was searched in part elsewhere, with what is left of it, for others to claim. */
    public void graft(OpenNode assignment, Image.Node rest, Unpacking unpacking) {
        long presentLow = assignment.low;
        long presentHigh = assignment.high;
        assignment.claimed = false;
        restore(assignment, rest, true);
        restoreChildren(assignment, rest, unpacking);
        narrow(assignment, presentLow, presentHigh);
    }

    /** Returns an assignment's rank if it is a leaf. */
    public OptionalLong leafRank(OpenNode assignment) {
        OpenNode scratch = new OpenNode(assignment.parent, assignment.position, assignment.move);
        space.expand(scratch);
        return scratch.isExpanded() ? OptionalLong.empty() : OptionalLong.of(scratch.best);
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

    OpenNode addChild(OpenNode parent, int position) {
        OpenNode child = shortCircuit.newChild(parent, position);
        parent.children.add(child);
        parent.touch();
        return child;
    }

    /**
     * Returns the root's value, within its window, if everything unfinished were worth {@code unknown}, and the move
     * that would give it.
     */
    public Search.Bound resultIf(long unknown) {
        Search.Bound best = new Search.Bound(root.assured(), root.bestMove);
        for (OpenNode child : root.children) {
            long value = resultIf(root, child, unknown);
            if (root.maximises() ? value > best.rank() : value < best.rank()) {
                best = new Search.Bound(value, child.move);
            }
        }
        return new Search.Bound(valueIf(root, unknown), best.move());
    }

    /** Returns the share of the tree that is finished or cut, taking siblings to be of equal size. */
    public double fractionDone() {
        return fractionDone(root);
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
        assignment.touch();
        return assignment;
    }

    private void restore(OpenNode node, Image.Node image, boolean expands) {
        require(scale.lowest() <= image.low() && image.low() <= image.high() && image.high() <= scale.highest());
        if (expands) {
            if (!node.isExpanded()) {
                space.expand(node);
            }
            List<Integer> front = image.front();
            require(image.next() <= node.count && Set.copyOf(front).size() == front.size());
            require(front.stream().allMatch(move -> move < node.count));
            node.bringForward(front);
            node.next = image.next();
            node.bestMove = node.moveAt(0);
        }
        node.low = image.low();
        node.high = image.high();
        node.best = node.assured();
        node.touch();
    }

    private void restoreChildren(OpenNode node, Image.Node image, Unpacking unpacking) {
        int position = -1;
        for (Image.Node childImage : image.children()) {
            require(position < childImage.position() && childImage.position() < node.next);
            position = childImage.position();
            OpenNode child = addChild(node, position);
            require(child.low <= childImage.low() && childImage.high() <= child.high);
            if (childImage.isScout()) {
                require(childImage.low() + 1 == childImage.high());
                child.scoutFor(node.maximises() ? childImage.high() : childImage.low());
            }
            restore(child, childImage, childImage.next() >= 0 && unpacking.expands(child, childImage, image));
            if (child.isExpanded()) {
                restoreChildren(child, childImage, unpacking);
            }
            require(!shortCircuit.isDecided(child));
        }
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

    private static void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException("its open nodes are not those of this search");
        }
    }

    private static long valueIf(OpenNode node, long unknown) {
        long best = !node.isExpanded() || node.next < node.count ? unknown : node.assured();
        for (OpenNode child : node.children) {
            best = node.better(best, resultIf(node, child, unknown));
        }
        return OpenNode.clamp(best, node.low, node.high);
    }

    /** A scout that reaches its rank may go any way beyond it. */
    private static long resultIf(OpenNode parent, OpenNode child, long unknown) {
        long value = valueIf(child, unknown);
        return child.isInconclusive(value) ? parent.better(value, unknown) : value;
    }

    private static double fractionDone(OpenNode node) {
        if (!node.isExpanded()) {
            return 0;
        }
        double done = node.next - node.children.size();
        for (OpenNode child : node.children) {
            done += fractionDone(child);
        }
        return done / node.count;
    }
}
