package dev.treesolve.solver;

import dev.treesolve.Trees;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded random tree of plain objects, which owes nothing to the encodings or the generators. */
public final class ObjectTree implements Tree {
    private record Node(Player mover, List<Integer> children, long rank) {}

    private static final int MAX_NODES = 3000;

    private final List<Node> nodes = new ArrayList<>();
    private final Random random;
    private final Scale scale;
    private final int branching;
    private final boolean complete;
    private final int moverRule;
    private final long[] scores;

    public ObjectTree(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        scale = List.of(Scale.WIN_LOSS, Scale.WIN_DRAW_LOSS, Scale.INTEGERS).get(random.nextInt(3));
        branching = List.of(1, 2, 2, 2, 3, 3, 4, 5, 9, 20, 70).get(random.nextInt(11));
        complete = random.nextInt(3) == 0;
        moverRule = random.nextInt(4);
        scores = random.longs(List.of(2, 3, 9, 300).get(random.nextInt(4)), -150, 150)
                .toArray();
        if (random.nextInt(4) == 0) {
            scores[0] = Long.MIN_VALUE;
            scores[1] = Long.MAX_VALUE;
        }
        int deepest = branching == 1 ? 40 : (int) (Math.log(MAX_NODES) / Math.log(branching));
        grow(random.nextInt(8) == 0 ? random.nextInt(deepest + 1) : deepest + (complete ? 0 : 2), random.nextLong());
    }

    /** Returns the same tree, through the builder. */
    public Tree packed() {
        TreeBuilder builder = Trees.builder();
        tell(root(), builder);
        return builder.build();
    }

    private int grow(int height, long moversByHeight) {
        boolean second = switch (moverRule) {
            case 0 -> random.nextBoolean();
            case 1 -> (moversByHeight >>> height & 1) == 1;
            default -> (height + moverRule) % 2 == 1;
        };
        Node node = new Node(second ? Player.SECOND : Player.FIRST, new ArrayList<>(), drawRank());
        int handle = nodes.size();
        nodes.add(node);
        if (height > 0 && (complete || handle == 0 || (nodes.size() < MAX_NODES && random.nextInt(8) > 0))) {
            for (int left = complete ? branching : 1 + random.nextInt(branching); left > 0; left--) {
                node.children.add(grow(height - 1, moversByHeight));
            }
        }
        return handle;
    }

    private long drawRank() {
        return switch (scale.kind()) {
            case WIN_LOSS -> random.nextBoolean() ? 1 : -1;
            case WIN_DRAW_LOSS -> random.nextInt(3) - 1L;
            case SCORE -> scores[random.nextInt(scores.length)];
        };
    }

    private void tell(long node, TreeBuilder builder) {
        if (childCount(node) > 0) {
            builder.open();
            for (int move = 0; move < childCount(node); move++) {
                tell(child(node, move), builder);
            }
            builder.close().mover(mover(node));
        } else if (scale == Scale.INTEGERS) {
            builder.leaf(rank(node));
        } else {
            builder.leaf(scale.outcome(rank(node)));
        }
    }

    @Override
    public long root() {
        return 0;
    }

    @Override
    public int childCount(long node) {
        return nodes.get((int) node).children.size();
    }

    @Override
    public long child(long node, int move) {
        return nodes.get((int) node).children.get(move);
    }

    @Override
    public Player mover(long node) {
        return nodes.get((int) node).mover;
    }

    @Override
    public long rank(long leaf) {
        return nodes.get((int) leaf).rank;
    }

    @Override
    public Scale scale() {
        return scale;
    }
}
