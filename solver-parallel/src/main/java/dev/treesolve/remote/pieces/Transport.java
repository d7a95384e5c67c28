package dev.treesolve.remote.pieces;

import org.jspecify.annotations.Nullable;

/** Carries pieces to other machines, and their reports back. */
public interface Transport {
    /** A piece that is under way. */
    interface Shipment {
        /** Returns its report, or null if it is still running, or throws its failure. */
        Piece.@Nullable Report poll();

        void cancel();
    }

    /** Returns how many pieces can run at once just now. */
    int slots();

    Shipment send(Piece piece);
}
