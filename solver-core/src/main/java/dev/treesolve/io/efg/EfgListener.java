package dev.treesolve.io.efg;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.tree.Value;
import java.util.List;

/**
 * Hears the nodes of an .efg file in pre-order. A label is the action that leads to the node, or the root's own name,
 * and may be empty.
 *
 * <p>What it heard is a sound game of perfect information only once the parser has returned. A listener that cannot use
 * the game keeps its refusal until then, so that imperfect information and faults in the file are reported first.
 */
public interface EfgListener {

    /** Comes before any node. */
    default void players(int count, Place place) {}

    /** Opens a node at which {@code player}, counted from 1, moves. */
    void decision(String label, int player);

    /** Opens a chance node. Its probabilities, one for each child, add up to exactly 1. */
    void chance(String label, List<Value> probabilities, Place place);

    /** Adds a leaf. Its payoffs, one for each player, include the outcomes of the nodes above it. */
    void leaf(String label, List<Value> payoffs, Place place);

    /** Ends the innermost open node. */
    void close();
}
