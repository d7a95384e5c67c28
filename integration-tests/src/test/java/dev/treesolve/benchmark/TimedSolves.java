package dev.treesolve.benchmark;

import dev.treesolve.Trees;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.solver.Algorithm;
import dev.treesolve.solver.Colouring;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Times some cases in one JVM, in turns, and prints for each the median over the rounds of its mean over the trees.
 *
 * <p>The arguments are the numbers of threads, rounds and trees, {@code fresh} or {@code worn}, and the cases. A case is
 * {@code TREE/METHOD}, with {@code /stored} for a tree on the heap. A worn JVM first meets every kind of tree.
 */
public final class TimedSolves {
    private static final long CRITICAL_CHANCE = Math.round((Math.sqrt(5) - 1) / 2 * 0x1p32);

    /** Rounds are repeated, and not counted, until the JIT has had so long. */
    private static final long WARM_UP_NANOS = 2_500_000_000L;

    /** A user's binary tree, numbered as a heap is, whose leaves are hashes. */
    private record Hashed(int depth, long key) implements Tree {
        @Override
        public long root() {
            return 1;
        }

        @Override
        public int childCount(long node) {
            return node >>> depth == 0 ? 2 : 0;
        }

        @Override
        public long child(long node, int move) {
            return 2 * node + move;
        }

        @Override
        public Player mover(long node) {
            return Long.numberOfLeadingZeros(node) % 2 == 1 ? Player.FIRST : Player.SECOND;
        }

        @Override
        public long rank(long leaf) {
            return SplitMix.draw(key, leaf) >>> 32 < CRITICAL_CHANCE ? 1 : -1;
        }

        @Override
        public Scale scale() {
            return Scale.WIN_LOSS;
        }
    }

    private final Solver solver;
    private final String method;
    private final List<Tree> trees = new ArrayList<>();
    private final Map<Tree, Colouring> colourings = new HashMap<>();
    private final List<Double> seconds = new ArrayList<>();
    private long work;

    private TimedSolves(Solver solver, String name, int treeCount) {
        String[] parts = name.split("/", -1);
        this.solver = solver;
        this.method = parts[1];
        for (int seed = 1; seed <= treeCount; seed++) {
            Tree tree = tree(parts[0], seed);
            trees.add(parts.length > 2 ? solver.storage(Options.DEFAULTS).store(tree) : tree);
        }
    }

    public static void main(String[] args) {
        try (Solver solver = Solver.builder().threads(Integer.parseInt(args[0])).build()) {
            if (args[3].equals("worn")) {
                meetEveryKind(solver);
            }
            List<TimedSolves> cases = Arrays.stream(args)
                    .skip(4)
                    .map(name -> new TimedSolves(solver, name, Integer.parseInt(args[2])))
                    .toList();
            for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
                cases.forEach(each -> each.run(0));
            }
            for (int round = Integer.parseInt(args[1]); round > 0; round--) {
                cases.forEach(TimedSolves::timeRound);
            }
            for (TimedSolves each : cases) {
                Collections.sort(each.seconds);
                System.out.println("{\"seconds\":" + each.seconds.get(each.seconds.size() / 2) + ",\"work\":"
                        + each.work / each.trees.size() + "}");
            }
        }
    }

    private static void meetEveryKind(Solver solver) {
        for (String spec : List.of(
                "random:depth=22",
                "random:depth=22,leaves=wdl",
                "random:branching=3,depth=14",
                "random:depth=20,leaves=score",
                "hard:depth=22",
                "hard:branching=5,depth=9",
                "ordered:depth=7",
                "incremental:depth=7",
                "prefix:depth=7",
                "ragged:depth=11,leaves=score",
                "hashed:22",
                "leaves:22",
                "bits:22",
                "scores:7")) {
            for (Algorithm algorithm : Algorithm.values()) {
                new TimedSolves(solver, spec + "/" + algorithm.name(), 1).run(0);
                new TimedSolves(solver, spec + "/" + algorithm.name() + "/stored", 1).run(0);
            }
        }
    }

    /** Besides specs, there are a user's trees of some depth: a {@link Tree}, and copies of {@code random} as functions. */
    private static Tree tree(String name, int seed) {
        long key = SplitMix.draw(seed, 0);
        String[] parts = name.split(":", -1);
        return switch (parts[0]) {
            case "hashed" -> new Hashed(Integer.parseInt(parts[1]), key);
            case "leaves" ->
                Trees.uniform(
                        2,
                        Integer.parseInt(parts[1]),
                        Scale.WIN_LOSS,
                        leaf -> SplitMix.draw(key, leaf) >>> 32 < CRITICAL_CHANCE ? 1 : -1);
            case "bits" -> Trees.uniformOfWords(2, Integer.parseInt(parts[1]), 1, word -> criticalBits(key, word));
            case "scores" ->
                Trees.uniformOfWords(
                        8, Integer.parseInt(parts[1]), 16, word -> SplitMix.draw(key, word) ^ 0x8000800080008000L);
            case "ordered", "adversary" -> Trees.generate(name);
            default -> Trees.generate(name + ",seed=" + seed);
        };
    }

    private static long criticalBits(long key, long word) {
        long below = 0;
        long tied = -1L;
        for (int round = 0; round < 32 && tied != 0; round++) {
            long chanceBit = CRITICAL_CHANCE << (32 + round) >> 63;
            long settled = tied & (SplitMix.draw(key, 32 * word + round) ^ chanceBit);
            below |= settled & chanceBit;
            tied ^= settled;
        }
        return below;
    }

    private void timeRound() {
        work = 0;
        long start = System.nanoTime();
        for (int index = 0; index < trees.size(); index++) {
            run(index);
        }
        seconds.add((System.nanoTime() - start) / 1e9 / trees.size());
    }

    /** Counts the leaves read, or for a colouring the nodes. Only the first colouring, in the warm-up, allocates. */
    private void run(int index) {
        Tree tree = trees.get(index);
        switch (method) {
            case "plain" ->
                plainAlphaBeta(
                        tree, tree.root(), tree.scale().lowest(), tree.scale().highest());
            case "recolour" -> {
                solver.storage(Options.DEFAULTS)
                        .recolour(colourings.computeIfAbsent(tree, each -> solver.colour(each, Options.DEFAULTS)));
                work += solver.storage(Options.DEFAULTS).measure(tree).nodes();
            }
            default -> {
                Options options = Options.DEFAULTS
                        .withAlgorithm(Algorithm.valueOf(method))
                        .withSeed(index);
                work += solver.solve(tree, options).effort().leavesRead();
            }
        }
    }

    private long plainAlphaBeta(Tree tree, long node, long low, long high) {
        int count = tree.childCount(node);
        if (count == 0) {
            work++;
            return tree.rank(node);
        }
        boolean maximises = tree.mover(node) == Player.FIRST;
        long alpha = low;
        long beta = high;
        for (int move = 0; move < count && alpha < beta; move++) {
            long value = plainAlphaBeta(tree, tree.child(node, move), alpha, beta);
            if (maximises) {
                alpha = Math.max(alpha, value);
            } else {
                beta = Math.min(beta, value);
            }
        }
        return maximises ? alpha : beta;
    }
}
