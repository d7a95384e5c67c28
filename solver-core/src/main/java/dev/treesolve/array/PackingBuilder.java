package dev.treesolve.array;

import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeBuilder;
import dev.treesolve.tree.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@link TreeBuilder}, with the few extra settings that readers learn only at the end of a file. */
public final class PackingBuilder implements TreeBuilder {
    private static final int NONE = -1;

    private final Transcript transcript = new Transcript();
    private final ScoreNumbering numbering = new ScoreNumbering();

    // The innermost open node: its number among all nodes, its number among inner nodes, and its children so far.
    private long parent;
    private long parentInner;
    private int children;
    private int depth;

    // The same for the open nodes above it. Each number is kept as the step to the next level's, which is small.
    private final DepthArray parentSteps = new DepthArray();
    private final DepthArray parentInnerSteps = new DepthArray();
    private final DepthArray childCounts = new DepthArray();

    private long nodes;
    private long innerNodes;
    private long current = NONE;
    private long currentInner = NONE;

    private int drawNumber = NONE;
    private boolean hasScores;
    private boolean zeroIsLoss;
    private Player defaultRootMover = Player.FIRST;
    private @Nullable Value payoffSum;

    @Override
    public PackingBuilder open() {
        addNode(Transcript.OPEN);
        currentInner = innerNodes++;
        parentSteps.set(depth, current - parent);
        parentInnerSteps.set(depth, currentInner - parentInner);
        childCounts.set(depth++, children);
        parent = current;
        parentInner = currentInner;
        children = 0;
        return this;
    }

    @Override
    public PackingBuilder close() {
        require(depth > 0, "no node is open");
        require(children > 0, "an inner node needs at least one child");
        depth--;
        transcript.events.add(Transcript.CLOSE);
        transcript.counts.countBranching(children);
        current = parent;
        currentInner = parentInner;
        parent -= parentSteps.get(depth);
        parentInner -= parentInnerSteps.get(depth);
        children = (int) childCounts.get(depth);
        return this;
    }

    @Override
    public PackingBuilder leaf(Outcome outcome) {
        if (outcome != Outcome.DRAW) {
            return addLeaf(numbering.number(outcome.rank()));
        }
        if (drawNumber == NONE) {
            // Kept apart from the score 0, which may turn out to mean a loss.
            drawNumber = numbering.numberApart(Value.of(0));
        }
        return addLeaf(drawNumber);
    }

    @Override
    public PackingBuilder leaf(long score) {
        hasScores = true;
        return addLeaf(numbering.number(score));
    }

    @Override
    public PackingBuilder leaf(Value score) {
        hasScores = true;
        return addLeaf(numbering.number(score));
    }

    @Override
    public PackingBuilder mover(Player mover) {
        Objects.requireNonNull(mover, "mover");
        require(currentInner != NONE, "only an inner node has a mover: call mover just after open or close");
        transcript.movers.set(currentInner, mover == Player.FIRST ? Transcript.FIRST_MOVES : Transcript.SECOND_MOVES);
        return this;
    }

    @Override
    public PackingBuilder label(String label) {
        require(current != NONE, "there is no node to label yet");
        transcript.labels.set(current, transcript.texts.add(Objects.requireNonNull(label, "label")));
        return this;
    }

    /** Returns the current node's number among inner nodes, in the order in which they opened, or -1 for a leaf. */
    public long innerNumber() {
        return currentInner;
    }

    /** Returns whether the current node, an inner one, has been given to a player. */
    public boolean namesMover(Player mover) {
        return transcript.movers.get(currentInner)
                == (mover == Player.FIRST ? Transcript.FIRST_MOVES : Transcript.SECOND_MOVES);
    }

    /** Sets who moves at a root that names no mover. */
    public void defaultRootMover(Player mover) {
        defaultRootMover = mover;
    }

    /** Says that scores are the first player's share of {@code sum}. */
    public void payoffSum(Value sum) {
        payoffSum = sum;
    }

    /** Makes this a tree without scores after all, in which every score above 0 is a win and every other a loss. */
    public void treatZeroAsLoss() {
        zeroIsLoss = true;
    }

    @Override
    public Tree build() {
        require(nodes > 0, "the tree has no root");
        require(depth == 0, "some nodes are still open");
        List<Value> scores = numbering.finish();
        if (hasScores && !zeroIsLoss) {
            Scale scale = payoffSum == null ? Scale.of(scores) : Scale.constantSum(scores, payoffSum);
            long[] ranks =
                    scores.stream().mapToLong(score -> rankOn(scale, score)).toArray();
            return transcript.pack(defaultRootMover, scale, ranks);
        }
        long[] ranks = new long[scores.size()];
        Arrays.setAll(ranks, number -> scores.get(number).numerator().signum() > 0 ? 1 : -1);
        if (drawNumber != NONE) {
            ranks[drawNumber] = 0;
        }
        return transcript.pack(defaultRootMover, drawNumber != NONE ? Scale.WIN_DRAW_LOSS : Scale.WIN_LOSS, ranks);
    }

    private static long rankOn(Scale scale, Value score) {
        return Bisection.first(
                scale.lowest(), scale.highest(), rank -> scale.value(rank).compareTo(score) >= 0);
    }

    private PackingBuilder addLeaf(int scoreNumber) {
        addNode(Transcript.LEAF);
        currentInner = NONE;
        transcript.scores.add(scoreNumber);
        return this;
    }

    private void addNode(long event) {
        if (depth > 0) {
            require(children < Integer.MAX_VALUE, "a node has at most 2,147,483,647 children");
            children++;
        } else {
            require(nodes == 0, "the root is complete, and a tree has only one");
        }
        transcript.events.add(event);
        transcript.counts.countNode(depth);
        current = nodes++;
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalStateException(complaint);
        }
    }
}
