package dev.treesolve.task;

import java.util.List;

/**
 * A loop's wish to change the order of an open node's moves, which its worker takes to the {@link OpenTree}.
 *
 * @param moves all of the node's moves, the most promising first
 */
public record Reordering(OpenNode node, List<Integer> moves) {}
