package dev.treesolve.games.krk;

import dev.treesolve.games.krk.Krk.Men;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Forsyth-Edwards Notation, such as {@code 7k/8/6K1/8/8/8/8/R7 w - - 0 1}. The clocks play no part. */
final class Fen {
    /** All but the placement may be left out here, so that a message can say which field is wanted. */
    static final Pattern FIELDS = Pattern.compile(
            "(?<placement>[^\\s_/]++(?:/[^\\s_/]++){7})"
                    + "(?:[\\s_]++(?<mover>[wb])(?:[\\s_]++(?<castling>-|[KQkq]{1,4})[\\s_]++-(?:[\\s_]++\\d++[\\s_]++\\d++)?)?)?(?![^\\s;])");

    private Fen() {}

    static Men read(Matcher fields) {
        String placement = fields.group("placement");
        if (fields.group("mover") == null) {
            throw new InvalidInputException("a FEN needs w or b after its board, for the mover");
        }
        if (fields.group("castling") != null && !fields.group("castling").equals("-")) {
            throw new InvalidInputException("this game has no castling, so the FEN's third field must be -");
        }
        StringBuilder board = new StringBuilder();
        for (String rank : placement.split("/", -1)) {
            String squares =
                    Pattern.compile("[1-8]").matcher(rank).replaceAll(run -> "1".repeat(Integer.parseInt(run.group())));
            if (squares.length() != 8) {
                throw new InvalidInputException(
                        "rank " + (8 - board.length() / 8) + " of the FEN has " + squares.length() + " squares, not 8");
            }
            board.insert(0, squares);
        }
        String men = board.toString().replace("1", "");
        if (men.length() != 3 || !men.contains("K") || !men.contains("R") || !men.contains("k")) {
            throw new InvalidInputException(
                    "the men must be White's king and rook and Black's king, K, R and k, not '" + men + "'");
        }
        return new Men(
                board.indexOf("K"),
                board.indexOf("R"),
                board.indexOf("k"),
                fields.group("mover").equals("w") ? Player.FIRST : Player.SECOND);
    }
}
