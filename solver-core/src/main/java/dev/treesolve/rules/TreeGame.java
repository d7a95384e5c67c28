package dev.treesolve.rules;

import dev.treesolve.array.LevelOrderTree;
import dev.treesolve.game.Codec;
import dev.treesolve.game.NamedGame;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A stored tree as a game, so that it can have a table. A position is a node's place in level order, doubled, plus 1 if
 * the second player moves. At a leaf that is whoever did not move last. Scores are ranks on the tree's scale.
 */
public record TreeGame(LevelOrderTree tree) implements NamedGame<Long, TreeGame.Branch>, Codec<Long>, CodedRules {
    /** A deeper tree is tabulated without levels, since each level has a fixed cost in time and in the file. */
    private static final int MAX_LEVELS = 1000;

    /** A move, whose name is its label, or empty if it has none. */
    public record Branch(long target, @Nullable String label) {
        @Override
        public String toString() {
            return label == null ? "" : label;
        }
    }

    @Override
    public Long start() {
        return stateAt(0, Player.SECOND);
    }

    @Override
    public List<Branch> moves(Long state) {
        Successors children = new Successors();
        expand(state, children);
        return Arrays.stream(children.codes, 0, children.size)
                .mapToObj(child -> new Branch(child, tree.label(tree.nodeAt(child >>> 1))))
                .toList();
    }

    @Override
    public Long play(Long state, Branch move) {
        return move.target;
    }

    @Override
    public Player mover(Long state) {
        return (state & 1) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long score(Long leaf) {
        return tree.rank(tree.nodeAt(leaf >>> 1));
    }

    @Override
    public boolean hasMargins() {
        return tree.scale().kind() == Scale.Kind.SCORE;
    }

    @Override
    public Optional<Codec<Long>> codec() {
        return Optional.of(this);
    }

    /** Reads moves from 1, joined by slashes. */
    @Override
    public Long position(String text) {
        long state = start();
        String[] moves = text.isEmpty() || text.equals("-") ? new String[0] : text.split("/", -1);
        for (int ply = 0; ply < moves.length; ply++) {
            long node = tree.nodeAt(state >>> 1);
            int count = tree.childCount(node);
            int move = moves[ply].matches("\\d{1,9}") ? Integer.parseInt(moves[ply]) : 0;
            if (move < 1 || move > count) {
                throw new InvalidInputException("move " + (ply + 1) + " ('" + moves[ply] + "') is illegal: "
                        + (count == 0 ? "the game is over" : "moves run from 1 to " + count));
            }
            state = stateAt(LevelOrderTree.firstChildPosition(node) + move - 1, tree.mover(node));
        }
        return state;
    }

    @Override
    public long encode(Long state) {
        return state;
    }

    @Override
    public Long decode(long code) {
        return code;
    }

    @Override
    public boolean hasLevels() {
        return tree.info().depth() <= MAX_LEVELS;
    }

    @Override
    public void expand(long code, Successors successors) {
        long node = tree.nodeAt(code >>> 1);
        int count = tree.childCount(node);
        for (int move = 0; move < count; move++) {
            successors.add(stateAt(LevelOrderTree.firstChildPosition(node) + move, tree.mover(node)));
        }
        successors.firstMoves = (code & 1) == 0;
        successors.score = count == 0 ? tree.rank(node) : 0;
    }

    private long stateAt(long position, Player lastMover) {
        Player mover = tree.moverAt(position);
        return position << 1 | ((mover == null ? lastMover.opponent() : mover) == Player.FIRST ? 0 : 1);
    }
}
