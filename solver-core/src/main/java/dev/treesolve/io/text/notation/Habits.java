package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.Form;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Signs of a second reading that can arise by chance at one node, and count where the nodes that could show them agree. */
final class Habits {
    /** A habit shows early, so only this many inner nodes are looked at. */
    static final int NODES = 10_000;

    /** Allows for thirds that are written as 0.33. */
    private static final double ROUNDING = 0.011;

    /** Evidence that nodes keep something in one slot, which is a key or an end. One exception voids it. */
    private static final class Habit {
        private @Nullable String slot;
        private int evidence;
        private boolean isBroken;

        void note(@Nullable String found, int weight) {
            isBroken |= found == null || (slot != null && !slot.equals(found));
            slot = found;
            evidence += weight;
        }

        boolean reaches(int least) {
            return !isBroken && evidence >= least;
        }
    }

    private final boolean isUnwrapped;
    private final Habit estimates = new Habit();
    private final Habit keyedEstimates = new Habit();
    private final Habit firstWeights = new Habit();
    private final Habit lastWeights = new Habit();
    private final Habit records = new Habit();
    private boolean hasNodeObjects;
    private int objectsAtTop;

    /** The nodes that have a wrapper, less those that could have one and do not. */
    private int wrapperMajority;

    Habits(Reading reading) {
        this.isUnwrapped = reading.form() == Form.WRAPPED;
    }

    void note(WrittenNode node, int depth) {
        Style style = node.style();
        hasNodeObjects |= style.isNode();
        objectsAtTop += depth == 1 && style.isNode() ? 1 : 0;
        if (style == Style.LABELLED || style.isCall() || style == Style.MAP) {
            boolean isNamedLeaf = node.moves() == 1 && node.isLeaf(0);
            wrapperMajority += Wrappers.follow(node) ? 1 : isNamedLeaf ? 0 : -1;
        }
        noteEstimate(node);
        if (style.isMap()) {
            noteData(node);
        }
        if (node.styles().mayHaveWeights && node.moves() > 1) {
            noteWeights(node, 0, firstWeights);
            noteWeights(node, 1, lastWeights);
        }
    }

    void refuse(WrittenNode root) {
        Place start = root.place();
        if (records.reaches(2)) {
            refuseKey(root, String.valueOf(records.slot));
        }
        if (firstWeights.reaches(1) || lastWeights.reaches(1)) {
            throw Vocabulary.mayBeChance(start, "pairs whose weights total 1", "with the weights as leaves");
        }
        if (estimates.reaches(2) || keyedEstimates.reaches(1)) {
            String found = "a number at each inner node, which may be its estimate or its count of children";
            throw start.ambiguous(found, "the tree without those numbers", "with them as leaves");
        }
        boolean isAsWeWrite = root.style() == Style.MOVER || root.style() == Style.CHANCE;
        if (!isUnwrapped && (wrapperMajority > 0 || (!isAsWeWrite && Wrappers.follow(root)))) {
            String found = "a lone list or object after a label, key or mover";
            throw start.ambiguous(found, "--form wrapped if it holds that node's children", "as a forced move");
        }
        if (!isUnwrapped
                && root.style() == Style.LIST
                && objectsAtTop == root.moves()
                && root.styles().hasNeedlessObject) {
            throw mayBeSeveralTrees(start, "a list of objects");
        }
    }

    static InvalidInputException mayBeSeveralTrees(Place place, String list) {
        return place.ambiguous(
                list + ", whose items may be whole trees",
                "one tree, or a tree on each line with --batch",
                "as one tree's first moves");
    }

    /** An estimate is a node's one number: under a key, after a label, or paired with a list as in {@code (7, [3, 9])}. */
    private void noteEstimate(WrittenNode node) {
        int moves = node.moves();
        int[] numbers = (node.style().isMap() ? node.leaves() : node.bareLeaves()).toArray();
        boolean isLone = numbers.length == 1;
        keyedEstimates.note(node.style().isMap() && isLone ? node.key(numbers[0]) : null, moves > 2 ? 1 : 0);
        WrittenNode list = isLone && moves == 2 && node.subtrees().count() == 1 ? node.firstSubtree() : null;
        boolean isPair = node.style() == Style.TUPLE && list != null && list.style() == Style.LIST;
        boolean mayBeLastLevel = moves > 2 && numbers.length == moves;
        if (isPair || (node.style() == Style.LABELLED && !mayBeLastLevel)) {
            // Beside one named move, a number is more likely a leaf. Beside several, it tells more than beside lists.
            WrittenNode rest = moves > 2 ? node : list != null && list.style().isList() ? list : null;
            int weight = rest == null ? 0 : rest.key(rest.moves() / 2).isEmpty() ? 1 : 2;
            estimates.note(
                    !isLone ? null : numbers[0] == 0 ? "first" : numbers[0] == moves - 1 ? "last" : null, weight);
        }
    }

    /**
     * Any word may name a move deep in a map of moves. A word for data counts only in the outermost map, or in every map
     * of leaves. Under {@code "children"}, maps of leaves that all start alike are records in any language.
     */
    private void noteData(WrittenNode node) {
        String datum = node.leaves()
                .mapToObj(node::key)
                .filter(Vocabulary.DATUM)
                .findFirst()
                .orElse(null);
        if (node.style() == Style.MAP) {
            Stream<String> overLists =
                    node.subtrees().filter(node::hasUnnamedMove).mapToObj(node::key);
            Stream.concat(Stream.ofNullable(datum), overLists.filter(Vocabulary.CHILDREN))
                    .forEach(key -> refuseKey(node, key));
        }
        if (node.moves() > 1 && node.subtrees().count() == 0) {
            records.note(hasNodeObjects && node.style() == Style.MAP ? node.key(0) : datum, 1);
        }
    }

    private static void refuseKey(WrittenNode node, String key) {
        String found = "the key " + Wording.quoted(key) + ", which may hold data or a setting rather than a move";
        throw node.place().ambiguous(found, "the tree alone, in which " + Members.ADVICE, "as a move");
    }

    /** Notes whether a node's children, if each is a pair with a number from 0 to 1 at this end, make a lottery. */
    private static void noteWeights(WrittenNode node, int end, Habit habit) {
        Tree tree = node.tree();
        double total = 0;
        boolean hasFraction = false;
        // Square brackets that hold only such fractions are a tree of chances to win.
        boolean areAllAlike = node.subtrees().count() > 0 && node.firstSubtree().style() == Style.LIST;
        for (int move = 0; move < node.moves(); move++) {
            long pair = node.child(move);
            if (tree.childCount(pair) != 2) {
                return;
            }
            double weight = numberAt(tree, tree.child(pair, end));
            if (!(weight >= 0 && weight <= 1)) {
                return;
            }
            total += weight;
            hasFraction |= weight % 1 != 0;
            double other = numberAt(tree, tree.child(pair, 1 - end));
            areAllAlike &= other > 0 && other < 1;
        }
        if (hasFraction && !areAllAlike) {
            habit.note(Math.abs(total - 1) < ROUNDING ? "weight" : null, 1);
        }
    }

    private static double numberAt(Tree tree, long node) {
        return tree.childCount(node) > 0
                ? Double.NaN
                : tree.scale().value(tree.rank(node)).toDouble();
    }
}
