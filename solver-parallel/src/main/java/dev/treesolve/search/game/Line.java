package dev.treesolve.search.game;

import dev.treesolve.array.bits.SplitMix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The positions from the root to a board's present one, as {@link Choice}s. This is where a position gets its contexts. The
 * search cannot see into a user's states, so all of them are made of moves: those that were played, and those that are legal.
 *
 * <p>Threading: for one thread at a time.
 */
final class Line {
    /** Deeper positions keep the game's order. */
    static final int MAX_PLIES = 256;

    static final int PLIES_IN_CONTEXT = 48;

    private static final int REPEAT_SLOTS = 1 << 10;

    private enum Context {
        ANYWHERE,
        PLY,
        LAST_MOVE,
        MOVE_BEFORE_LAST,
        /** One for each earlier move. Without these Hex on 5 by 5 takes over five times the moves. */
        EARLIER_MOVE,
        OWN_MOVES,
        OWN_MOVES_AND_LAST,
        OPPONENTS_MOVES,
        LEGAL_MOVES,
        LAST_CHOICE,
        ALL_MOVES_BUT_ONE;

        @SuppressWarnings("EnumOrdinal") // A constant's hash code differs between runs.
        private final int salt = (int) SplitMix.draw(0, ordinal());

        int of(int detail) {
            return (int) (((detail + salt) * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
        }
    }

    private final Board board;
    private final Policy policy;
    private final List<Choice> choices = new ArrayList<>();

    /** By ply: a hash of the move that was played there. */
    private final int[] path = new int[MAX_PLIES];

    /** By a move's hash: how often on this line it stayed legal when played. So a column that fills up is a new move each time. */
    private final byte[] repeats = new byte[REPEAT_SLOTS];

    private int length;

    Line(Board board, Policy policy) {
        this.board = board;
        this.policy = policy;
    }

    /** Returns the choice at a ply on the way to the board's position, or null if that is too deep. */
    @Nullable
    Choice at(int ply) {
        return ply < length ? choices.get(ply) : null;
    }

    /** Describes the board's position, which must come straight after one that was described, and scores its moves. */
    @Nullable
    Choice enter(long side, int count, boolean inDetail) {
        int ply = board.trail.plies();
        if (ply >= MAX_PLIES) {
            return null;
        }
        while (length > ply) {
            countRepeat(choices.get(--length), -1);
        }
        if (choices.size() == length++) {
            choices.add(new Choice());
        }
        Choice choice = choices.get(ply);
        choice.mover = (int) -side;
        choice.isDetailed = inDetail;
        choice.resize(count > Ordering.MAX_RANKED ? 0 : count);
        nameMoves(choice, ply == 0 ? -1 : arrive(choice, ply));
        if (choice.count > 1) {
            findContexts(choice, ply);
            policy.score(choice);
        }
        return choice;
    }

    /** Notes the move that led to a choice, and returns its hash. */
    private int arrive(Choice choice, int ply) {
        Choice before = choices.get(ply - 1);
        int move = board.trail.index(ply - 1);
        path[ply - 1] = before.count == 0 ? 0 : spread(before.codes[move]);
        choice.played[before.mover] = before.played[before.mover] + path[ply - 1];
        choice.played[1 - before.mover] = before.played[1 - before.mover];
        return before.count == 0 ? -1 : before.hashes[move];
    }

    private void nameMoves(Choice choice, int lastHash) {
        choice.repeatable = -1;
        board.hashMoves(choice.hashes, choice.count);
        for (int move = 0; move < choice.count; move++) {
            choice.repeatable = choice.hashes[move] == lastHash ? lastHash : choice.repeatable;
        }
        countRepeat(choice, 1);
        int legal = 0;
        for (int move = 0; move < choice.count; move++) {
            int hash = choice.hashes[move];
            choice.codes[move] = policy.code(hash, choice.mover, repeats[hash % REPEAT_SLOTS]);
            legal += spread(choice.codes[move]);
        }
        choice.legal = legal;
    }

    private void countRepeat(Choice choice, int change) {
        if (choice.repeatable >= 0) {
            repeats[choice.repeatable % REPEAT_SLOTS] += (byte) change;
        }
    }

    private void findContexts(Choice choice, int ply) {
        int[] contexts = choice.contexts;
        int last = ply > 0 ? path[ply - 1] : 0;
        int earliest = choice.isDetailed ? Math.max(0, ply - PLIES_IN_CONTEXT) : ply;
        int found = 0;
        contexts[found++] = Context.ANYWHERE.of(0);
        contexts[found++] = Context.PLY.of(ply);
        contexts[found++] = Context.LAST_MOVE.of(last);
        contexts[found++] = Context.MOVE_BEFORE_LAST.of(ply > 1 ? path[ply - 2] : 0);
        for (int earlier = earliest; earlier < ply; earlier++) {
            contexts[found++] = Context.EARLIER_MOVE.of(path[earlier]);
        }
        choice.broadContexts = found;
        if (choice.isDetailed && ply > 1) {
            int own = choice.played[choice.mover];
            int opponents = choice.played[1 - choice.mover];
            contexts[found++] = Context.OWN_MOVES.of(own);
            contexts[found++] = Context.OWN_MOVES_AND_LAST.of(own + last);
            contexts[found++] = Context.OPPONENTS_MOVES.of(opponents);
            contexts[found++] = Context.LEGAL_MOVES.of(choice.legal);
            contexts[found++] = Context.LAST_CHOICE.of(choices.get(ply - 1).legal + 3 * last);
            // What refutes one of the opponent's moves often refutes the others that they could have played instead.
            for (int earlier = ply - 1; earlier >= earliest; earlier -= 2) {
                contexts[found++] = Context.ALL_MOVES_BUT_ONE.of(own + opponents - path[earlier]);
            }
        }
        choice.allContexts = found;
    }

    /** Returns a hash of a code, of which sums stand for sets. */
    private static int spread(int code) {
        int product = code * 0x9E3779B9;
        return (product ^ product >>> 15) * product;
    }
}
