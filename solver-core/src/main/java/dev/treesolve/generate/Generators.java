package dev.treesolve.generate;

import dev.treesolve.array.UniformShape;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Turns specs into generated trees. {@code docs/generated-trees.md} defines each one, and a definition never changes. */
public final class Generators {
    private static final int MAX_CHAIN_DEPTH = 10_000_000;
    private static final long MAX_PREFIX_VALUE = 1_000_000_000_000_000_000L;

    private Generators() {}

    public static Tree random(Spec spec) {
        spec.allowOnly("branching", "depth", "seed", "leaves", "p", "range");
        long key = key(spec);
        Scale scale = scale(spec, spec.choice("leaves", "winloss", "wdl", "score"));
        OptionalDouble chance = spec.chance("p");
        int range = (int) spec.integer("range", 0, 2, Integer.MAX_VALUE);
        if (range > 0 && scale.kind() != Scale.Kind.SCORE) {
            throw spec.refusal("range applies only to leaves=score");
        }
        return uniform(spec, 2, 30, shape -> switch (scale.kind()) {
            case WIN_LOSS ->
                new RandomTree.WinLoss(shape, key, threshold(chance.orElseGet(() -> criticalChance(spec))));
            case WIN_DRAW_LOSS -> new RandomTree.WinDrawLoss(shape, key);
            case SCORE ->
                range > 0 ? new RandomTree.ScoresInRange(shape, key, range) : new RandomTree.Scores(shape, key);
        });
    }

    public static Tree hard(Spec spec) {
        spec.allowOnly("branching", "depth", "seed", "winner");
        return oneWinningMove(spec, 40, key(spec), false);
    }

    public static Tree adversary(Spec spec) {
        spec.allowOnly("branching", "depth", "winner");
        return oneWinningMove(spec, 30, 0, true);
    }

    public static Tree ordered(Spec spec) {
        spec.allowOnly("branching", "depth");
        return uniform(spec, 8, 10, OrderedTree::new);
    }

    public static Tree incremental(Spec spec) {
        spec.allowOnly("branching", "depth", "seed", "range");
        UniformShape shape = forkingShape(spec, 12);
        long range = spec.integer("range", IncrementalTree.USUAL_RANGE, 2, PathSumTree.mostGain(shape) + 1);
        return new IncrementalTree(shape, key(spec), (int) range);
    }

    public static Tree prefix(Spec spec) {
        spec.allowOnly("branching", "depth", "seed", "value", "first");
        return new PrefixTree(
                forkingShape(spec, 14),
                key(spec),
                spec.integer("value", 0, -MAX_PREFIX_VALUE, MAX_PREFIX_VALUE),
                threshold(spec.chance("first").orElse(0.7)));
    }

    public static Tree ragged(Spec spec) {
        spec.allowOnly("branching", "depth", "stop", "seed", "leaves", "p");
        return new RaggedTree(
                (int) spec.integer("branching", 7, 1, RaggedTree.MAX_BRANCHING),
                (int) spec.integer("depth", 17, 0, RaggedTree.MAX_DEPTH),
                spec.chance("stop").orElse(0.2),
                key(spec),
                scale(spec, spec.choice("leaves", "wdl", "winloss", "score")),
                threshold(spec.chance("p").orElse(0.5)));
    }

    private static Tree oneWinningMove(Spec spec, int defaultDepth, long key, boolean alwaysLast) {
        boolean firstWins = spec.choice("winner", "first", "second").equals("first");
        return uniform(
                spec,
                2,
                defaultDepth,
                shape -> shape.branching() == 2
                        ? new BinaryHardTree(shape, firstWins, key, alwaysLast)
                        : new WideHardTree(shape, firstWins, key, alwaysLast));
    }

    private static Tree uniform(Spec spec, int defaultBranching, int defaultDepth, Function<UniformShape, Tree> maker) {
        int branching = branching(spec, defaultBranching);
        long depth = spec.integer("depth", defaultDepth, 0, branching == 1 ? MAX_CHAIN_DEPTH : Long.MAX_VALUE);
        if (branching == 1) {
            // A chain has one leaf, like a tree of depth 0. Only p is told from the side of whoever would move there.
            Tree lone = maker.apply(UniformShape.alternating(2, 0));
            boolean swapped = lone instanceof RandomTree.WinLoss && depth % 2 == 1;
            return new Chain((int) depth, (swapped ? -1 : 1) * lone.rank(lone.root()), lone.scale());
        }
        return maker.apply(shape(spec, branching, depth));
    }

    private static UniformShape forkingShape(Spec spec, int defaultDepth) {
        int branching = (int) spec.integer("branching", 8, 2, Integer.MAX_VALUE);
        return shape(spec, branching, spec.integer("depth", defaultDepth, 0, Long.MAX_VALUE));
    }

    private static UniformShape shape(Spec spec, int branching, long depth) {
        int limit = UniformShape.maxDepth(branching);
        if (depth > limit) {
            throw spec.refusal("a generated tree has at most 2^" + UniformShape.INDEX_BITS
                    + " leaves, so with branching " + branching + " the depth is at most " + limit + ", not " + depth);
        }
        return UniformShape.alternating(branching, (int) depth);
    }

    private static int branching(Spec spec, int byDefault) {
        return (int) spec.integer("branching", byDefault, 1, Integer.MAX_VALUE);
    }

    private static long key(Spec spec) {
        return SplitMix.draw(spec.integer("seed", 1, Long.MIN_VALUE, Long.MAX_VALUE), 0);
    }

    private static Scale scale(Spec spec, String leaves) {
        if (leaves.equals("winloss")) {
            return Scale.WIN_LOSS;
        }
        if (spec.chance("p").isPresent()) {
            throw spec.refusal("p applies only to leaves=winloss");
        }
        return leaves.equals("wdl") ? Scale.WIN_DRAW_LOSS : Scale.INTEGERS;
    }

    private static long threshold(double chance) {
        return Math.round(chance * 0x1p32);
    }

    /** Solves p^b + p = 1 by bisection, in arithmetic that is the same on every machine. */
    private static double criticalChance(Spec spec) {
        int branching = branching(spec, 2);
        double low = 0;
        double high = 1;
        for (int step = 0; step < 52; step++) {
            double middle = (low + high) / 2;
            if (StrictMath.pow(middle, branching) + middle > 1) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return low;
    }
}
