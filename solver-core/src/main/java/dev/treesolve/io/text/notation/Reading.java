package dev.treesolve.io.text.notation;

import dev.treesolve.tree.DeadEnd;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a user says of a text that the text does not say itself.
 *
 * @param rootMover who moves at a root that names no mover, or null for the first player
 * @param branching if present, the text is a flat list of the leaves of a uniform tree
 * @param deadEnd the rule for a graph's node that has no children and no value, or null to refuse such a node
 */
public record Reading(
        @Nullable Player rootMover,
        OptionalInt branching,
        @Nullable Form form,
        @Nullable DeadEnd deadEnd) {
    public static final Reading DEFAULT = new Reading(null, OptionalInt.empty(), null, null);

    /** Returns whether a text is to be taken literally, even where it has another sensible reading. */
    public boolean isPlain() {
        return form == Form.PLAIN;
    }

    /** Refuses every setting that would change it, for a source that fixes its own shape and movers. */
    public void requireNoSettings(String name) {
        if (rootMover != null) {
            throw new InvalidInputException(
                    name + ": the root's mover (--root) can be chosen only for a bracket or JSON"
                            + " tree that does not name its movers");
        }
        if (deadEnd != null) {
            throw new InvalidInputException(name + ": --dead-end is only for an adjacency list");
        }
        if (branching.isPresent() || (form != null && !isPlain())) {
            throw new InvalidInputException(name + ": " + (branching.isPresent() ? "--branching" : "--form")
                    + " is only for a tree in brackets, JSON or plain lines");
        }
    }
}
