package dev.treesolve.io.text.notation;

import dev.treesolve.array.Walk;
import dev.treesolve.io.text.lexer.Source;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a tree whose text has a second sensible reading. The signs here count at any one node, and those of {@link
 * Habits} only at all nodes. Integers in square brackets show no sign, and {@link NotationWriter} avoids every other.
 */
final class Doubts {
    /** Two marks and an empty square. */
    private static final int VALUES_ON_A_BOARD = 3;

    private Doubts() {}

    /** With chance, the tree has the wrong movers, so {@link Lotteries} checks the nodes' names. */
    static void refuse(Tree tree, Styles styles, Reading reading, boolean hasChance) {
        WrittenNode root = new WrittenNode(tree, styles, tree.root(), 0);
        if (reading.rootMover() == null) {
            checkName(root, styles.variable, tree.mover(tree.root()));
        }
        Habits habits = new Habits(reading);
        boolean isAllLists = root.style() == Style.LIST && !styles.mayHaveWeights;
        long mostNodes = styles.hasNames ? Long.MAX_VALUE : isAllLists ? 0 : Habits.NODES;
        long number = 0;
        for (Walk walk = new Walk(tree, tree.root()); number < mostNodes && walk.next(); ) {
            if (walk.childCount() > 0) {
                WrittenNode node = new WrittenNode(tree, styles, walk.node(), number++);
                checkName(node, hasChance ? null : tree.label(walk.node()), tree.mover(walk.node()));
                if (node.style().isMap()) {
                    checkKeysDiffer(node);
                }
                if (number <= Habits.NODES) {
                    habits.note(node, walk.depth());
                }
            }
        }
        habits.refuse(root);
        checkSettings(root);
        checkTitle(root);
    }

    /** A name of a player is harmless where it is that player's turn anyway, and beside a mover. */
    static void checkName(WrittenNode node, @Nullable String name, Player due) {
        if (name == null || node.style().namesMover()) {
            return;
        }
        Token mover = Vocabulary.mover(name);
        if (mover != null && Vocabulary.playerOf(mover) != due) {
            String found = "the name " + Wording.quoted(name) + " where it is the other player's turn";
            String operator = mover.name().toLowerCase(Locale.ROOT);
            throw node.place().ambiguous(found, operator + "[...] if it names the mover", "as a mere name");
        }
        if (Vocabulary.CHANCE_NODE.test(name)) {
            throw Vocabulary.mayBeChance(node.place(), "the name " + Wording.quoted(name), "as a mere name");
        }
    }

    private static void checkKeysDiffer(WrittenNode map) {
        Set<String> keys = new HashSet<>();
        for (int move = 0; move < map.moves(); move++) {
            String key = map.key(move);
            // Keys that have lost their accents may have differed.
            if (!keys.add(key) && !Source.hasLostAccents(key)) {
                String found = "the key " + Wording.quoted(key) + " twice in this object";
                throw map.place().ambiguous(found, "each key once", "as two moves");
            }
        }
    }

    /** Beside other keys, a whole tree is known by its name, or by being the only subtree and no map of moves. */
    private static void checkSettings(WrittenNode root) {
        if (!root.style().isMap() || root.moves() == 1 || root.subtrees().count() == 0) {
            return;
        }
        WrittenNode first = root.firstSubtree();
        boolean isWhole = first.style().isNode()
                || (!first.style().isMap() && first.subtrees().count() > 0);
        Predicate<String> isPart = root.leaves().count() > 0 && root.subtrees().count() == 1
                ? Vocabulary.WHOLE_TREE
                : Vocabulary.PART_OF_A_FILE;
        if ((isWhole && root.subtrees().count() == 1)
                || root.subtrees().mapToObj(root::key).anyMatch(isPart)) {
            throw root.place()
                    .ambiguous(
                            "what may be a tree beside settings or other trees",
                            "one tree alone",
                            "with each key as a move");
        }
    }

    /** The name that a text gives its tree may say that it is several trees, or a board. */
    private static void checkTitle(WrittenNode root) {
        Tree tree = root.tree();
        String key = root.style() == Style.LIST ? tree.label(tree.root()) : null;
        String name = key == null ? root.styles().variable : key;
        if (Vocabulary.SEVERAL_TREES.test(name)
                && root.style() == Style.LIST
                && root.moves() > 1
                && root.leaves().count() == 0) {
            throw Habits.mayBeSeveralTrees(root.place(), "a list named " + Wording.quoted(name));
        }
        if (!Vocabulary.BOARD.test(name)) {
            return;
        }
        Set<Long> values = new HashSet<>();
        for (Walk walk = new Walk(tree, tree.root()); walk.next(); ) {
            if (walk.childCount() == 0) {
                values.add(tree.rank(walk.node()));
            }
            if (walk.depth() > 2 || values.size() > VALUES_ON_A_BOARD) {
                return;
            }
        }
        String found = "what may be a board, named " + Wording.quoted(name);
        throw root.place().ambiguous(found, "a game's position, as in tictactoe:position=XX-OO----", "as a tree");
    }
}
