package dev.treesolve.io.text.notation;

import dev.treesolve.array.ArrayTree;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Tree;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for a stream of small trees, each of which would take the full reader far longer to set up for and pack than
 * to solve. It takes only what a JSON library prints for nested lists of integers, of which that reader has nothing to
 * refuse or warn, and leaves it all the rest.
 */
public final class PlainBrackets {
    private static final int MAX_LENGTH = 1 << 16;
    private static final int MAX_DEPTH = 64;
    private static final int MAX_DIGITS = 18;

    /** With a 0 after it, which matches nothing. */
    private final byte[] text;

    private final long[] words;
    private int wordCount;

    /** The handles of the children of the nodes that are open. */
    private final long[] waiting;

    private int waitingCount;
    private int nodes;
    private int position;

    /** Whether commas have a blank after them. Uneven spacing may mean decimal commas. */
    private final boolean isSpaced;

    private PlainBrackets(String text) {
        this.text = Arrays.copyOf(text.getBytes(StandardCharsets.ISO_8859_1), text.length() + 1);
        // A node takes at least two characters, with its comma, and at most two words.
        this.words = new long[text.length() + 1];
        this.waiting = new long[text.length() / 2 + 1];
        this.isSpaced = text.contains(" ");
    }

    /** Returns the tree, or null if the text is not so plain. A flat list never is, since it may be meant as leaves. */
    public static @Nullable Tree read(String text, Player rootMover) {
        if (text.length() > MAX_LENGTH || text.indexOf('[', 1) < 0) {
            return null;
        }
        PlainBrackets reader = new PlainBrackets(text);
        if (!reader.readNode(0, rootMover == Player.SECOND) || reader.position != text.length()) {
            return null;
        }
        return new ArrayTree(reader.words, reader.waiting[0], reader.nodes);
    }

    /** Leaves the node's handle waiting, or returns false. */
    private boolean readNode(int depth, boolean secondMoves) {
        nodes++;
        if (!skip('[')) {
            return readLeaf();
        }
        int first = waitingCount;
        while (depth < MAX_DEPTH && readNode(depth + 1, !secondMoves)) {
            if (skip(']')) {
                int children = waitingCount - first;
                System.arraycopy(waiting, first, words, wordCount, children);
                waiting[first] = ArrayTree.handle(wordCount, children, secondMoves);
                waitingCount = first + 1;
                wordCount += children;
                return true;
            }
            if (!skip(',') || (isSpaced && !skip(' '))) {
                break;
            }
        }
        return false;
    }

    private boolean readLeaf() {
        boolean isNegative = skip('-');
        int start = position;
        long number = 0;
        int end = start;
        for (; text[end] >= '0' && text[end] <= '9'; end++) {
            number = 10 * number + (text[end] - '0');
        }
        position = end;
        int digits = position - start;
        if (digits == 0 || digits > MAX_DIGITS || (digits > 1 && text[start] == '0')) {
            return false;
        }
        waiting[waitingCount++] = ArrayTree.handle(wordCount, 0, false);
        words[wordCount++] = isNegative ? -number : number;
        return true;
    }

    private boolean skip(char expected) {
        boolean found = text[position] == expected;
        position += found ? 1 : 0;
        return found;
    }
}
