package dev.treesolve.proving.game;

import java.util.AbstractList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A position that is yet to be played out. It is also the list of the moves that first led there, which only a message
 * ever reads.
 */
final class Visit<S, M> extends AbstractList<M> {
    final S state;
    final Position position;
    private final @Nullable Visit<S, M> parent;
    private final @Nullable M move;
    private final int plies;

    Visit(S state, Position position, @Nullable Visit<S, M> parent, @Nullable M move) {
        this.state = state;
        this.position = position;
        this.parent = parent;
        this.move = move;
        this.plies = parent == null ? 0 : parent.plies + 1;
    }

    @Override
    public int size() {
        return plies;
    }

    @Override
    public M get(int index) {
        Visit<S, M> visit = this;
        for (int back = plies - 1 - Objects.checkIndex(index, plies); back > 0; back--) {
            visit = Objects.requireNonNull(visit.parent);
        }
        return Objects.requireNonNull(visit.move);
    }

    @Override
    public Object[] toArray() {
        Object[] moves = new Object[plies];
        for (Visit<S, M> visit = this; visit.parent != null; visit = visit.parent) {
            moves[visit.plies - 1] = visit.move;
        }
        return moves;
    }
}
