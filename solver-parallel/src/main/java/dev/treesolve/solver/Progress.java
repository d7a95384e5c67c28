package dev.treesolve.solver;

import dev.treesolve.tree.Value;
import java.util.Optional;

/**
 * How far a job has come. Within a stage, no figure ever falls, and the bounds only narrow.
 *
 * <p>Threading: immutable.
 *
 * @param stage a word to show a person, such as {@code searching}
 * @param fraction an estimate from 0 to 1; a search may end long before 1. It stays at 0 where no estimate would be honest,
 *     as in the search of a game or an irregular tree
 * @param work the leaves read while solving, and otherwise a count of the stage's own units
 * @param bounds what is proven of the value so far, if the job is a solve
 */
public record Progress(String stage, double fraction, long work, Optional<Bounds> bounds) {
    /** The least and the most that a value can still be, from the first player's side. */
    public record Bounds(Value lower, Value upper) {}

    /** Creates the progress of a job that is not a solve. */
    public Progress(String stage, double fraction, long work) {
        this(stage, fraction, work, Optional.empty());
    }
}
