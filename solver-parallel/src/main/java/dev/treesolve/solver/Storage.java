package dev.treesolve.solver;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.array.Census;
import dev.treesolve.array.Packer;
import dev.treesolve.game.Game;
import dev.treesolve.io.TreeFiles;
import dev.treesolve.io.gtree.GtreeReader;
import dev.treesolve.rules.Trail;
import dev.treesolve.rules.Unfolder;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.TooLargeException;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Stores, measures, checks and writes large trees as jobs of a solver, from {@link Solver#storage}. Each call uses all
 * threads where it can, reports to the options' listener, gets their timeout anew, and stops as any job does.
 *
 * <p>Threading: thread-safe.
 */
public final class Storage {
    private final Jobs jobs;
    private final Options options;

    Storage(Jobs jobs, Options options) {
        this.jobs = jobs;
        this.options = options;
    }

    /**
     * Returns a packed copy of a tree that is computed as it is read, or the tree itself if it is packed already.
     *
     * @throws TooLargeException if the copy cannot fit in the heap
     */
    public Tree store(Tree tree) {
        return jobs.call(tree::scale, options, job -> Packer.store(tree, job));
    }

    /** Does what {@link Games#unfold} does. */
    public <S, M> Tree unfold(Game<S, M> game) {
        S start = Trail.guard(List.of(), game::start);
        return jobs.call(game, options, job -> Unfolder.unfold(game, start, job));
    }

    /**
     * Returns a tree's size and shape. That is instant for packed and uniform trees; any other is walked.
     *
     * @throws TooLargeException if that walk would never end
     */
    public TreeInfo measure(Tree tree) {
        return jobs.call(tree::scale, options, job -> Census.measure(tree, job));
    }

    /**
     * Reads and checks every block of a large tree's file, not just those that a solve would come to.
     *
     * @throws InvalidInputException if the file is damaged, or has changed since it was opened
     */
    public void check(Tree tree) {
        jobs.call(tree::scale, options, job -> {
            GtreeReader.check(tree, job);
            return tree;
        });
    }

    /** Does what {@link Trees#write} does. */
    public void write(Tree tree, Path file) throws IOException {
        jobs.callWithFiles(() -> Jobs.scaleOf(tree), options, job -> {
            TreeFiles.write(tree, file, job);
            return file;
        });
    }

    /** Colours a tree again from its leaves, into the same memory. This lets a benchmark leave allocation out. */
    public void recolour(Colouring colouring) {
        jobs.call(colouring.colours.tree()::scale, options, job -> {
            colouring.colours.compute(job);
            return colouring;
        });
    }
}
