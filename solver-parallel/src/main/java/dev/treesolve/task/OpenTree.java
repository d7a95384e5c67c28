package dev.treesolve.task;

import dev.treesolve.retrograde.Tally;
import dev.treesolve.tree.Scale;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The unfinished top of the game tree, which all workers share. It hands out its unstarted moves as assignments, and
 * passes results up to the root, cancelling by {@link ShortCircuit} on the way. It can be saved as an {@link Image}, and
 * opened from one. It may be millions of levels deep, so no method recurses over it.
 *
 * <p>Start at {@link #claim} and {@link #finish}. A <em>pass</em> is one search of the root within one window, and an
 * <em>offer</em> is a move that a worker could claim. Whatever speaks of images serves checkpoints and clusters.
 *
 * <p>Threading: guarded by its {@link Frontier}.
 */
public final class OpenTree {
    /** Chooses how much of an image is laid out as open nodes. */
    public interface Unpacking {
        Unpacking ALL = (image, parentImage) -> true;

        /** Returns whether a node that is expanded in the image is expanded here too, or stays an assignment. */
        boolean expands(Image.Node image, Image.Node parentImage);

        /** Hears of an assignment that was not expanded, and of all that the image has from there down. */
        default void setAside(OpenNode assignment, List<Image.Node> rest) {}
    }

    /** A node that has been laid out, and awaits a child. */
    private record Parent(OpenNode node, Image.Node image) {}

    public final OpenNode root;
    public final SearchSpace space;
    private final Scale scale;
    private final boolean prunes;
    private final boolean namesFirstBest;
    private final Bands bands;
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
        this.colours = new Tally(scale);
        OpenNode node = new OpenNode(null, 0, -1);
        space.expand(node);
        for (int move : path) {
            node = new OpenNode(node, 0, move);
            space.expand(node);
        }
        this.root = node;
        this.bands = new Bands(root);
        this.policy = new SplitPolicy(root, bands, space.plan(), scale);
        this.shortCircuit = new ShortCircuit(root, scale, policy, bands, prunes, namesFirstBest);
        root.removed = true;
    }

    /**
     * Begins a pass.
     *
     * @throws IllegalArgumentException if the image is not one of this root
     */
    public void open(Image image, Unpacking unpacking) {
        root.children.clear();
        policy.reset(root);
        colours = new Tally(scale);
        low = image.low();
        high = image.high();
        if (!root.isExpanded()) {
            colours.add(root.best);
            root.bestMove = -1;
            return;
        }
        require(image.nodes().get(0).isExpanded() && image.bestMove() < root.count);
        colours.add(image.first(), image.draw(), image.second());
        root.removed = false;
        restore(root, image.nodes().get(0), true);
        root.bestMove = image.bestMove() < 0 ? root.bestMove : image.bestMove();
        if (root.next == 0 && !namesFirstBest) {
            root.best = root.maximises() ? scale.lowest() : scale.highest();
        }
        restoreBelow(root, image.nodes(), unpacking);
        narrow(root, low, high);
    }

    /** Cancels all of a pass, and returns true, unless it has just ended. Another must be opened at once. */
    boolean abandon() {
        boolean wasUnderWay = !root.removed;
        shortCircuit.cancelAll(root);
        return wasUnderWay;
    }

    public Image image() {
        List<Image.Node> nodes = root.subtree().stream().map(Image.Node::of).toList();
        return new Image(low, high, nodes, root.bestMove, colours.first(), colours.draw(), colours.second());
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
        float chance = root.removed ? 0 : policy.bestChance();
        // A lone worker takes anything, and never gambles.
        OpenNode chosen = root.removed || chance < leastChance ? null : policy.choose(leastChance > 0);
        return chosen == null ? null : claimAt(chosen, chance);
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

    /** Takes back an assignment that was searched in part elsewhere, with what is left of it, for others to claim. */
    public void graft(OpenNode assignment, List<Image.Node> rest, Unpacking unpacking) {
        long presentLow = assignment.low;
        long presentHigh = assignment.high;
        assignment.claimed = false;
        restore(assignment, rest.get(0), true);
        restoreBelow(assignment, rest, unpacking);
        narrow(assignment, presentLow, presentHigh);
    }

    /**
     * Puts a node's unfinished moves in a new order. Those that were started ahead of the new first one are cancelled, and
     * go back among the unstarted. This is not for a node that sends scouts.
     */
    void reorder(Reordering wish) {
        OpenNode node = wish.node();
        Set<Integer> order = new LinkedHashSet<>();
        IntStream.range(0, node.next).forEach(place -> order.add(node.moveAt(place)));
        node.children.forEach(child -> order.remove(child.move));
        int first = wish.moves().stream()
                .filter(move -> !order.contains(move))
                .findFirst()
                .orElseThrow();
        while (!node.children.isEmpty() && node.children.get(0).move != first) {
            node.work += shortCircuit.cancelAll(node.children.remove(0));
        }
        for (OpenNode child : node.children) {
            child.position = order.size();
            order.add(child.move);
            outdate(child);
        }
        node.next = order.size();
        order.addAll(wish.moves());
        node.bringForward(List.copyOf(order));
        outdate(node);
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
        shortCircuit.adopt(parent, parent.children.size(), child);
        return child;
    }

    /** Notes that a node was changed from outside, so that its offers are weighed again. */
    void outdate(OpenNode node) {
        bands.outdate(node);
    }

    /**
     * Returns the root's value, within its window, if everything unfinished were worth {@code unknown}, and the move
     * that would give it.
     */
    public Search.Bound resultIf(long unknown) {
        return root.<Search.Bound>fold((node, below) -> resultIf(unknown, node, below));
    }

    /** Returns the share of the tree that is finished or cut, taking siblings to be of equal size. */
    public double fractionDone() {
        return root.<Double>fold(OpenTree::fractionDone);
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
        outdate(node);
    }

    /** Lays out all but the first of some nodes in pre-order. The first is the top. */
    private void restoreBelow(OpenNode top, List<Image.Node> images, Unpacking unpacking) {
        Deque<Parent> parents = new ArrayDeque<>();
        parents.addAll(Collections.nCopies(images.get(0).children(), new Parent(top, images.get(0))));
        for (int index = 1; index < images.size(); index++) {
            Parent parent = parents.removeLast();
            Image.Node image = images.get(index);
            OpenNode child = addChildLike(parent.node, image);
            restore(child, image, image.isExpanded() && unpacking.expands(image, parent.image));
            if (child.isExpanded()) {
                parents.addAll(Collections.nCopies(image.children(), new Parent(child, image)));
            } else if (image.isExpanded()) {
                List<Image.Node> rest = Image.subtree(images, index);
                unpacking.setAside(child, rest);
                index += rest.size() - 1;
            }
            require((child.isExpanded() && image.children() > 0) || !shortCircuit.isDecided(child));
        }
    }

    private OpenNode addChildLike(OpenNode parent, Image.Node image) {
        List<OpenNode> elders = parent.children;
        int elderPosition = elders.isEmpty() ? -1 : elders.get(elders.size() - 1).position;
        require(elderPosition < image.position() && image.position() < parent.next);
        OpenNode child = addChild(parent, image.position());
        require(child.low <= image.low() && image.high() <= child.high);
        if (image.isScout()) {
            require(image.low() + 1 == image.high());
            child.scoutFor(parent.maximises() ? image.high() : image.low());
        }
        return child;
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

    private static Search.Bound resultIf(long unknown, OpenNode node, List<Search.Bound> below) {
        long best = node.assured();
        int move = node.bestMove;
        for (int index = 0; index < below.size(); index++) {
            OpenNode child = node.children.get(index);
            long rank = below.get(index).rank();
            // A scout that reaches its rank may go any way beyond it.
            rank = child.isInconclusive(rank) ? node.better(rank, unknown) : rank;
            if (node.better(best, rank) != best) {
                best = rank;
                move = child.move;
            }
        }
        boolean hasUnstartedMoves = !node.isExpanded() || node.next < node.count;
        best = hasUnstartedMoves ? node.better(best, unknown) : best;
        return new Search.Bound(OpenNode.clamp(best, node.low, node.high), move);
    }

    private static double fractionDone(OpenNode node, List<Double> below) {
        double done = node.next - below.size();
        for (double fraction : below) {
            done += fraction;
        }
        return node.isExpanded() ? done / node.count : 0;
    }
}
