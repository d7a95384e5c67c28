package dev.treesolve.games.othello;

import dev.treesolve.game.Codec;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.tree.Player;
import java.math.BigInteger;

/**
 * Numbers the Othello positions that follow a start. From the lowest digit: the mover; a bit for each disc that might yet
 * be turned; and a ternary digit for each square that is empty at the start.
 */
final class OthelloCodec implements Codec<Othello.Discs> {
    private final int size;
    private final long empty;
    private final long loose;
    private final long fixedX;
    private final long fixedO;

    OthelloCodec(Othello.Discs start) {
        this.size = start.size();
        this.empty = start.empty();
        long turnable = 0;
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            // The most that a move here could turn is every disc up to the rim.
            for (long end = OthelloBoard.squares(size) & ~(rest & -rest); end != 0; end &= end - 1) {
                long between = OthelloBoard.squares(size) & ~(rest & -rest) & ~(end & -end);
                turnable |= OthelloBoard.flips(end & -end, between, Long.numberOfTrailingZeros(rest));
            }
        }
        this.loose = turnable & ~empty;
        this.fixedX = discsOf(start, Player.FIRST) & ~loose;
        this.fixedO = discsOf(start, Player.SECOND) & ~loose;
    }

    boolean fitsAWord() {
        return BigInteger.valueOf(3).pow(Long.bitCount(empty)).bitLength() + Long.bitCount(loose) + 1 <= Long.SIZE;
    }

    @Override
    public long encode(Othello.Discs discs) {
        long x = discsOf(discs, Player.FIRST);
        long o = discsOf(discs, Player.SECOND);
        if (discs.size() != size || ((fixedX & ~x) | (fixedO & ~o) | (loose & discs.empty())) != 0) {
            return BuiltInGame.FOREIGN;
        }
        long code = 0;
        for (long rest = empty; rest != 0; rest ^= Long.highestOneBit(rest)) {
            long square = Long.highestOneBit(rest);
            code = 3 * code + ((x & square) != 0 ? 1 : (o & square) != 0 ? 2 : 0);
        }
        for (long rest = loose; rest != 0; rest ^= Long.highestOneBit(rest)) {
            code = 2 * code + ((x & Long.highestOneBit(rest)) != 0 ? 1 : 0);
        }
        return 2 * code + (discs.mover() == Player.FIRST ? 0 : 1);
    }

    @Override
    public Othello.Discs decode(long code) {
        long x = fixedX;
        long o = fixedO;
        long digits = code >>> 1;
        for (long rest = loose; rest != 0; rest &= rest - 1, digits >>>= 1) {
            x |= (digits & 1) == 1 ? rest & -rest : 0;
            o |= (digits & 1) == 0 ? rest & -rest : 0;
        }
        for (long rest = empty; rest != 0; rest &= rest - 1, digits /= 3) {
            x |= digits % 3 == 1 ? rest & -rest : 0;
            o |= digits % 3 == 2 ? rest & -rest : 0;
        }
        return (code & 1) == 0
                ? new Othello.Discs(x, o, Player.FIRST, size)
                : new Othello.Discs(o, x, Player.SECOND, size);
    }

    private static long discsOf(Othello.Discs discs, Player player) {
        return discs.mover() == player ? discs.own() : discs.other();
    }
}
