package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Cursor;
import dev.treesolve.task.Frame;
import dev.treesolve.task.OpenNode;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search, as an adviser to one worker's exact search. Near the root one wrong move can cost more than all
 * the rest of a solve. So this follows the worker's line, on a board of its own, and keeps count of the steps that each
 * move on it has taken. Whenever a count has doubled, it plays more games out from that position, and ranks its moves again.
 *
 * <p>A playout follows the {@link Policy}, and ends where the board needs no search, so what the exact search has proven
 * steers it. Nothing flows the other way but an order of moves.
 *
 * <p>Threading: for one thread at a time. Workers share the nodes, and so help with each other's playouts.
 */
final class MonteCarlo {
    /** A new order for the moves of the position at some ply of the worker's line. */
    record Advice(int ply, List<Integer> moves) {}

    /** A move that takes fewer steps is left to the policy alone. */
    static final long COSTLY = 1100;

    // A move that has just become costly is worth this share of its steps in playouts, and the share then falls slowly.
    private static final double PLAYOUT_SHARE = 0.2;
    private static final double PLAYOUT_EXPONENT = 0.85;

    /** A win counts as its size to the power of minus this. */
    private static final float SIZE_EXPONENT = 0.05f;

    /** Playouts pause after so many steps, for the worker to poll. */
    private static final int STEPS_AT_A_TIME = 2048;

    private static final int VISITS_PER_PRIOR = 32;
    private static final int CODE_SLOTS = 1 << 10;

    private final Board searched;
    private final Board board;
    private final Line line;
    private final Learning learning;

    // By ply, along this board's line.
    private final GameFrame[] frames = new GameFrame[Line.MAX_PLIES + 1];
    private final @Nullable PlayoutNode[] nodes = new PlayoutNode[Line.MAX_PLIES + 1];

    /** By a move's code: the last playout that played it. */
    private final long[] playedIn = new long[CODE_SLOTS];

    private long random;
    private long playouts;

    /** The steps of the exact search that are still to be charged to the moves on its line. */
    private long uncharged;

    private boolean isDue;

    /** The ply from which games are being played out, or -1. */
    private int origin = -1;

    /** Whether the present playout has added its one node to the tree. */
    private boolean leftTree;

    /** @param searched the board of the exact search */
    MonteCarlo(Board searched, Board board, Learning learning, long seed) {
        this.searched = searched;
        this.board = board;
        this.learning = learning;
        this.line = new Line(board, learning.policy());
        this.random = seed;
        GameFrame root = new GameFrame();
        Cursor<?> cursor = board.walker.cursor;
        root.count = board.walker.guard(cursor::findMoves);
        root.side = Frame.sideOf(board.walker.guard(cursor::mover));
        root.remembered = board.walker.guard(() -> cursor.key(root.entry.key));
        frames[0] = root;
    }

    long playouts() {
        return playouts;
    }

    /** Hears of more steps of the exact search, and is then due to {@link #advise}. */
    void charge(long steps) {
        uncharged += steps;
        isDue = true;
    }

    boolean isDue() {
        return isDue;
    }

    /**
     * Plays out, for a while, from the first position on the worker's line that needs it. Returns advice if that finishes
     * the position's playouts. This stays due until no position needs any.
     *
     * @param low the lower end of the pass's null window
     * @param firstPly that of the pass's root
     */
    @Nullable
    Advice advise(long low, int firstPly, OpenNode assignment) {
        return board.walker.guard(() -> {
            if (frames[0].low() != low || frames[0].high() != low + 1) {
                startPass(low);
            }
            if (origin < 0 || sharedPlies() < origin || searched.trail.plies() <= origin) {
                origin = review(firstPly);
            }
            isDue = origin >= 0;
            return isDue && playOut(assignment) ? finish() : null;
        });
    }

    private void startPass(long low) {
        board.walker.backTo(0);
        origin = -1;
        frames[0].setWindow(low, low + 1);
        visit(frames[0], true);
    }

    private int sharedPlies() {
        int ply = 0;
        int most = Math.min(board.trail.plies(), searched.trail.plies());
        while (ply < most && board.trail.index(ply) == searched.trail.index(ply)) {
            ply++;
        }
        return ply;
    }

    /** Charges steps to the costly moves on the worker's line, and returns the first ply that needs thought, or -1. */
    private int review(int firstPly) {
        board.walker.backTo(origin < 0 ? sharedPlies() : Math.min(origin, sharedPlies()));
        int due = -1;
        for (int ply = 0; ply < Math.min(searched.trail.plies(), Line.MAX_PLIES); ply++) {
            if (ply > board.trail.plies() && !follow(ply)) {
                break;
            }
            PlayoutNode node = nodes[ply];
            if (node == null || ply < firstPly) {
                continue;
            }
            int move = searched.trail.index(ply);
            node.spent[move] += uncharged;
            long cost = Math.max(node.spent[move], searched.typicalWork(ply + 1));
            if (cost < COSTLY) {
                break;
            }
            if (due < 0 && node.spent[move] >= node.allowed[move]) {
                node.allowed[move] = 2 * cost;
                node.stepsWanted =
                        (long) (PLAYOUT_SHARE * COSTLY * StrictMath.pow((double) cost / COSTLY, PLAYOUT_EXPONENT));
                due = ply;
            } else if (due < 0 && node.steps < node.stepsWanted) {
                due = ply;
            }
        }
        uncharged = 0;
        leftTree = false;
        board.walker.backTo(due < 0 ? Line.MAX_PLIES : due);
        return due;
    }

    /** Makes the worker's move to a ply, and returns false if the position there has been settled meanwhile. */
    private boolean follow(int ply) {
        if (!play(frames[ply - 1], searched.trail.index(ply - 1))) {
            board.undo();
            return false;
        }
        visit(frames[ply], true);
        return true;
    }

    private boolean play(GameFrame frame, int move) {
        GameFrame next = (GameFrame) frame.child();
        frames[frame.ply + 1] = next;
        frame.move = move;
        next.entry.work = 1;
        return board.enter(frame);
    }

    /** Describes the board's position, and finds or makes its node if it is to have one. */
    private void visit(GameFrame frame, boolean inTree) {
        Choice choice = line.enter(frame.side, frame.count, true);
        PlayoutNode node = null;
        if (inTree && choice != null && choice.count > 1 && frame.remembered) {
            // A key may fold symmetries, so the legal moves must match too.
            long key = SplitMix.draw(frame.entry.hash() + choice.legal, board.ranks.delayed(frame.low(), -frame.ply));
            PlayoutTree tree = Objects.requireNonNull(learning.tree());
            node = tree.find(key, choice.count);
            if (node == null) {
                node = new PlayoutNode(key, choice.count);
                tree.add(node);
                leftTree = true;
            }
            if (node.visits % VISITS_PER_PRIOR == 0) {
                node.takePriors(choice);
            }
        }
        nodes[frame.ply] = node;
    }

    /** Plays on, and returns true once the origin has had its playouts. */
    private boolean playOut(OpenNode assignment) {
        PlayoutNode start = Objects.requireNonNull(nodes[origin]);
        for (int step = 0; step < STEPS_AT_A_TIME && !assignment.needsAttention; step++) {
            int ply = board.trail.plies();
            if (ply == origin && (start.steps >= start.stepsWanted || start.outcome != 0)) {
                start.stepsWanted = 0;
                return true;
            }
            step(frames[ply], nodes[ply], line.at(ply));
        }
        return false;
    }

    /** Plays one move of a playout, or ends it. */
    private void step(GameFrame frame, @Nullable PlayoutNode node, @Nullable Choice choice) {
        float sign = frame.side == 0 ? 1 : -1;
        int move = node != null ? node.select() : choice != null ? draw(choice, frame.count) : -1;
        if (node != null && (node.outcome != 0 || move < 0)) {
            backUp(sign * node.finalOutcome(), true);
        } else if (move < 0) {
            backUp(0, false);
        } else if (play(frame, move)) {
            visit(frames[frame.ply + 1], !leftTree);
        } else {
            backUp((board.result() >= frame.high() ? 1 : -1) * discount(frames[frame.ply + 1].entry.work), true);
        }
    }

    private int draw(Choice choice, int count) {
        long bits = SplitMix.mix(random += 0x9E3779B97F4A7C15L);
        if (choice.count <= 1) {
            return SplitMix.below(bits, count);
        }
        float[] chances = choice.chances(1);
        float left = (bits >>> 40) / (float) (1 << 24);
        int move = 0;
        for (; move < count - 1 && left > chances[move]; move++) {
            left -= chances[move];
        }
        return move;
    }

    /** Ends a playout, with a result from the first player's side, which {@code isSure} if the last position is settled. */
    private void backUp(float endResult, boolean endsSettled) {
        playouts++;
        int end = board.trail.plies();
        float result = endResult;
        boolean isSure = endsSettled;
        for (int ply = end - 1; ply >= origin; ply--) {
            board.undo();
            GameFrame frame = frames[ply];
            Choice choice = Objects.requireNonNull(line.at(ply));
            float sign = frame.side == 0 ? 1 : -1;
            result *= sign * result < 0 ? discount(frame.count) : 1;
            if (choice.count > 0) {
                playedIn[choice.codes[frame.move] % CODE_SLOTS] = playouts;
            }
            PlayoutNode node = nodes[ply];
            isSure = isSure
                    && (node == null ? frame.count == 1 || sign * result > 0 : node.settle(frame.move, sign * result));
            if (node != null) {
                node.record(frame.move, sign * result, end - ply);
                for (int move = 0; move < choice.count; move++) {
                    if (playedIn[choice.codes[move] % CODE_SLOTS] == playouts) {
                        node.recordLater(move, sign * result);
                    }
                }
            }
        }
        leftTree = false;
    }

    /** A win counts for less if its proof is larger, as it is for each move that the loser could have tried. */
    private static float discount(long size) {
        return Choice.roughExp(-SIZE_EXPONENT * Policy.roughLog(Math.max(1, size)));
    }

    private Advice finish() {
        int ply = origin;
        origin = -1;
        PlayoutNode node = Objects.requireNonNull(nodes[ply]);
        Choice choice = Objects.requireNonNull(line.enter(frames[ply].side, frames[ply].count, true));
        node.takePriors(choice);
        // Other workers may change the node meanwhile, which a sort would not survive.
        double[] promises = IntStream.range(0, choice.count)
                .mapToDouble(move -> node.promise(move, choice.scores[move]))
                .toArray();
        return new Advice(
                ply,
                IntStream.range(0, choice.count)
                        .boxed()
                        .sorted(Comparator.comparingDouble(move -> -promises[move]))
                        .toList());
    }
}
