package dev.treesolve.embedding;

import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Kalah. A move is one of the mover's pits, from 0. A last seed in the mover's store earns another turn. */
public record Kalah(int pits, int seeds) implements Game<Kalah.Board, Integer> {
    /** The first player's pits and store, and then the second's. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
    public record Board(int[] holes, Player mover) {}

    @Override
    public Board start() {
        int[] holes = new int[2 * pits + 2];
        Arrays.setAll(holes, hole -> hole % (pits + 1) == pits ? 0 : seeds);
        return new Board(holes, Player.FIRST);
    }

    @Override
    public List<Integer> moves(Board board) {
        List<Integer> moves = new ArrayList<>();
        boolean opponentHasSeeds = false;
        for (int pit = pits - 1; pit >= 0; pit--) {
            opponentHasSeeds |= board.holes[firstPit(board.mover.opponent()) + pit] > 0;
            if (board.holes[firstPit(board.mover) + pit] > 0) {
                moves.add(pit);
            }
        }
        return opponentHasSeeds ? moves : List.of();
    }

    @Override
    public Board play(Board board, Integer pit) {
        int[] holes = board.holes.clone();
        int store = firstPit(board.mover) + pits;
        int hole = firstPit(board.mover) + pit;
        int inHand = holes[hole];
        holes[hole] = 0;
        while (inHand > 0) {
            hole = (hole + 1) % holes.length;
            if (hole != firstPit(board.mover.opponent()) + pits) {
                holes[hole]++;
                inHand--;
            }
        }
        if (hole >= store - pits && hole < store && holes[hole] == 1) {
            holes[store] += 1 + holes[2 * pits - hole];
            holes[hole] = 0;
            holes[2 * pits - hole] = 0;
        }
        return new Board(holes, hole == store ? board.mover : board.mover.opponent());
    }

    @Override
    public Player mover(Board board) {
        return board.mover;
    }

    /** Seeds that are left go to the owner of their pit. */
    @Override
    public long score(Board board) {
        long margin = 0;
        for (int hole = 0; hole <= pits; hole++) {
            margin += board.holes[hole] - board.holes[pits + 1 + hole];
        }
        return margin;
    }

    private int firstPit(Player player) {
        return player == Player.FIRST ? 0 : pits + 1;
    }
}
