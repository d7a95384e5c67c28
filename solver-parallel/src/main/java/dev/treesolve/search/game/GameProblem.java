package dev.treesolve.search.game;

import dev.treesolve.array.bits.Specialised;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Game;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.io.binary.BodyReader;
import dev.treesolve.io.binary.BodyWriter;
import dev.treesolve.rules.AndOrGame;
import dev.treesolve.rules.Breach;
import dev.treesolve.rules.EstimatedGame;
import dev.treesolve.rules.Grades;
import dev.treesolve.rules.Identities;
import dev.treesolve.rules.StateCursor;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.Problem;
import dev.treesolve.search.transposition.CostlyEntries;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.Frame;
import dev.treesolve.task.Loop;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.task.job.Job;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One position of a game, as the engine sees it. A <em>rank</em> is a margin, or in a game without margins one of the
 * {@link Grades}, and a solve that asks only who wins clamps it to 1, 0 or -1. A move is its index on the cursor.
 */
public final class GameProblem<S, M> implements Problem {
    private static final Specialised<Loop> LOOP = new Specialised<>(MethodHandles.lookup(), Loop.class, GameLoop.class);

    final Ranks ranks;
    final int pliesLeft;

    private final Setup<S, M> setup;
    private final Game<S, M> game;
    private final S state;
    private final List<M> path;
    private final Plan plan;
    private final boolean hasKeys;

    /** Looks at positions outside any search. Guarded by this. */
    private final Walker<M> scout;

    private final int count;
    private final long lowerBound;
    private final long upperBound;
    private volatile @Nullable CostlyEntries costly;
    private volatile @Nullable Supervisor supervisor;

    /**
     * Looks at the position, which calls the game's code.
     *
     * @param path the moves that led to it, for messages
     * @param offered is used if the plan and the game allow
     */
    public GameProblem(Game<S, M> game, S state, List<M> path, Plan plan, boolean weak, Transpositions offered) {
        this(
                new Setup<>(
                        game,
                        plan.forAGame(),
                        weak,
                        offered,
                        hasMargins(game) ? Ranks.MARGINS : Ranks.GRADES,
                        Horizon.FARTHEST,
                        false),
                state,
                path);
    }

    private GameProblem(Setup<S, M> setup, S state, List<M> path) {
        this(setup, state, path, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** @param least with {@code most}, what is already known of the position's rank */
    private GameProblem(Setup<S, M> setup, S state, List<M> path, long least, long most) {
        this.setup = setup;
        this.game = setup.game();
        this.plan = setup.plan();
        this.ranks = setup.ranks();
        this.state = state;
        this.path = path;
        this.scout = newWalker();
        try {
            this.count = scout.cursor.findMoves();
            this.hasKeys = scout.cursor.key(new long[2]);
            if (scout.cursor instanceof StateCursor) {
                setup.table().keepRoomy();
            }
            this.pliesLeft = scout.cursor.pliesLeft().orElse(Trail.MAX_PLIES);
            this.lowerBound =
                    count == 0 ? lowest() : OpenNode.clamp(Math.max(least, scout.lowerBound()), lowest(), highest());
            this.upperBound =
                    count == 0 ? highest() : OpenNode.clamp(Math.min(most, scout.upperBound()), lowest(), highest());
            if (lowerBound > upperBound) {
                throw new Breach("the lower bound is above the upper bound");
            }
        } catch (Throwable thrown) {
            throw scout.blame(thrown);
        }
    }

    /** Returns the position that a move leads to, given all the moves that then lead there. */
    public GameProblem<S, M> after(M move, List<M> pathThere) {
        S next = Trail.guard(
                pathThere,
                () -> path.isEmpty()
                        ? setup.newWatch(path)
                                .play(state, move, game.moves(state).size())
                        : game.play(state, move));
        return at(next, pathThere);
    }

    /** Returns any position of the same game, whose searches share this one's table and order of moves. */
    public GameProblem<S, M> at(S other, List<M> pathThere) {
        return new GameProblem<>(setup, other, pathThere);
    }

    /** Returns the same for a search of limited depth. Estimates need an {@link EstimatedGame}, with its own table. */
    public GameProblem<S, M> cutOffAt(Horizon limit) {
        return new GameProblem<>(setup.cutOffAt(limit), state, path);
    }

    /** Returns the same position for a side search that times its wins, with a table of its own. */
    GameProblem<S, M> regraded(Ranks grades) {
        return new GameProblem<>(setup.regraded(grades), state, path);
    }

    /**
     * Looks for either player's win for so many steps. If there is one, it returns the same position bounded by it, whose
     * searches end every line at that depth. The game must have no margins.
     */
    public Optional<GameProblem<S, M>> withNearWin(long steps, Job job) {
        return Optional.ofNullable(new ShortWins(this).find(steps, job))
                .map(ShortWins.Win::grade)
                .map(grade -> new GameProblem<>(
                        setup, state, path, grade > 0 ? grade : Long.MIN_VALUE, grade < 0 ? grade : Long.MAX_VALUE));
    }

    /** Returns whether a position comes back on a line from here. */
    boolean repeatsOn(List<M> line) {
        return Identities.repeatOn(game, state, line);
    }

    /** Returns every legal move, in the game's own order. */
    public List<M> legalMoves() {
        return Trail.guard(path, () -> game.moves(state));
    }

    /** Returns whether the table carries all of one search's work to the next, and not only its costly part. */
    public boolean hasKeys() {
        return hasKeys
                && (!StateCursor.takesStates(scout.cursor)
                        || setup.horizon().estimates()
                        || setup.table().repeats.areSeen());
    }

    /** Returns the move that playouts liked best in the last search of this position, or -1 if there were none. */
    public int favouriteMove() {
        Supervisor watching = supervisor;
        return watching == null ? -1 : watching.favourite;
    }

    /** Returns the number of moves that are worth searching. */
    public int moveCount() {
        return count;
    }

    public synchronized M move(int index) {
        return atRoot(() -> scout.cursor.move(index));
    }

    public synchronized Player mover() {
        return atRoot(scout.cursor::mover);
    }

    /** Returns the rank of a move without any search, in an {@link EstimatedGame}. */
    public synchronized long rate(int move) {
        return atRoot(() -> {
            scout.play(move);
            StateCursor<?> states = (StateCursor<?>) scout.cursor;
            return states.isOver() ? scout.score() : states.estimate();
        });
    }

    /** Returns a rank as it looks from so many plies later, or earlier if they are negative. */
    public long later(long rank, int plies) {
        return setup.timesWins() ? Grades.delayed(rank, -plies) : rank;
    }

    @Override
    public Plan plan() {
        return plan;
    }

    @Override
    public Scale scale() {
        return Scale.INTEGERS;
    }

    @Override
    public boolean namesFirstBest() {
        return !plan.shuffles(scale()) && !plan.takesShortCuts();
    }

    /** A user's states may wait for something, but a cursor is there for speed. */
    @Override
    public boolean isProcessorBound() {
        return !(scout.cursor instanceof StateCursor);
    }

    @Override
    public synchronized void expand(OpenNode node) {
        OpenNode unused = scout.guard(() -> {
            OpenNode parent = node.parent;
            if (parent == null) {
                scout.backTo(0);
            } else {
                scout.travelTo(parent, null);
                scout.play(node.move);
            }
            int moves = parent == null ? count : scout.cursor.findMoves();
            if (moves == 0) {
                node.best = ranks.areGrades() && !plan.prunes() ? Long.signum(scout.score()) : scout.score();
            } else {
                long hash = parent == null ? 0 : SplitMix.draw(parent.handle, node.move);
                node.expand(hash, Frame.sideOf(scout.cursor.mover()), moves, plan.order(scale(), hash, moves));
                node.payload = scout.landmark(node.depth, null);
            }
            return node;
        });
    }

    @Override
    public Loop newLoop(int workers, long grainNanos) {
        if (!plan.prunes()) {
            return new GameWalk(newWalker());
        }
        Supplier<Board> boards = () -> setup.newBoard(newWalker(), hasKeys);
        Board board = boards.get();
        return LOOP.create(board, plan, costly, setup.newGuide(board, boards), supervisor);
    }

    @Override
    public long lowest() {
        return setup.asksOnlyWhoWins() ? -1 : Long.MIN_VALUE;
    }

    @Override
    public long highest() {
        return setup.asksOnlyWhoWins() ? 1 : Long.MAX_VALUE;
    }

    @Override
    public long lowerBound() {
        return lowerBound;
    }

    @Override
    public long upperBound() {
        return upperBound;
    }

    @Override
    public OptionalLong guess(long lower, long upper, int rises, int falls) {
        // Without a table each pass would start from nothing. Its costly entries are enough to make null windows pay.
        if (!hasKeys) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(
                ranks.areGrades() && !setup.horizon().estimates()
                        ? Mtdf.nextGrade(lower, upper, rises, falls, !(game instanceof BuiltInGame))
                        : Problem.nextGuess(setup.horizon().lastRank(), lower, upper, rises, falls));
    }

    /** The leaves of an AND/OR structure may be dear, so none is read for a side search. */
    @Override
    public void watch(long lower, long upper, Passes passes) {
        if (plan.takesShortCuts() && !setup.horizon().estimates() && !(game instanceof AndOrGame)) {
            supervisor = new Supervisor(this, lower, upper, passes);
        }
    }

    @Override
    public List<Integer> firstMoves() {
        int lastBest = setup.horizon().lastMove();
        return lastBest < 0 ? List.of() : List.of(lastBest);
    }

    /** A search spends most of its time on a few moves, and cannot know how many passes it will take. */
    @Override
    public boolean hasEvenBranches() {
        return !plan.prunes();
    }

    @Override
    public Value value(long rank) {
        return Value.of(ranks.areGrades() ? Long.signum(rank) : rank);
    }

    @Override
    public OptionalInt remoteness(long rank) {
        return setup.timesWins() && rank != 0 ? OptionalInt.of(Grades.plies(rank)) : OptionalInt.empty();
    }

    @Override
    public int userIndex(int move) {
        return Trail.guard(path, () -> {
            List<M> legal = game.moves(state);
            // Moves may have no equals, so the game puts these very objects in order again. It may sort in place.
            M played = scout.cursor instanceof StateCursor
                    ? (plan.takesShortCuts() ? game.order(state, new ArrayList<>(legal)) : legal).get(move)
                    : move(move);
            int index = MoveDigest.indexOf(legal, played);
            if (index < 0) {
                throw new Breach("the move " + played + " cannot be told among the legal ones: give it equals");
            }
            return index;
        });
    }

    @Override
    public String label(int move) {
        M played = move(move);
        return Trail.guard(path, () -> String.valueOf(played));
    }

    @Override
    public String noun() {
        return "game";
    }

    @Override
    public synchronized long fingerprint() {
        return atRoot(() -> GameFingerprint.of(scout));
    }

    @Override
    public Map<String, Object> roots() {
        return game instanceof BuiltInGame ? Map.of() : Map.of("game", game, "position", state);
    }

    @Override
    public long[] samples(Runnable poll) {
        return GameFingerprint.samples(this::newWalker, poll);
    }

    @Override
    public void saveMemory(BodyWriter out) throws IOException {
        CostlyEntries kept = costly;
        if (kept != null) {
            kept.save(out);
        }
    }

    @Override
    public void keepMemory(@Nullable BodyReader saved) {
        if (hasKeys && StateCursor.hasLastingKeys(scout.cursor)) {
            CostlyEntries kept = new CostlyEntries();
            if (saved != null) {
                kept.load(saved, setup.table());
            }
            costly = kept;
        }
    }

    Walker<M> newWalker() {
        return setup.newWalker(state, path);
    }

    /** Asks the game, and blames it if it throws. */
    public static boolean hasMargins(Game<?, ?> game) {
        return Trail.guard(List.of(), game::hasMargins);
    }

    private <T> T atRoot(Supplier<T> question) {
        return scout.guard(() -> {
            scout.backTo(0);
            return question.get();
        });
    }
}
