package dev.treesolve.search.tree;

import dev.treesolve.array.ArrayTree;
import dev.treesolve.array.Bisection;
import dev.treesolve.array.CheckedTree;
import dev.treesolve.array.Complete;
import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.GraphTree;
import dev.treesolve.array.LeafWords;
import dev.treesolve.array.SizeEstimate;
import dev.treesolve.array.Subtree;
import dev.treesolve.array.UniformTree;
import dev.treesolve.array.Workers;
import dev.treesolve.array.bits.Specialised;
import dev.treesolve.identity.Identity;
import dev.treesolve.retrograde.Tiles;
import dev.treesolve.search.Problem;
import dev.treesolve.search.transposition.MemoryBudget;
import dev.treesolve.solver.Step;
import dev.treesolve.task.Frame;
import dev.treesolve.task.Image;
import dev.treesolve.task.Loop;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tree, as the engine sees it. It picks the loops that a worker runs, by the plan and the tree's shape. */
public final class TreeProblem implements Problem {
    private static final Specialised<Loop> ALPHA_BETA = specialised(Loop.class, AlphaBeta.class);
    private static final Specialised<Loop> FULL_WALK = specialised(Loop.class, FullWalk.class);
    private static final Specialised<Finisher> RECURSIVE = specialised(Finisher.class, RecursiveFinisher.class);
    private static final Specialised<Finisher> BLOCKS = specialised(Finisher.class, BlockFinisher.class);
    private static final Specialised<Finisher> SCORES = specialised(Finisher.class, ScoreFinisher.class);
    private static final Specialised<Loop> NEGASCOUT = specialised(Loop.class, Negascout.class);
    private static final Specialised<NullWindowSearch> NULL_WINDOW =
            specialised(NullWindowSearch.class, NullWindowRecursion.class);

    /** A node's words are read without a poll, so a user's function is asked for no more than so many. */
    private static final int MAX_CALLS_PER_NODE = 256;

    private static final long MAX_NANOS_PER_FINISH = 1_000_000;

    private final Tree tree;

    /** The tree of which that may be a subtree. Its class decides the loops. */
    private final Tree whole;

    private final GraphValues graphValues;
    private final Plan plan;
    private Survey survey;
    private @Nullable SlowLeaves slow;
    private @Nullable Tracer tracer;

    public TreeProblem(Tree tree, Plan plan) {
        this(tree, plan, Workers.CALLER);
    }

    /** May look at the tree's shape, until the job is stopped. */
    public TreeProblem(Tree tree, Plan plan, Workers job) {
        this(CheckedTree.of(tree), plan, plan.takesShortCuts() ? Survey.of(CheckedTree.of(tree), job) : Survey.NONE);
    }

    TreeProblem(Tree tree, Plan plan, Survey survey) {
        this(tree, plan, survey, new GraphValues());
        if (!plan.prunes() && whole instanceof GraphTree graph) {
            SizeEstimate.requireWalkable(graph.unfoldedNodes());
        }
    }

    private TreeProblem(Tree tree, Plan plan, Survey survey, GraphValues graphValues) {
        this.tree = tree;
        this.whole = Subtree.wholeOf(tree);
        this.graphValues = graphValues;
        this.plan = plan;
        this.survey = plan.alwaysScouts() ? Survey.EVERYWHERE : survey;
    }

    /** Has this problem's one valuation, on one thread, tell each of its steps. It then visits every node by itself. */
    public void trace(int depth, Consumer<Step> listener) {
        tracer = new Tracer(this, depth, listener);
        survey = plan.takesShortCuts() ? Survey.NONE : survey;
    }

    /** Gives this problem's one valuation a table until its job ends, for MTD(f) or in case a user's leaves prove slow. */
    public void keepTable(MemoryBudget budget, Job job) {
        // Without scores there is one pass anyway, and a function of words gives many leaves for the price of one.
        boolean mayBeSlow = plan.takesShortCuts()
                && tracer == null
                && scale().kind() == Scale.Kind.SCORE
                && !isProcessorBound()
                && !(tree instanceof ArrayTree || tree instanceof LeafWords);
        if (mayBeSlow || plan.takesOnlyNullWindows()) {
            slow = new SlowLeaves(tree, budget, !mayBeSlow);
            job.onClose(slow::switchOff);
        }
    }

    /** Returns the same from a node on, without looking at the tree again. */
    public TreeProblem at(long node) {
        return new TreeProblem(new Subtree(tree, node), plan, survey, graphValues);
    }

    /** Returns the same tree for further questions, which {@code auto} answers. */
    public TreeProblem withPlan(Plan auto) {
        return new TreeProblem(tree, auto, plan.alwaysScouts() ? Survey.NONE : survey, graphValues);
    }

    /** Returns null unless the tree is complete, and its leaves are cheap enough to be read several times. */
    public @Nullable SmallSubtrees smallSubtrees(long grainNanos) {
        if (!(whole instanceof Complete complete) || !isProcessorBound()) {
            return null;
        }
        Finisher leafByLeaf = RECURSIVE.create(whole, plan, Survey.MAX_FINISHED_LEAVES);
        return new SmallSubtrees(whole, finisher(complete.asUniform(), grainNanos), leafByLeaf);
    }

    public Tree tree() {
        return tree;
    }

    @Override
    public Plan plan() {
        return plan;
    }

    @Override
    public boolean sendsScouts(int depth, int moves) {
        return survey.sendsScouts(depth, moves);
    }

    @Override
    public Scale scale() {
        return tree.scale();
    }

    @Override
    public boolean namesFirstBest() {
        return !plan.shuffles(scale()) && !plan.alwaysScouts() && !plan.takesOnlyNullWindows();
    }

    @Override
    public boolean isProcessorBound() {
        return whole instanceof Fingerprinted own && own.isProcessorBound();
    }

    @Override
    public void expand(OpenNode node) {
        long handle = node.parent == null ? tree.root() : tree.child(node.parent.handle, node.move);
        int count = tree.childCount(handle);
        if (count == 0) {
            node.best = tree.rank(handle);
        } else {
            node.expand(handle, Frame.sideOf(tree.mover(handle)), count, plan.order(scale(), handle, count));
        }
    }

    @Override
    public Loop newLoop(int workers, long grainNanos) {
        if (!plan.prunes()) {
            return FULL_WALK.create(whole, tracer == null ? Tiles.of(whole, workers, grainNanos) : null, tracer);
        }
        boolean visitsEachNode = tracer != null || plan.alwaysScouts() || plan.takesOnlyNullWindows();
        Supplier<Finisher> finisher = null;
        NullWindowSearch recursion = null;
        if (whole instanceof GraphTree graph && tracer == null) {
            finisher = () -> graphValues.newFinisher(graph);
        } else if (whole instanceof Complete complete && !visitsEachNode) {
            finisher = () -> finisher(complete.asUniform(), grainNanos);
        } else if (plan.takesShortCuts() && !visitsEachNode) {
            recursion = NULL_WINDOW.create(whole, plan, survey.hasEarlyLeaves());
        }
        return plan.takesShortCuts() || visitsEachNode
                ? NEGASCOUT.create(whole, plan, survey, finisher, recursion, slow, tracer)
                : ALPHA_BETA.create(whole, plan, finisher == null ? null : finisher.get());
    }

    @Override
    public long lowest() {
        return scale().lowest();
    }

    @Override
    public long highest() {
        return scale().highest();
    }

    @Override
    public void watch(long lower, long upper, Passes passes) {
        if (slow != null) {
            slow.watch(passes);
        }
    }

    @Override
    public OptionalLong guess(long lower, long upper, int rises, int falls) {
        if (!plan.takesOnlyNullWindows()) {
            return slow == null ? OptionalLong.empty() : slow.guess(lower, upper, rises, falls);
        }
        // MTD(f) first asks whether the value is at least 0, and then whether it lies beyond the bound that it got.
        // Those many small steps need the table. Without room in one, it strides and bisects.
        long even = Bisection.first(lowest(), highest(), rank -> scale().outcome(rank) != Outcome.SECOND);
        boolean takesSmallStep = slow != null && slow.hasRoom() && rises + falls > 0;
        return OptionalLong.of(
                takesSmallStep
                        ? (rises > 0 ? lower : upper - 1)
                        : Problem.nextGuess(even - 1, lower, upper, rises, falls));
    }

    @Override
    public void turnTo(@Nullable Image pass) {
        if (tracer != null) {
            tracer.returnTo(0);
            if (pass != null) {
                boolean isLeaf = tree.childCount(tree.root()) == 0;
                tracer.visit(0, 0, tree.root(), pass.low(), pass.high(), isLeaf);
                if (isLeaf) {
                    tracer.read(tree.rank(tree.root()));
                }
            }
        }
    }

    @Override
    public boolean hasEvenBranches() {
        return !plan.prunes() || whole instanceof Complete;
    }

    @Override
    public Value value(long rank) {
        return scale().value(rank);
    }

    @Override
    public int userIndex(int move) {
        return move;
    }

    @Override
    public @Nullable String label(int move) {
        return tree.label(tree.child(tree.root(), move));
    }

    @Override
    public String noun() {
        return "tree";
    }

    @Override
    public long fingerprint() {
        return Fingerprinted.of(tree);
    }

    @Override
    public Map<String, Object> roots() {
        return tree instanceof Fingerprinted own && own.isProcessorBound() ? Map.of() : Map.of("tree", tree);
    }

    @Override
    public long[] samples(Runnable poll) {
        if (roots().isEmpty()) {
            return new long[] {fingerprint()};
        }
        long seed = Fingerprinted.of(scale());
        return Identity.sample(path -> Fingerprinted.ofPath(tree, seed + path, poll));
    }

    private Finisher finisher(UniformTree uniform, long grainNanos) {
        // Even unpruned, so many reads take about a grain. A user's function was timed cold, so it gets some slack.
        long withinAGrain = Math.min(Survey.MAX_FINISHED_LEAVES, Math.max(4, grainNanos / 6));
        int maxReads = (int) Math.min(withinAGrain, uniform.readsWithin(MAX_NANOS_PER_FINISH));
        Specialised<Finisher> kind = RECURSIVE;
        long wordsPerNode = uniform.coding().wordsFor(uniform.shape().branching());
        boolean readsWords = plan.takesShortCuts() && (isProcessorBound() || wordsPerNode <= MAX_CALLS_PER_NODE);
        if (readsWords && scale().kind() == Scale.Kind.SCORE) {
            kind = ScoreFinisher.suits(uniform) ? SCORES : RECURSIVE;
        } else if (readsWords && BlockFinisher.suits(uniform)) {
            kind = BLOCKS;
        }
        return kind.create(whole, plan, maxReads);
    }

    private static <T> Specialised<T> specialised(Class<T> type, Class<? extends T> template) {
        return new Specialised<>(MethodHandles.lookup(), type, template);
    }
}
