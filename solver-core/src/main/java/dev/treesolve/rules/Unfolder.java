package dev.treesolve.rules;

import dev.treesolve.array.PackingBuilder;
import dev.treesolve.array.Space;
import dev.treesolve.array.Workers;
import dev.treesolve.game.Cursor;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeBuilder;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Writes out every line of play as a packed tree, labelled with the moves' names.
 *
 * <p>Threading: for one thread.
 */
public final class Unfolder<S, M> {
    private static final int SAMPLED_GAMES = 200;
    private static final int ENOUGH_PLIES = 50_000;
    private static final int MANY_NODES = 10_000_000;
    private static final int NODES_PER_REPORT = 256;

    /** The builder and the tree each take about a byte a node, but sampling is trusted only to a factor of two. */
    private static final double BYTES_PER_NODE = 1;

    private final Game<S, M> game;
    private final Cursor<M> cursor;
    private final Workers workers;
    private final Trail trail = new Trail(Trail.MAX_PLIES);

    private Unfolder(Game<S, M> game, S start, Workers workers) {
        ChanceRules.refuse(game, "unfolded tree");
        this.game = game;
        this.cursor = Cursors.plain(game, start);
        this.workers = workers;
    }

    public static <S, M> Tree unfold(Game<S, M> game, S start, Workers workers) {
        Unfolder<S, M> unfolder = new Unfolder<>(game, start, workers);
        double nodes = estimateNodes(game, start, workers);
        Space.HEAP.require(
                nodes * BYTES_PER_NODE,
                String.format(Locale.ROOT, "unfolding this game into a tree of about %.1e nodes", nodes));
        workers.begin("unfolding", nodes);
        TreeBuilder builder = new PackingBuilder();
        while (unfolder.guard(start, () -> unfolder.addNodes(builder))) {
            workers.advance(NODES_PER_REPORT);
        }
        return builder.build();
    }

    /** Guesses how many nodes the unfolded tree has. */
    public static <S, M> double estimateNodes(Game<S, M> game, S start, Workers workers) {
        Unfolder<S, M> sampler = new Unfolder<>(game, start, workers);
        double nodes = sampler.guard(start, sampler::estimateNodes);
        // A game that loops has no size to be refused for.
        LoopSearch<S, M> search = new LoopSearch<>(game, start);
        while (nodes > MANY_NODES && search.loop().isEmpty() && search.step()) {
            workers.checkRunning();
        }
        if (search.loop().isPresent()) {
            throw Trail.blame(search.loop().get(), List.of());
        }
        return nodes;
    }

    private <T> T guard(S start, Supplier<T> work) {
        try {
            return work.get();
        } catch (Throwable thrown) {
            workers.checkRunning();
            throw trail.blame(thrown, List.of(), () -> Cursors.plain(game, start));
        }
    }

    /** Makes Knuth's estimate: in a random game, each position stands for as many as the product of the choices before it. */
    private double estimateNodes() {
        SplittableRandom random = new SplittableRandom(0);
        double total = 0;
        int games = 0;
        for (long plies = 0; games < SAMPLED_GAMES && plies < ENOUGH_PLIES; games++) {
            double width = 1;
            total++;
            for (int count = cursor.findMoves(); count > 0; count = cursor.findMoves()) {
                width *= count;
                total += width;
                play(random.nextInt(count));
            }
            plies += trail.plies();
            while (trail.plies() > 0) {
                undo();
            }
            workers.advance(0);
        }
        return total / games;
    }

    /** Adds the node at the cursor and some that follow it, and returns whether any are left. */
    private boolean addNodes(TreeBuilder builder) {
        for (int added = 0; added < NODES_PER_REPORT; added++) {
            int next = 0;
            if (cursor.findMoves() > 0) {
                builder.open().mover(cursor.mover());
            } else {
                addLeaf(builder, cursor.score());
                next = climbToNextMove(builder);
            }
            if (next < 0) {
                return false;
            }
            play(next);
        }
        return true;
    }

    private void addLeaf(TreeBuilder builder, long score) {
        if (game.hasMargins()) {
            builder.leaf(score);
        } else {
            builder.leaf(Outcome.of(score));
        }
    }

    /** Labels and leaves finished nodes until one has a move left. Returns that, or -1 at the end. */
    private int climbToNextMove(TreeBuilder builder) {
        while (trail.plies() > 0) {
            int index = trail.index(trail.plies() - 1);
            undo();
            builder.label(String.valueOf(cursor.move(index)));
            if (index + 1 < cursor.findMoves()) {
                return index + 1;
            }
            builder.close();
        }
        return -1;
    }

    private void play(int index) {
        trail.push(index);
        cursor.play(index);
    }

    private void undo() {
        cursor.undo();
        trail.pop();
    }
}
