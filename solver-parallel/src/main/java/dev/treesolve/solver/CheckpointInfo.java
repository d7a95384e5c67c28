package dev.treesolve.solver;

import dev.treesolve.io.binary.FileKind;
import dev.treesolve.search.Checkpoint;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a {@linkplain Options#withCheckpoint checkpoint} tells without its tree or game.
 *
 * <p>Threading: immutable.
 *
 * @param belongsTo all that the file knows of its tree or game, in words
 * @param lowerBound with {@code upperBound}, what has been proven of the value
 * @param boundsAreRanks whether the file is older than version 3, and so has ranks where it should have values
 */
public record CheckpointInfo(
        int version,
        String belongsTo,
        Algorithm algorithm,
        long seed,
        Value lowerBound,
        Value upperBound,
        boolean boundsAreRanks) {
    /** Reads a file, unless it is of another kind. A damaged checkpoint throws {@link dev.treesolve.tree.InvalidInputException}. */
    public static Optional<CheckpointInfo> of(Path file) throws IOException {
        return FileKind.CHECKPOINT.isKindOf(file) ? Optional.of(Checkpoint.describe(file)) : Optional.empty();
    }
}
