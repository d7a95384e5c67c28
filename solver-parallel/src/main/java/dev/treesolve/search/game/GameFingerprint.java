package dev.treesolve.search.game;

import dev.treesolve.array.Fingerprinted;
import dev.treesolve.array.bits.SplitMix;
import dev.treesolve.game.Cursor;
import dev.treesolve.identity.Identity;
import dev.treesolve.rules.KeepsTurn;
import dev.treesolve.rules.StateCursor;
import dev.treesolve.task.Frame;
import dev.treesolve.task.job.Stopped;
import java.util.function.Supplier;

/**
 * Tells a game's position from others by some random games from it. They are played on the cursor that a search would
 * use, because a checkpoint rests on that cursor's order of moves, its bounds and its keys.
 */
final class GameFingerprint {
    private static final int GAMES = 32;

    /** A game that loops is not noticed so soon. */
    private static final int OPENING_PLIES = 60;

    /** A random game that has not ended by now may never end. */
    private static final int MAX_PLIES = 1 << 14;

    private GameFingerprint() {}

    /** Hashes the openings of some games into one word. */
    static long of(Walker<?> walker) {
        long hash = seed(walker);
        for (int game = 0; game < GAMES; game++) {
            hash = playOn(walker, hash, OPENING_PLIES, () -> {});
            walker.backTo(0);
        }
        return hash;
    }

    /** Hashes some games one by one, each to its end. */
    static long[] samples(Supplier<Walker<?>> walkers, Runnable poll) {
        return Identity.sample(game -> {
            Walker<?> walker = walkers.get();
            long opening = walker.guard(() -> playOn(walker, seed(walker) + game, OPENING_PLIES, poll));
            try {
                return walker.trail.plies() < OPENING_PLIES ? opening : playOn(walker, opening, MAX_PLIES, poll);
            } catch (Stopped stopped) {
                throw stopped;
            } catch (RuntimeException loopOrFault) {
                // The search may never come to this position. If it does, it will report the fault.
                return opening;
            }
        });
    }

    private static long seed(Walker<?> walker) {
        return Fingerprinted.hash("game".hashCode(), walker.ranks.areGrades() ? 1 : 0);
    }

    /** Plays the moves that a hash picks, until the game ends or is so long, and returns the hash of all that was seen. */
    private static long playOn(Walker<?> walker, long seed, int plies, Runnable poll) {
        Cursor<?> cursor = walker.cursor;
        long hash = seed;
        long[] key = new long[2];
        while (walker.trail.plies() < plies) {
            poll.run();
            int count = cursor.findMoves();
            hash = Fingerprinted.hash(hash, count, walker.lowerBound(), walker.upperBound());
            if (count == 0) {
                return Fingerprinted.hash(hash, walker.score());
            }
            // An object's hash may differ in the next process.
            if (StateCursor.hasLastingKeys(cursor) && cursor.key(key) && StateCursor.keyObject(cursor) == null) {
                hash = Fingerprinted.hash(hash, key[0], key[1]);
            }
            int move = SplitMix.below(hash, count);
            hash = Fingerprinted.hash(hash, Frame.sideOf(cursor.mover()), nameOf(cursor, move));
            walker.play(move);
        }
        return hash;
    }

    /** Names tell a position from its mirror image. Any other object's may hold its address. */
    private static long nameOf(Cursor<?> cursor, int index) {
        Object move = cursor.move(index);
        boolean isStable =
                cursor instanceof KeepsTurn || move instanceof Number || move instanceof String || move instanceof Enum;
        return isStable ? move.toString().hashCode() : 0;
    }
}
