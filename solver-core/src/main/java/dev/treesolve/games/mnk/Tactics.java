package dev.treesolve.games.mnk;

import dev.treesolve.games.lines.Prospects;

/**
 * What can be seen in the live lines of an m,n,k-game without searching. Sets of squares are single words.
 *
 * <p>Threading: for one thread.
 */
final class Tactics {
    /** By square: the squares that would become threats if the player took it. */
    private final long[] partners = new long[Long.SIZE];

    private final long[] gaps;

    /** The squares on which the player who was last looked at can make a threat. */
    private long forcing;

    Tactics(int lines) {
        gaps = new long[lines];
    }

    /** Returns some squares that include a best move, where neither player has a threat and some line is live. */
    long candidates(Prospects own, Prospects other) {
        long wins = forks(own);
        if (wins != 0) {
            return Long.lowestOneBit(wins);
        }
        long ownForcing = forcing;
        long defences = -1;
        long forks = forks(other);
        for (long left = forks; left != 0; left &= left - 1) {
            long threats = partners[Long.numberOfTrailingZeros(left)];
            defences &= Long.lowestOneBit(left) | (Long.bitCount(threats) == 2 ? threats : 0);
        }
        if (forks == 0) {
            return undominated(own, other);
        }
        // Any other move loses in four plies, and no move loses sooner.
        return (defences | ownForcing) != 0 ? defences | ownForcing : Long.lowestOneBit(forks);
    }

    /**
     * Returns whether the opponent can keep a player from every line. A line with two squares that are in no other is
     * stopped by answering one with the other. The rest are if their weight is low enough, by the theorem of Erdős and
     * Selfridge ("On a combinatorial game").
     */
    boolean canBeStopped(Prospects player, boolean toMove) {
        long limit = toMove ? Prospects.FULL_WEIGHT / 2 : Prospects.FULL_WEIGHT;
        long potential = player.potential;
        int count = player.lineCount();
        for (int line = 0; line < count; line++) {
            gaps[line] = player.gapsLow(line);
        }
        for (int before = -1; potential >= limit && count != before; ) {
            long once = 0;
            long twice = 0;
            for (int line = 0; line < count; line++) {
                twice |= once & gaps[line];
                once |= gaps[line];
            }
            before = count;
            count = 0;
            for (int line = 0; line < before; line++) {
                if (Long.bitCount(gaps[line] & ~twice) >= 2) {
                    potential -= Prospects.weight(Long.bitCount(gaps[line]));
                } else {
                    gaps[count++] = gaps[line];
                }
            }
        }
        return potential < limit;
    }

    /** Returns the squares on which a player would make two threats at once. */
    private long forks(Prospects player) {
        forcing = 0;
        long forks = 0;
        for (int line = 0; player.fewestNeeded == 2 && line < player.lineCount(); line++) {
            long pair = player.gapsLow(line);
            for (long left = Long.bitCount(pair) == 2 ? pair : 0; left != 0; left &= left - 1) {
                long stone = Long.lowestOneBit(left);
                int square = Long.numberOfTrailingZeros(left);
                partners[square] = ((forcing & stone) == 0 ? 0 : partners[square]) | (pair ^ stone);
                forcing |= stone;
                forks |= Long.bitCount(partners[square]) > 1 ? stone : 0;
            }
        }
        return forks;
    }

    /** A square that is in only one live line is no better than any other square of that line. */
    private static long undominated(Prospects own, Prospects other) {
        long once = 0;
        long twice = 0;
        for (int line = 0; line < own.lineCount() + other.lineCount(); line++) {
            twice |= once & gaps(own, other, line);
            once |= gaps(own, other, line);
        }
        long kept = twice;
        for (int line = 0; line < own.lineCount() + other.lineCount(); line++) {
            long squares = gaps(own, other, line);
            kept |= (squares & twice) == 0 ? Long.lowestOneBit(squares) : 0;
        }
        return kept;
    }

    private static long gaps(Prospects own, Prospects other, int line) {
        return line < own.lineCount() ? own.gapsLow(line) : other.gapsLow(line - own.lineCount());
    }
}
