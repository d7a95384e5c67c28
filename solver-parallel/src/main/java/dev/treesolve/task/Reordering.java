package dev.treesolve.task;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A loop's wish to change the order of an open node's moves, which its worker takes to the {@link OpenTree}.
 *
 * @param moves all of the node's moves, the most promising first
 */
public record Reordering(OpenNode node, List<Integer> moves) {
    /**
     * Puts the node's unfinished moves in the new order. Those that were started ahead of the new first one are cancelled,
     * and go back among the unstarted. This is not for a node that sends scouts.
     */
    void applyTo(OpenTree open) {
        Set<Integer> order = new LinkedHashSet<>();
        IntStream.range(0, node.next).forEach(place -> order.add(node.moveAt(place)));
        node.children.forEach(child -> order.remove(child.move));
        int first =
                moves.stream().filter(move -> !order.contains(move)).findFirst().orElseThrow();
        while (!node.children.isEmpty() && node.children.get(0).move != first) {
            node.work += open.shortCircuit.cancelAll(node.children.remove(0));
        }
        for (OpenNode child : node.children) {
            child.position = order.size();
            order.add(child.move);
            open.outdate(child);
        }
        node.next = order.size();
        order.addAll(moves);
        node.bringForward(List.copyOf(order));
        open.outdate(node);
    }
}
