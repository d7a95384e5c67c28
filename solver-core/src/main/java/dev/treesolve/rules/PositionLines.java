package dev.treesolve.rules;

import dev.treesolve.game.GameException;
import dev.treesolve.game.NamedGame;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.tree.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells the position that starts a line of a list from the remark after it, such as a test set's score. A line is refused
 * if what follows its first word may be either a remark or more of the position.
 */
public final class PositionLines {
    /** A record prints as {@code Move[x=1, y=2]}, so a blank inside brackets does not end a word. */
    private static final Pattern WORD = Pattern.compile("(?:[\\[(][^\\[(\\])]{0,200}+[\\])]|\\S)++");

    private static final Pattern CELL_MARKS = Pattern.compile("[\",;]");
    private static final Pattern SCORE = Pattern.compile("0|[1-9]\\d{0,17}");

    /** More than any built-in game has moves or heaps. */
    private static final int MOST_WORDS = 200;

    private PositionLines() {}

    /** Returns a line with blanks for the commas, semicolons and quotes that a spreadsheet puts around its cells. */
    public static String withoutCellMarks(String line) {
        if (line.matches("(?s)[\\s\"]*+[,;].*|\\s*+\"[\\s\"]*+")) {
            throw new InvalidInputException("expected a position in the first column, which is empty");
        }
        return CELL_MARKS.matcher(line).replaceAll(" ").strip();
    }

    public static String firstWord(String line) {
        Matcher word = WORD.matcher(line);
        return word.lookingAt() ? word.group() : "";
    }

    /**
     * Returns the position of a line: its start, or all its parts joined if blanks stand for the joints, as in {@code 2 5 7}.
     *
     * @param joint what stands between the parts of one position, such as moves
     * @param highestScore the greatest number that may be the position's score
     * @throws InvalidInputException if the line has two readings
     */
    public static String cut(NamedGame<?, ?> game, String line, String joint, long highestScore) {
        String start = firstWord(line);
        String rest = line.substring(start.length()).strip();
        if (rest.isEmpty() || (start.contains(joint) && isScore(rest, highestScore))) {
            return start;
        }
        List<String> more = continuation(game, start, rest, joint);
        if (more.isEmpty()) {
            return start;
        }
        String whole = start + joint + String.join(joint, more);
        if (!start.contains(joint) && !isScore(more.get(more.size() - 1), highestScore)) {
            return whole;
        }
        // A lone move, or a group of moves followed by one of its own size, shows that blanks
        // are used within positions.
        boolean isInGroups =
                start.length() == 1 || start.length() == more.get(0).length();
        // A score may have more numbers after it, such as a solver's counts. Any other number must be no move itself.
        boolean isRemark = isScore(more.get(0), highestScore)
                ? more.size() == 1 || (!isInGroups && !isLegal(game, whole))
                : !isInGroups && !isLegal(game, start + joint + more.get(0));
        if (start.contains(joint) && isRemark) {
            return start;
        }
        throw new InvalidInputException("'" + Wording.excerpt(line) + "' has two readings: write "
                + Wording.excerpt(whole) + " if it is one position, or put # after " + Wording.excerpt(start)
                + " if the rest is a remark");
    }

    /** Returns the words at the start of the rest that are legal next parts, or are numbered as the first part is. */
    private static List<String> continuation(NamedGame<?, ?> game, String start, String rest, String joint) {
        String shape = shapeOf(start.split("/", 2)[0]);
        List<String> more = new ArrayList<>();
        String soFar = start;
        for (Matcher words = WORD.matcher(rest.replace('/', ' ')); words.find(); ) {
            String word = words.group();
            soFar += joint + word;
            if (!(shape.contains("0") && shapeOf(word).startsWith(shape)) && !isLegal(game, soFar)) {
                break;
            }
            if (more.size() == MOST_WORDS) {
                throw new InvalidInputException("a position of over " + MOST_WORDS + " parts may have no blanks");
            }
            more.add(word);
        }
        return more;
    }

    private static boolean isScore(String word, long highestScore) {
        return SCORE.matcher(word).matches() && Long.parseLong(word) <= highestScore;
    }

    /** Returns a word with 0 for each number in it, and a for each letter. */
    private static String shapeOf(String word) {
        return word.replaceAll("\\d+", "0").replaceAll("\\p{L}", "a");
    }

    public static boolean isLegal(NamedGame<?, ?> game, String position) {
        try {
            game.position(position);
            return true;
        } catch (InvalidInputException | GameException illegal) {
            return false;
        }
    }
}
