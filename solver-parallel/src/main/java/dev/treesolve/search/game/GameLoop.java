package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Cursor;
import dev.treesolve.rules.KeepsTurn;
import dev.treesolve.rules.StateCursor;
import dev.treesolve.rules.Trail;
import dev.treesolve.search.transposition.CostlyEntries;
import dev.treesolve.search.transposition.Entry;
import dev.treesolve.search.transposition.Transpositions;
import dev.treesolve.task.Frame;
import dev.treesolve.task.Loop;
import dev.treesolve.task.MoveOrder;
import dev.treesolve.task.OpenNode;
import dev.treesolve.task.Plan;
import dev.treesolve.tree.Scale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The search loop for games: fail-soft alpha-beta on a cursor, cut short by the game's bounds and by the transposition
 * table. With a table every window is null, so each result is a bound on one side.
 */
final class GameLoop extends Loop {
    /** Where subtrees tend to be this large, it pays to look up every move before searching any. */
    private static final int WORK_WORTH_LOOKING_AHEAD = 30;

    /** The same for each move of a user's game, in which looking costs nearly as much as searching. */
    private static final long WORK_WORTH_A_MOVE_AHEAD = 100;

    /** Where subtrees tend to be this large for each move, it pays to play them all just to choose their order. */
    private static final long WORK_WORTH_RATING_A_MOVE = 16;

    private static final int MOVES_LOOKED_AHEAD = 16;
    private static final int NOT_FOUND_YET = -1;
    private static final int NO_ESTIMATES = -1;

    /** One ply above the horizon, rating the moves again costs less than a look at the table. */
    private static final int FEWEST_PLIES_REMEMBERED = 2;

    /** After so many steps, a worker goes on with its own copy of what all have learnt. */
    private static final long STEPS_LEARNT_TOGETHER = 1 << 15;

    // A worker checks in with the supervisor whenever its steps have grown by a 16th, within these limits.
    private static final long SOONEST_CHECK_IN = 32;
    private static final long LATEST_CHECK_IN = 1 << 14;

    // The walker's own methods serve every class of cursor, so the hot path has call sites of its own.
    private final Cursor<?> cursor;
    private final @Nullable StateCursor<?> states;
    private final Trail trail;
    private final Walker<?> walker;
    private final Ranks ranks;
    private final @Nullable Transpositions table;
    private final @Nullable CostlyEntries costly;
    private final @Nullable Supervisor supervisor;
    private final boolean keepsTurn;
    private final boolean shuffles;
    private final boolean learns;
    private final long orderKey;

    /** The ply at which positions are rated. */
    private final int horizon;

    private final Entry[] ahead = new Entry[MOVES_LOOKED_AHEAD];

    private Experience experience;
    private boolean sharesExperience;

    /** The last class of move that was found to have a hash code fit to be its digest. */
    private @Nullable Class<?> hashedClass;

    private @Nullable OpenNode destination;
    private long leaves;

    // For the supervisor.
    private long checkedInAt;
    private long checkInAt;
    private long stepsOwed;
    private boolean isWithSupervisor;
    private long heaviestWork;
    private int heaviestPly;

    /** Every bit of the size of any score seen, which is all that a limit needs. */
    private long scoreBits;

    /** @param shared what all workers learn together, or null if the game's order of moves is to be kept */
    GameLoop(
            Cursor<?> cursor,
            Walker<?> walker,
            Plan plan,
            @Nullable Transpositions table,
            @Nullable CostlyEntries costly,
            @Nullable Experience shared,
            @Nullable Supervisor supervisor,
            Horizon horizon) {
        super(Scale.INTEGERS, new GameFrame());
        this.cursor = cursor;
        this.states = cursor instanceof StateCursor<?> onStates ? onStates : null;
        this.walker = walker;
        this.trail = walker.trail;
        this.ranks = walker.ranks;
        this.table = table;
        this.costly = costly;
        this.supervisor = supervisor;
        this.horizon = horizon.estimates() ? horizon.plies() : NO_ESTIMATES;
        this.keepsTurn = cursor instanceof KeepsTurn;
        this.shuffles = plan.shuffles(Scale.INTEGERS);
        this.learns = shared != null;
        this.sharesExperience = learns;
        this.experience = shared == null ? new Experience() : shared;
        this.orderKey = MoveOrder.key(plan.seed());
        this.checkInAt = supervisor == null ? Long.MAX_VALUE : SOONEST_CHECK_IN;
        for (int index = 0; index < ahead.length; index++) {
            ahead[index] = new Entry();
        }
    }

    @Override
    protected long leavesRead() {
        return leaves;
    }

    @Override
    protected void begin(OpenNode assignment) {
        super.begin(assignment);
        destination = assignment.parent;
        GameFrame frame = (GameFrame) bottom;
        frame.ply = assignment.depth - 1;
        frame.best = Long.MIN_VALUE;
        Walker.Notes notes = notesOf(Objects.requireNonNull(assignment.parent));
        frame.ordering.standFor(notes == null ? null : notes.ordering(), assignment.move);
        frame.next = 0;
        frame.end = 1;
    }

    @Override
    protected long result() {
        return ((GameFrame) bottom).best ^ bottom.side;
    }

    @Override
    protected void describe(Frame shared, OpenNode open) {
        super.describe(shared, open);
        GameFrame frame = (GameFrame) shared;
        open.best = frame.best ^ frame.side;
        open.bestMove = frame.bestMove;
        open.bringForward(frame.ordering.front());
        Entry key = frame.remembered ? frame.entry.copyOfKey() : null;
        open.payload = walker.landmark(frame.ply, new Walker.Notes(key, frame.ordering.copy(), frame.firstAlpha));
    }

    @Override
    protected void remember(OpenNode finished) {
        Walker.Notes notes = notesOf(finished);
        if (notes == null) {
            return;
        }
        boolean isCut = finished.low >= finished.high;
        boolean won = (finished.best ^ finished.side) > notes.firstAlpha();
        learn(notes.ordering(), finished.depth, won, finished.bestMove, finished.work);
        Entry entry = notes.entry();
        if (entry != null) {
            entry.move = finished.bestMove;
            entry.work = finished.work;
            // A window that has closed on a maximising node's side shows a lower bound, as does one left open on a
            // minimising node's.
            remember(entry, finished.best, isCut == finished.maximises(), finished.depth);
        }
    }

    /** A side search has already said where it was. */
    @Override
    protected void blame(Throwable thrown) {
        if (!isWithSupervisor) {
            throw walker.blame(thrown);
        }
    }

    @Override
    protected boolean advance(OpenNode assignment) {
        if (supervisor != null && steps >= checkInAt && !checkIn(supervisor, assignment)) {
            return false;
        }
        pollAt = Math.min(pollAt, checkInAt);
        if (destination != null) {
            walker.travelTo(destination);
            destination = null;
        }
        walker.backTo(((GameFrame) top).ply);
        return search(assignment);
    }

    /** Returns false if the assignment needs attention first. */
    private boolean checkIn(Supervisor with, OpenNode assignment) {
        isWithSupervisor = true;
        if (checkedInAt < steps) {
            stepsOwed = with.checkIn(
                    new Supervisor.Report(steps - checkedInAt, heaviestWork, heaviestPly, scoreBits, experience));
            checkedInAt = steps;
        }
        if (stepsOwed > 0) {
            Supervisor.Stint stint = with.seekShortWins(stepsOwed, assignment);
            leaves += stint.leavesRead();
            stepsOwed = stint.stepsLeft();
        }
        isWithSupervisor = false;
        if (stepsOwed > 0) {
            return false;
        }
        if (sharesExperience && steps >= STEPS_LEARNT_TOGETHER) {
            experience = experience.copy();
            sharesExperience = false;
        }
        checkInAt = steps + OpenNode.clamp(steps / 16, SOONEST_CHECK_IN, LATEST_CHECK_IN);
        return !assignment.needsAttention;
    }

    private boolean search(OpenNode assignment) {
        GameFrame frame = (GameFrame) top;
        while (true) {
            if (frame.alpha >= frame.beta || frame.next == frame.end) {
                if (frame == bottom) {
                    return true;
                }
                frame = leave(frame);
            } else if (steps >= pollAt || assignment.needsAttention) {
                top = frame;
                return false;
            } else {
                frame.move = shuffles && frame != bottom ? frame.nextMove() : frame.ordering.moveAt(frame.next++);
                steps++;
                play(frame.move);
                frame = enter(frame);
            }
        }
    }

    /** Returns a frame for the position at the cursor, or its parent if it needs no search. */
    private GameFrame enter(GameFrame parent) {
        int ply = parent.ply + 1;
        long low = parent.low();
        long high = parent.high();
        assert low < high : "a closed window is never searched";

        // 1. The limit on the depth, and the game's own bounds.
        if (states != null && ply == horizon) {
            return settle(parent, states.isOver() ? ranks.ofScore(cursor.score(), ply) : states.estimate());
        }
        long lower = lowerBound(ply);
        long upper = upperBound(ply);
        if (lower >= high || upper <= low || lower >= upper) {
            return settle(parent, lower >= high ? lower : upper);
        }

        // 2. The transposition table.
        GameFrame frame = (GameFrame) parent.child();
        Transpositions known = table;
        int count = keepsTurn || states != null ? NOT_FOUND_YET : cursor.findMoves();
        int hint = Ordering.NO_HINT;
        frame.remembered = known != null && count != 0 && identify(frame.entry);
        if (known != null && frame.remembered) {
            assert low + 1 == high : "the table takes only the results of null windows";
            if (known.read(frame.entry)) {
                lower = Math.max(lower, ranks.delayed(frame.entry.lower, ply));
                upper = Math.min(upper, ranks.delayed(frame.entry.upper, ply));
                if (lower >= high || upper <= low) {
                    return settle(parent, lower >= high ? lower : upper);
                }
                hint = frame.entry.move;
            } else if (horizon - ply > FEWEST_PLIES_REMEMBERED) {
                hint = moveOfShallowerSearch(frame.entry, known, horizon - ply);
            }
        }

        // 3. The end of the game. If it is not here, a win takes another ply at least (mate distance pruning).
        count = keepsTurn ? cursor.findMoves() : count;
        if (states == null ? count == 0 : states.isOver()) {
            long score = cursor.score();
            scoreBits |= score ^ score >> 63;
            return settle(parent, ranks.ofScore(score, ply));
        }
        if (!keepsTurn && ranks.areGrades()) {
            lower = Math.max(lower, -Cursor.winIn(ply + 1));
            upper = Math.min(upper, Cursor.winIn(ply + 1));
            if (lower >= high || upper <= low || lower >= upper) {
                return settle(parent, lower >= high ? lower : upper);
            }
        }

        // 4. The moves: that which did well here last time, and then those that have done well elsewhere.
        count = states == null ? count : cursor.findMoves();
        frame.side = Frame.sideOf(cursor.mover());
        frame.setWindow(lower > low ? lower : low, upper < high ? upper : high);
        frame.firstAlpha = frame.alpha;
        frame.best = frame.side == 0 ? lower : ~upper;
        frame.ply = ply;
        frame.count = count;
        frame.end = count;
        frame.next = 0;
        frame.enteredAt = steps;
        frame.order = MoveOrder.LEFT_TO_RIGHT;
        frame.ordering.reset(hint < count ? hint : Ordering.NO_HINT);
        if (learns) {
            order(frame, parent);
        } else if (shuffles) {
            frame.node = SplitMix.draw(parent.node, parent.move);
            frame.order = MoveOrder.shuffled(orderKey, frame.node, count);
        }
        frame.bestMove = frame.ordering.moveAt(0);
        if (known != null
                && count > 1
                && experience.typicalWork(ply)
                        >= (keepsTurn ? WORK_WORTH_LOOKING_AHEAD : WORK_WORTH_A_MOVE_AHEAD * count)) {
            lookAhead(frame, known);
        }
        return frame;
    }

    private static int moveOfShallowerSearch(Entry entry, Transpositions known, int pliesLeft) {
        long change = depthInKey(pliesLeft) ^ depthInKey(pliesLeft - 1);
        entry.key[1] ^= change;
        int move = known.read(entry) ? entry.move : Ordering.NO_HINT;
        entry.key[1] ^= change;
        return move;
    }

    /** A position has another estimate at each depth, and so another key. A chance collision could only spoil an estimate. */
    private static long depthInKey(int pliesLeft) {
        return SplitMix.draw(0, pliesLeft);
    }

    private void order(GameFrame frame, GameFrame parent) {
        Ordering ordering = frame.ordering;
        experience.choose(ordering, parent.ordering, frame.ply, frame.count);
        if (ordering.isLearnt && frame.count <= Ordering.MAX_RANKED) {
            int[] codes = ordering.codes(frame.count);
            for (int move = 0; move < frame.count; move++) {
                codes[move] = MoveHistory.code(digest(cursor.move(move)), frame.side);
            }
            ordering.rank(frame.count, experience.history(), parent.ordering.codeOf(parent.move));
        }
        if (states != null
                && !ranks.areGrades()
                && experience.typicalWork(frame.ply) >= WORK_WORTH_RATING_A_MOVE * frame.count
                && frame.count <= Ordering.MAX_RANKED
                && !states.hasOwnOrder()
                && assured(frame) > Long.MIN_VALUE) {
            putGreedyMovesFirst(frame, states);
        }
    }

    /** Where points are banked, the best move tends to earn another turn, or else to raise the mover's bound the most. */
    private void putGreedyMovesFirst(GameFrame frame, StateCursor<?> onStates) {
        long[] merits = frame.ordering.merits(frame.count);
        for (int move = 0; move < frame.count; move++) {
            play(move);
            boolean movesAgain = !onStates.isOver() && Frame.sideOf(cursor.mover()) == frame.side;
            merits[move] = movesAgain ? Long.MAX_VALUE : assured(frame);
            undo();
        }
        frame.ordering.sortByMerit(frame.count);
    }

    /** Returns the game's bound at the cursor, from the side of a frame's mover. */
    private long assured(GameFrame frame) {
        return frame.side == 0 ? cursor.lowerBound() : ~cursor.upperBound();
    }

    private long digest(@Nullable Object move) {
        if (move != null && move.getClass() == hashedClass) {
            return move.hashCode();
        }
        if (move instanceof Long number) {
            return number;
        }
        hashedClass = move != null && MoveDigest.isHashCode(move.getClass()) ? move.getClass() : hashedClass;
        return MoveDigest.of(move);
    }

    private GameFrame settle(GameFrame parent, long result) {
        leaves++;
        undo();
        parent.absorb(result);
        return parent;
    }

    private GameFrame leave(GameFrame frame) {
        long result = frame.best ^ frame.side;
        long work = steps - frame.enteredAt + 1;
        learn(frame.ordering, frame.ply, frame.best > frame.firstAlpha, frame.bestMove, work);
        if (frame.remembered) {
            frame.entry.move = frame.bestMove;
            frame.entry.work = work;
            remember(frame.entry, result, (frame.alpha >= frame.beta) == (frame.side == 0), frame.ply);
        }
        undo();
        GameFrame parent = (GameFrame) frame.parent;
        parent.absorb(result);
        return parent;
    }

    private void learn(Ordering ordering, int ply, boolean won, int bestMove, long work) {
        experience.noteWork(ply, work);
        if (learns) {
            experience.learn(ordering, ply, won, bestMove, work);
        }
        if (work > heaviestWork) {
            heaviestWork = work;
            heaviestPly = ply;
        }
    }

    private void remember(Entry entry, long result, boolean isLower, int ply) {
        long bound = ranks.delayed(result, -ply);
        entry.lower = isLower ? bound : Long.MIN_VALUE;
        entry.upper = isLower ? Long.MAX_VALUE : bound;
        Objects.requireNonNull(table).write(entry);
        if (costly != null) {
            costly.offer(entry);
        }
    }

    /**
     * The enhanced transposition cutoff: closes a frame at once if some move is known to decide it. All keys are found
     * first, so that their cache misses overlap.
     */
    private void lookAhead(GameFrame frame, Transpositions known) {
        int ply = frame.ply + 1;
        int keys = 0;
        for (int place = 0; place < Math.min(frame.count, MOVES_LOOKED_AHEAD); place++) {
            int move = frame.ordering.moveAt(place);
            play(move);
            long assured = frame.side == 0 ? lowerBound(ply) : upperBound(ply);
            Entry entry = ahead[keys];
            if (findKey(entry)) {
                entry.side = keepsTurn
                        ? Frame.sideOf(cursor.mover())
                        : isWholeState(entry) ? Entry.SIDE_IN_KEY : ~frame.side;
                entry.work = move;
                keys++;
            }
            undo();
            if (frame.isCutBy(assured)) {
                frame.move = move;
                frame.absorb(assured);
                return;
            }
        }
        for (int key = 0; key < keys; key++) {
            Entry entry = ahead[key];
            boolean knowsMover = keepsTurn || entry.side == Entry.SIDE_IN_KEY;
            if (cuts(frame, entry, knowsMover, known)) {
                return;
            }
            entry.side = ~entry.side;
            if (!knowsMover && cuts(frame, entry, false, known)) {
                return;
            }
        }
    }

    private boolean cuts(GameFrame frame, Entry entry, boolean knowsMover, Transpositions known) {
        if (!known.read(entry)) {
            return false;
        }
        long assured = ranks.delayed(frame.side == 0 ? entry.lower : entry.upper, frame.ply + 1);
        int move = (int) entry.work;
        if (!frame.isCutBy(assured) || !(knowsMover || hasMover(move, entry.side))) {
            return false;
        }
        frame.move = move;
        frame.absorb(assured);
        return true;
    }

    /** Only an unfinished game has a mover, and finding that out is dear, so it waits until an entry would be of use. */
    private boolean hasMover(int move, long side) {
        play(move);
        boolean isOver = states == null ? cursor.findMoves() == 0 : states.isOver();
        boolean matches = !isOver && Frame.sideOf(cursor.mover()) == side;
        undo();
        return matches;
    }

    /**
     * Fills in the key of the position at the cursor, with its mover, and returns true if it has one. A finished game has
     * no mover, and may share its key with one that is not. So the rules must be asked first, unless the key is all of
     * the state.
     */
    private boolean identify(Entry entry) {
        boolean hasKey = states != null && states.isOwnKey() && findKey(entry);
        if (hasKey && entry.keyObject == null) {
            entry.side = Entry.SIDE_IN_KEY;
            return true;
        }
        if ((states != null && states.isOver()) || !(hasKey || findKey(entry))) {
            return false;
        }
        entry.side = Frame.sideOf(cursor.mover());
        return true;
    }

    /** A key that is kept as an object is compared by its own {@code equals}, which may overlook the mover. */
    private boolean isWholeState(Entry entry) {
        return states != null && entry.keyObject == null && states.isOwnKey();
    }

    /** Fills in all of a key but its mover. */
    private boolean findKey(Entry entry) {
        if (!cursor.isWorthRemembering() || !cursor.key(entry.key)) {
            return false;
        }
        if (states != null) {
            entry.keyObject = states.keyObject();
        }
        if (horizon == NO_ESTIMATES) {
            return true;
        }
        int pliesLeft = horizon - trail.plies();
        entry.key[1] ^= depthInKey(pliesLeft);
        return pliesLeft >= FEWEST_PLIES_REMEMBERED;
    }

    private long lowerBound(int ply) {
        return ranks.ofLowerBound(cursor.lowerBound(), ply);
    }

    private long upperBound(int ply) {
        return ranks.ofUpperBound(cursor.upperBound(), ply);
    }

    private void play(int index) {
        trail.push(index);
        cursor.play(index);
    }

    private void undo() {
        cursor.undo();
        trail.pop();
    }

    private static Walker.@Nullable Notes notesOf(OpenNode node) {
        return ((Walker.Landmark) Objects.requireNonNull(node.payload)).notes();
    }
}
