package dev.treesolve.array;

import dev.treesolve.array.bits.PackedList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The edges of a directed graph whose nodes are numbered from 0, with each node's edges side by side.
 *
 * <p>Threading: immutable.
 */
public final class Digraph {
    private final int[] firstEdges;
    private final int[] targets;

    private Digraph(int[] firstEdges, int[] targets) {
        this.firstEdges = firstEdges;
        this.targets = targets;
    }

    /** Sorts edges by their parents, and keeps the order of each parent's. */
    public static Digraph of(int nodes, PackedList parents, PackedList children) {
        int[] firstEdges = new int[nodes + 1];
        int[] targets = new int[(int) parents.size()];
        for (int edge = 0; edge < targets.length; edge++) {
            firstEdges[(int) parents.get(edge)]++;
        }
        for (int node = 0; node < nodes; node++) {
            firstEdges[node + 1] += firstEdges[node];
        }
        for (int edge = targets.length - 1; edge >= 0; edge--) {
            targets[--firstEdges[(int) parents.get(edge)]] = (int) children.get(edge);
        }
        return new Digraph(firstEdges, targets);
    }

    public int nodes() {
        return firstEdges.length - 1;
    }

    public int edges() {
        return targets.length;
    }

    public int childCount(int node) {
        return firstEdges[node + 1] - firstEdges[node];
    }

    public int child(int node, int move) {
        return targets[firstEdges[node] + move];
    }

    /** Returns the nodes that no edge leads to. */
    public int[] sources() {
        BitSet isChild = new BitSet(nodes());
        IntStream.of(targets).forEach(isChild::set);
        isChild.flip(0, nodes());
        return isChild.stream().toArray();
    }

    /** Returns the nodes that some path from a node leads to, with that node. */
    public BitSet reachableFrom(int start) {
        BitSet reached = new BitSet(nodes());
        int[] open = new int[nodes()];
        reached.set(start);
        open[0] = start;
        for (int count = 1; count > 0; ) {
            int node = open[--count];
            for (int edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
                if (!reached.get(targets[edge])) {
                    reached.set(targets[edge]);
                    open[count++] = targets[edge];
                }
            }
        }
        return reached;
    }

    /** Returns all nodes, each after its children, or throws what a function makes of the nodes on a cycle. */
    public int[] childrenFirst(Function<int[], RuntimeException> cycles) {
        int[] order = new int[nodes()];
        int[] path = new int[nodes()];
        int[] nextMoves = new int[nodes()];
        BitSet isOrdered = new BitSet(nodes());
        int ordered = 0;
        for (int top = 0; top < nodes(); top = isOrdered.nextClearBit(top)) {
            path[0] = top;
            for (int depth = 0; depth >= 0; ) {
                int node = path[depth];
                if (nextMoves[node] == childCount(node)) {
                    order[ordered++] = node;
                    isOrdered.set(node);
                    depth--;
                    continue;
                }
                int child = child(node, nextMoves[node]++);
                if (isOrdered.get(child)) {
                    continue;
                }
                // A node that was started but is not finished is on the path.
                if (nextMoves[child] > 0) {
                    throw cycles.apply(Arrays.stream(path, 0, depth + 1)
                            .dropWhile(above -> above != child)
                            .toArray());
                }
                path[++depth] = child;
            }
        }
        return order;
    }
}
