package dev.treesolve.io.text.notation;

import dev.treesolve.array.DepthArray;
import dev.treesolve.array.Walk;
import dev.treesolve.io.text.Reading;
import dev.treesolve.io.text.lexer.Decoding;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a tree whose text has a second sensible reading. Some signs count at any one node. Others can arise by chance,
 * and count only as a <em>habit</em>: no node that could show the sign fails to.
 *
 * <p>Integers in square brackets show no sign, and {@link NotationWriter} avoids every other.
 */
final class Doubts {
    /** A habit shows at once, so only a text with labels or objects is checked any further. */
    private static final int NODES_FOR_A_HABIT = 10_000;

    /** Allows for thirds that are written as 0.33. */
    private static final double ROUNDING = 0.011;

    /** Evidence for a habit, which one exception voids. */
    private static final class Habit {
        private long evidence;
        private boolean isBroken;

        void note(boolean fits, long weight) {
            isBroken |= !fits;
            evidence += weight;
        }

        boolean reaches(int least) {
            return !isBroken && evidence >= least;
        }
    }

    private final Tree tree;
    private final Styles styles;
    private final Wrappers wrappers;

    // By the end of a node's children at which the number stands: first or last.
    private final Habit[] estimates = {new Habit(), new Habit()};
    private final Habit[] weights = {new Habit(), new Habit()};

    private final Habit pairedEstimates = new Habit();
    private final Habit keyedEstimates = new Habit();
    private @Nullable String estimateKey;
    private final Set<String> soundKeys = new HashSet<>();
    private @Nullable String recordKey;
    private long heads;
    private long wrapped;
    private long objectsAtTop;

    Doubts(Wrappers written) {
        this.tree = written.tree();
        this.styles = written.styles();
        this.wrappers = written;
    }

    /** Returns whether a labelled node has one leaf without a label among several children, as if that were its own value. */
    static boolean suggestsEstimate(Tree tree, long node) {
        return tree.childCount(node) > 1 && bareLeaves(tree, node) == 1;
    }

    static boolean isBareLeaf(Tree tree, long node) {
        return tree.childCount(node) == 0 && tree.label(node) == null;
    }

    void refuse(Reading reading) {
        boolean isUnwrapped = reading.form() == Form.WRAPPED;
        if (reading.rootMover() == null) {
            checkLabel(styles.variable, tree.root(), 0);
        }
        boolean hasNames = styles.has(Style.LABELLED) || styles.has(Style.MAP) || styles.has(Style.NODE);
        long mostNodes = hasNames ? Long.MAX_VALUE : NODES_FOR_A_HABIT;
        DepthArray isMap = new DepthArray();
        DepthArray isNode = new DepthArray();
        long number = 0;
        for (Walk walk = new Walk(tree, tree.root()); number < mostNodes && walk.next(); ) {
            if (walk.childCount() > 0) {
                Style style = styles.get(number);
                int depth = walk.depth();
                isMap.set(depth + 1, style == Style.MAP ? 1 : 0);
                isNode.set(depth + 1, style.isNode() ? 1 : 0);
                objectsAtTop += depth == 1 && style.isNode() ? 1 : 0;
                checkLabel(tree.label(walk.node()), walk.node(), number);
                if (style == Style.MAP) {
                    checkKeys(walk.node(), styles.place(number), isNode.get(depth) != 0);
                }
                noteHabits(walk.node(), number++, isMap.get(depth) != 0);
            }
        }
        checkHabits(isUnwrapped);
        checkRoot(tree.root(), isUnwrapped);
    }

    /** A label that names a player is harmless where it is that player's turn anyway. */
    private void checkLabel(@Nullable String label, long node, long number) {
        if (label == null || styles.get(number).namesMover()) {
            return;
        }
        Token mover = Vocabulary.mover(label);
        if (mover != null && Vocabulary.playerOf(mover) != tree.mover(node)) {
            throw styles.place(number)
                    .ambiguous(
                            "the name " + Wording.quoted(label) + " where it is the other player's turn",
                            mover.name().toLowerCase(Locale.ROOT) + "[...] if it names the mover",
                            "as a mere name");
        }
        if (Vocabulary.namesChance(label)) {
            throw styles.place(number)
                    .ambiguous(
                            "the name " + Wording.quoted(label), "an .efg file if it names chance", "as a mere name");
        }
    }

    /** Leaves that have the same keys, in a list of children, are records. */
    private void checkKeys(long map, Place place, boolean isListedChild) {
        Set<String> keys = new HashSet<>();
        boolean isRecord = isListedChild && tree.childCount(map) > 1 && subtrees(map) == 0;
        for (int move = 0; move < tree.childCount(map); move++) {
            String key = String.valueOf(tree.label(tree.child(map, move)));
            // Keys that have lost their accents may have differed.
            if (!keys.add(key) && key.indexOf(Decoding.LOST) < 0) {
                throw place.ambiguous(
                        "the key " + Wording.quoted(key) + " twice in this object", "each key once", "as two moves");
            }
            if ((!soundKeys.contains(key) && Vocabulary.namesData(key)) || (isRecord && key.equals(recordKey))) {
                throw place.ambiguous(
                        "the key " + Wording.quoted(key) + ", which may hold data or a setting rather than a move",
                        "the tree alone, in which " + Field.ADVICE,
                        "as a move");
            }
            if (soundKeys.size() < NODES_FOR_A_HABIT) {
                soundKeys.add(key);
            }
        }
        recordKey = isRecord ? tree.label(tree.child(map, 0)) : recordKey;
    }

    private void noteHabits(long node, long number, boolean isKeysValue) {
        Style style = styles.get(number);
        int count = tree.childCount(node);
        if (style == Style.LABELLED || style == Style.CALL || (style == Style.MAP && !isKeysValue)) {
            heads++;
            wrapped += wrappers.follow(node, number, isKeysValue) ? 1 : 0;
        }
        if (style == Style.TUPLE) {
            boolean isPair = count == 2 && isBareLeaf(tree, tree.child(node, 0)) && subtrees(node) == 1;
            pairedEstimates.note(isPair && styles.get(number + 1) == Style.LIST, 1);
        }
        if (!keyedEstimates.isBroken) {
            noteKeyedEstimate(node, style);
        }
        for (int end = 0; end < 2; end++) {
            if (style == Style.LABELLED && !estimates[end].isBroken) {
                boolean isLone = suggestsEstimate(tree, node);
                boolean mayBeLastLevel = count > 2 && bareLeaves(tree, node) == count;
                boolean isAtEnd = isBareLeaf(tree, tree.child(node, end * (count - 1)));
                estimates[end].note(
                        isAtEnd && (isLone || mayBeLastLevel),
                        isLone ? evidenceOfEstimate(node, tree.child(node, end == 0 ? 1 : count - 2)) : 0);
            }
            if (count > 1 && (styles.hasDecimalPoint || styles.has(Style.TUPLE)) && !weights[end].isBroken) {
                noteWeights(node, end);
            }
        }
    }

    /** Notes whether a node is a map with one leaf, under the same key as in all the others. */
    private void noteKeyedEstimate(long node, Style style) {
        long[] leaves = children(node)
                .filter(child -> tree.childCount(child) == 0)
                .limit(2)
                .toArray();
        String key = style == Style.MAP && leaves.length == 1 ? tree.label(leaves[0]) : null;
        keyedEstimates.note(
                key != null && (estimateKey == null || key.equals(estimateKey)), tree.childCount(node) > 2 ? 1 : 0);
        estimateKey = key;
    }

    /** A number beside several named moves, or beside a list of them, tells. Beside one named move, it is more likely a leaf. */
    private int evidenceOfEstimate(long node, long other) {
        if (tree.childCount(node) > 2) {
            return tree.label(other) == null ? 1 : 2;
        }
        if (tree.childCount(other) == 0 || tree.label(other) != null) {
            return 0;
        }
        return tree.label(tree.child(other, 0)) == null ? 1 : 2;
    }

    /** Notes whether a node's children, if each is a pair with a number from 0 to 1 at this end, make a lottery. */
    private void noteWeights(long node, int end) {
        double total = 0;
        boolean hasFraction = false;
        for (int move = 0; move < tree.childCount(node); move++) {
            long pair = tree.child(node, move);
            if (tree.childCount(pair) != 2 || tree.childCount(tree.child(pair, end)) > 0) {
                return;
            }
            Value weight = tree.scale().value(tree.rank(tree.child(pair, end)));
            if (weight.compareTo(Value.of(0)) < 0 || weight.compareTo(Value.of(1)) > 0) {
                return;
            }
            total += weight.numerator().doubleValue() / weight.denominator().doubleValue();
            hasFraction |= weight.asLong().isEmpty();
        }
        if (hasFraction) {
            weights[end].note(Math.abs(total - 1) < ROUNDING, 1);
        }
    }

    private void checkHabits(boolean isUnwrapped) {
        Place start = styles.place(0);
        if (weights[0].reaches(1) || weights[1].reaches(1)) {
            throw start.ambiguous(
                    "pairs whose weights total 1, as at a chance node",
                    "an .efg file for a game with chance",
                    "with the weights as leaves");
        }
        if (estimates[0].reaches(2)
                || estimates[1].reaches(2)
                || pairedEstimates.reaches(2)
                || keyedEstimates.reaches(1)) {
            throw start.ambiguous(
                    "a number at each inner node, which may be its estimate or its count of children",
                    "the tree without those numbers",
                    "with them as leaves");
        }
        boolean isRootWrapped = styles.get(0) != Style.MOVER && wrappers.follow(tree.root(), 0, false);
        if (!isUnwrapped && (isRootWrapped || 2 * wrapped > heads)) {
            throw start.ambiguous(
                    "a lone list or object after a label, key or mover",
                    "--form wrapped if it holds that node's children",
                    "as a forced move");
        }
    }

    private void checkRoot(long root, boolean isUnwrapped) {
        Place start = styles.place(0);
        int count = tree.childCount(root);
        if (styles.get(0) == Style.LIST && objectsAtTop == count && styles.hasNeedlessObject && !isUnwrapped) {
            throw start.ambiguous(
                    "a list of objects, each of which may be a whole tree",
                    "one tree, or a tree on each line with --batch",
                    "as one tree's first moves");
        }
        if (styles.get(0) == Style.MAP && count > 1 && subtrees(root) == 1 && styles.get(1) != Style.MAP) {
            long subtree =
                    children(root).filter(child -> tree.childCount(child) > 0).sum();
            if (styles.get(1).isNode() || subtrees(subtree) > 0) {
                throw start.ambiguous(
                        "what may be settings beside a tree",
                        "the tree under " + Wording.quoted(String.valueOf(tree.label(subtree))) + " alone",
                        "with each key as a move");
            }
        }
        String name = styles.get(0) == Style.LIST && tree.label(root) != null ? tree.label(root) : styles.variable;
        if (name != null && Vocabulary.namesBoard(name) && isBoard(root)) {
            throw start.ambiguous(
                    "what may be a board, named " + Wording.quoted(name),
                    "a board as a game's position, as in tictactoe:position=XX-OO----",
                    "as a tree");
        }
    }

    /** Returns whether a node is one row or rows of leaves, with at most three values: two marks and an empty square. */
    private boolean isBoard(long root) {
        return children(root).allMatch(row -> subtrees(row) == 0)
                && children(root)
                                .flatMap(row -> tree.childCount(row) == 0 ? LongStream.of(row) : children(row))
                                .map(tree::rank)
                                .distinct()
                                .count()
                        <= 3;
    }

    private LongStream children(long node) {
        return children(tree, node);
    }

    private long subtrees(long node) {
        return children(node).filter(child -> tree.childCount(child) > 0).count();
    }

    private static long bareLeaves(Tree tree, long node) {
        return children(tree, node).filter(child -> isBareLeaf(tree, child)).count();
    }

    private static LongStream children(Tree tree, long node) {
        return IntStream.range(0, tree.childCount(node)).mapToLong(move -> tree.child(node, move));
    }
}
