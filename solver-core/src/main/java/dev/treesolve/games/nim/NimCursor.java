package dev.treesolve.games.nim;

import dev.treesolve.game.Cursor;
import dev.treesolve.games.common.Choice;
import dev.treesolve.games.common.Ranking;
import dev.treesolve.rules.KeepsTurn;
import dev.treesolve.tree.Player;
import java.util.Arrays;

/** Nim, searched like any game: it knows that the order of the heaps is no matter, but not Bouton's theorem. */
final class NimCursor implements Cursor<Choice>, KeepsTurn {
    private final int[] heaps;
    private final int[] sorted;
    private final Player firstToMove;

    // The moves made.
    private final int[] heapTaken;
    private final int[] sizeBefore;
    private int ply;

    private int objects;
    private int openHeaps;

    NimCursor(Nim.Heaps start) {
        this.heaps = start.sizes().stream().mapToInt(Integer::intValue).toArray();
        this.sorted = new int[heaps.length];
        this.firstToMove = start.mover();
        this.objects = Arrays.stream(heaps).sum();
        this.openHeaps = (int) Arrays.stream(heaps).filter(size -> size > 0).count();
        this.heapTaken = new int[objects + 1];
        this.sizeBefore = new int[objects + 1];
    }

    /** Moves go heap by heap, taking most first. */
    @Override
    public int findMoves() {
        return objects;
    }

    @Override
    public void play(int index) {
        int heap = 0;
        int left = index;
        while (left >= heaps[heap]) {
            left -= heaps[heap++];
        }
        heapTaken[ply] = heap;
        sizeBefore[ply++] = heaps[heap];
        resize(heap, left);
    }

    @Override
    public void undo() {
        ply--;
        resize(heapTaken[ply], sizeBefore[ply]);
    }

    @Override
    public Choice move(int index) {
        play(index);
        int left = objects;
        undo();
        return Nim.take(objects - left, heapTaken[ply]);
    }

    @Override
    public Player mover() {
        return ply % 2 == 0 ? firstToMove : firstToMove.opponent();
    }

    @Override
    public long score() {
        return mover() == Player.FIRST ? -1 : 1;
    }

    @Override
    public long lowerBound() {
        return openHeaps == 1 && mover() == Player.FIRST ? Cursor.winIn(1) : -Cursor.winIn(openHeaps);
    }

    @Override
    public long upperBound() {
        return openHeaps == 1 && mover() == Player.SECOND ? -Cursor.winIn(1) : Cursor.winIn(openHeaps);
    }

    /**
     * The steps between the sorted heaps, each as the Elias gamma code of one more, after a leading 1. Heaps whose code
     * would not fit have no key: no search could finish them anyway.
     */
    @Override
    public boolean key(long[] words) {
        for (int heap = 0; heap < heaps.length; heap++) {
            Ranking.insert(sorted, 0, heap, heaps[heap], 0);
        }
        long high = 0;
        long low = 1;
        int length = 1;
        for (int heap = 0; heap < openHeaps; heap++) {
            int step = Ranking.promise(sorted[heap]) - (heap + 1 < openHeaps ? Ranking.promise(sorted[heap + 1]) : 0);
            int bits = 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(step + 1)) - 1;
            high = high << bits | low >>> -bits;
            low = low << bits | (step + 1);
            length += bits;
        }
        words[0] = low;
        words[1] = high;
        return length <= 2 * Long.SIZE;
    }

    @Override
    public boolean isWorthRemembering() {
        return objects > 1;
    }

    private void resize(int heap, int size) {
        objects += size - heaps[heap];
        openHeaps += Integer.signum(size) - Integer.signum(heaps[heap]);
        heaps[heap] = size;
    }
}
