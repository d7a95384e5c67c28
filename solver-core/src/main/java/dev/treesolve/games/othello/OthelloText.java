package dev.treesolve.games.othello;

import dev.treesolve.games.common.Choice;
import dev.treesolve.games.othello.Othello.Discs;
import dev.treesolve.io.text.lexer.Wording;
import dev.treesolve.rules.PositionLines;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Othello positions as players write them: a board and its mover, or a transcript such as {@code f5d6c3}. */
final class OthelloText {
    // The symbols that Edax reads, in upper case.
    private static final String BLACK = "X*B";
    private static final String WHITE = "OW";
    private static final String EMPTY = "-.";

    private static final List<Integer> AREAS = List.of(16, 36, 64);

    /** A line of an .obf file: the board, a blank, and the mover. */
    private static final Pattern OBF = Pattern.compile("(?i)([^\\s/]{16,})\\s+([XO]|black|white)(?:\\s.*)?");

    private static final Pattern SYMBOLS = Pattern.compile("(?i)[-.X*BOW]+");
    private static final Pattern MOVE = Pattern.compile("(?i)\\G[\\s/,]*+(?:(?<square>[a-h][1-8])|pass|pa|ps|--)");
    private static final Pattern MOVES = Pattern.compile("(?i)(?:[a-z]\\d|pass|pa|ps|--|[/,])++");

    /** A move's number, as in {@code 27.}, or a mark of its merit. */
    private static final Pattern ANNOTATION = Pattern.compile("(?<!\\S)\\d++\\.(?!\\d)|[!?]");

    private static final Pattern SQUARE = Pattern.compile("(?i)(?<![a-z])[a-h][1-8]");

    private OthelloText() {}

    static boolean isTranscript(String text) {
        return text.length() > 1 && Character.isLetter(text.charAt(0)) && Character.isDigit(text.charAt(1));
    }

    /** Returns the position that a line starts with, without its blanks. */
    static String positionIn(String line) {
        String cells = PositionLines.withoutCellMarks(line);
        Matcher obf = OBF.matcher(cells);
        if (obf.matches() && !isTranscript(cells)) {
            return obf.group(1) + "/" + obf.group(2);
        }
        String text = PositionLines.withoutCellMarks(line.split("[;#]", 2)[0]);
        String moves = ANNOTATION.matcher(text).replaceAll(" ").strip();
        boolean isTranscript = isTranscript(moves);
        List<String> words = List.of((isTranscript ? moves : text).split("\\s+"));
        List<String> parts = words.stream()
                .takeWhile((isTranscript ? MOVES : SYMBOLS).asMatchPredicate())
                .toList();
        String joined = String.join("", parts);
        if (joined.isEmpty()) {
            return PositionLines.firstWord(cells);
        }
        if (isTranscript && words.stream().skip(parts.size()).anyMatch(SQUARE.asPredicate())) {
            throw new InvalidInputException("'" + Wording.excerpt(words.get(parts.size())) + "' after "
                    + Wording.excerpt(joined) + " has two readings: remove it if the moves go on, or put # before it if"
                    + " the rest is a remark");
        }
        if (!isTranscript && AREAS.contains(joined.length()) && parts.size() < words.size()) {
            return joined + "/" + words.get(parts.size());
        }
        int last = joined.length() - 1;
        return isTranscript || !AREAS.contains(last) ? joined : joined.substring(0, last) + "/" + joined.charAt(last);
    }

    static Discs board(String text) {
        String symbols = text.replaceAll("\\s|;\\s*$", "")
                .toUpperCase(Locale.ROOT)
                .replaceFirst("BLACK$", "X")
                .replaceFirst("WHITE$", "O");
        int last = symbols.length() - 1;
        if (last < 1 || (BLACK + WHITE).indexOf(symbols.charAt(last)) < 0 || AREAS.contains(symbols.length())) {
            throw new InvalidInputException(
                    "a position is the squares, and then /X or /O for the mover, or moves such as f5d6c3");
        }
        String squares = symbols.substring(0, symbols.charAt(last - 1) == '/' ? last - 1 : last);
        if (!AREAS.contains(squares.length())) {
            throw new InvalidInputException("a board has 16, 36 or 64 squares, not " + squares.length());
        }
        int size = (int) Math.sqrt(squares.length());
        long black = 0;
        long white = 0;
        for (int index = 0; index < size * size; index++) {
            char disc = squares.charAt(index);
            int square = index / size * 8 + index % size;
            if ((BLACK + WHITE + EMPTY).indexOf(disc) < 0) {
                throw new InvalidInputException("square " + (index + 1) + " (" + Othello.choice(square)
                        + ") must be X, O or -, not '" + disc + "'");
            }
            black |= BLACK.indexOf(disc) >= 0 ? 1L << square : 0;
            white |= WHITE.indexOf(disc) >= 0 ? 1L << square : 0;
        }
        return BLACK.indexOf(symbols.charAt(last)) >= 0
                ? new Discs(black, white, Player.FIRST, size)
                : new Discs(white, black, Player.SECOND, size);
    }

    /** Plays a transcript, in which a pass may be written or left out. */
    static Discs replay(Othello game, Discs start, String transcript) {
        Discs discs = start;
        Choice pass = Othello.choice(Othello.PASS);
        Matcher next = MOVE.matcher(transcript);
        for (int number = 1, end = 0; end < transcript.stripTrailing().length(); number++, end = next.end()) {
            if (!next.find()) {
                throw new InvalidInputException("move " + number + " must be a square from a1 to h8, or pass");
            }
            String square = next.group("square");
            Choice move = square == null
                    ? pass
                    : Othello.choice(8 * (square.charAt(1) - '1') + Character.toLowerCase(square.charAt(0)) - 'a');
            if (square != null && game.moves(discs).contains(pass)) {
                discs = game.play(discs, pass);
            }
            if (!game.moves(discs).contains(move)) {
                throw new InvalidInputException("move " + number + " ('" + move + "') is illegal on a board of size "
                        + discs.size() + ": "
                        + (game.moves(discs).isEmpty() ? "the game is over" : "the choices are " + game.moves(discs)));
            }
            discs = game.play(discs, move);
        }
        return discs;
    }
}
