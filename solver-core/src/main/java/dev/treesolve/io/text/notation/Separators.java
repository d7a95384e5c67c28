package dev.treesolve.io.text.notation;

import dev.treesolve.io.text.lexer.Lexer;
import dev.treesolve.io.text.lexer.Place;
import dev.treesolve.io.text.lexer.Token;
import dev.treesolve.tree.InvalidInputException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Finds a decimal comma or a group of thousands, which the grammar would split into two leaves. A <em>joint</em> is a gap
 * that might lie inside a number: a comma between digits, or one blank before three digits.
 *
 * <pre>
 * [2,5, 1]  (1,5 2,5)  [1 500, 7]    a joint beside a wider gap: refused
 * [1,000]  (1 050)                   a leading zero after a joint: refused
 * [1,5]  (1 500 7)                   nothing to compare with
 * [1,5,2]  [1,-5]  [1.5,2]           a tight comma that must be a separator, which clears all the file's commas
 * </pre>
 */
final class Separators {
    /** Nobody types so many, and a program writes all of its numbers in one way. */
    private static final int ITEMS_CHECKED = 1 << 18;

    private final Lexer lexer;
    private int itemsLeft;
    private boolean commasSeparate;
    private boolean hasThousands;
    private @Nullable Place doubtedComma;
    private @Nullable Place doubtedBlank;

    // The current run of items, which any bracket ends. A wide gap counts once another item follows it.
    private int commaJoints;
    private int blankJoints;
    private boolean hasWideGap;
    private boolean hasComma;
    private boolean hasLeadingZero;
    private int latestGap;
    private long jointLine;
    private long jointColumn;

    /** Whether a joint leads to the current token. */
    private boolean isJoined;

    /** Whether the latest joined digits start with fewer than three, as a number in thousands mostly does. */
    private boolean startsShort;

    Separators(Lexer lexer, boolean isPlain) {
        this.lexer = lexer;
        this.itemsLeft = isPlain ? 0 : ITEMS_CHECKED;
    }

    /** Notes the current token, which is an item or ends one, and the gap after it. */
    void noteItem() throws IOException {
        if (itemsLeft == 0) {
            return;
        }
        countLatestGap();
        int next = lexer.peek(0);
        boolean isInteger = lexer.at(Token.INTEGER);
        if (next == ',' && lexer.isBeforeTightComma()) {
            boolean mayGoOn = !isJoined || (startsShort && lexer.isBeforeThousands());
            commasSeparate |= !lexer.token().isCloser() && !(isInteger && lexer.isBeforeCommaAndDigit() && mayGoOn);
            if (isInteger) {
                noteJoint();
                commaJoints++;
            }
        } else if (next != ',' && isInteger && lexer.isBeforeThousands()) {
            noteJoint();
            blankJoints++;
        } else {
            latestGap = next;
            isJoined = false;
        }
        itemsLeft--;
    }

    /** Notes an opening bracket, which starts an item. */
    void noteOpener() {
        countLatestGap();
        endRun();
    }

    /** Notes the end of a node's line without brackets, where items that are all joined may be its one value. */
    void endLine(int items, boolean isAssigned) {
        if (items > 1 && commaJoints + blankJoints == items - 1) {
            hasWideGap = true;
            hasComma |= isAssigned || startsShort;
        }
        endRun();
    }

    void endRun() {
        if (itemsLeft == 0) {
            return;
        }
        if (commaJoints > 0 && (hasWideGap || hasLeadingZero) && doubtedComma == null) {
            doubtedComma = lexer.place(jointLine, jointColumn);
        }
        if (blankJoints > 0 && (hasComma || hasLeadingZero) && doubtedBlank == null) {
            doubtedBlank = lexer.place(jointLine, jointColumn);
        }
        commaJoints = 0;
        blankJoints = 0;
        hasWideGap = false;
        hasComma = false;
        hasLeadingZero = false;
        latestGap = 0;
        isJoined = false;
    }

    /** Refuses a doubtful text, once the whole of it is known. */
    void judge() {
        if (doubtedComma != null && (!commasSeparate || hasThousands)) {
            throw decimalComma(doubtedComma);
        }
        if (doubtedBlank != null) {
            throw doubtedBlank.ambiguous(
                    "digits that may be grouped in thousands",
                    "one number such as 1000, or a list such as [1, 500]",
                    "as separate leaves");
        }
    }

    static InvalidInputException decimalComma(Place place) {
        return place.ambiguous(
                "what may be a decimal comma, or a comma in thousands",
                "one number such as 2.5 or 1000, or a blank after each comma",
                "as separate leaves");
    }

    private void noteJoint() throws IOException {
        if (commaJoints + blankJoints == 0) {
            jointLine = lexer.line();
            jointColumn = lexer.column();
        }
        startsShort = isJoined ? startsShort : Math.abs(lexer.integer()) < 100;
        isJoined = true;
        hasLeadingZero |= lexer.peek(1) == '0' && Character.isDigit(lexer.peek(2));
        hasThousands |= hasLeadingZero && lexer.isBeforeThousands();
    }

    private void countLatestGap() {
        hasWideGap |= latestGap != 0;
        hasComma |= latestGap == ',' || latestGap == ';';
        latestGap = 0;
    }
}
