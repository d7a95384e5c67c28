package dev.treesolve.games.othello;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Cursor;
import dev.treesolve.game.Evaluation;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.games.common.Choice;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Othello. X is the first player. Moves are squares, row by row from a1, or a pass when there is none. */
public final class Othello extends BuiltInGame<Othello.Discs, Choice> implements Evaluation<Othello.Discs> {
    static final int PASS = 64;

    private static final int DISCS_PER_CORNER = 8;

    private static final List<Choice> CHOICES = IntStream.rangeClosed(0, PASS)
            .mapToObj(
                    square -> square == PASS ? new Choice(PASS, "pass") : Choice.square(square, square % 8, square / 8))
            .toList();

    /** A position from its mover's side. A smaller board lies in the corner of a large one. */
    record Discs(long own, long other, Player mover, int size) {
        long empty() {
            return OthelloBoard.squares(size) ^ own ^ other;
        }
    }

    private final Discs start;

    /** The size on which transcripts are played, or 0 if the spec does not say. */
    private final int givenSize;

    public Othello(Spec spec) {
        super(spec);
        spec.allowOnly("size", "position", "moves");
        int size = Integer.parseInt(spec.choice("size", "4", "6", "8"));
        String key = spec.eitherKey("position", "moves");
        this.givenSize = spec.has("size") ? size : 0;
        this.start = spec.has(key) ? spec.parsed(key, "", this::position) : opening(size);
        if (spec.has("size") && size != start.size) {
            throw spec.refusal("size is " + size + ", but the position's is " + start.size);
        }
    }

    static Choice choice(int square) {
        return CHOICES.get(square);
    }

    @Override
    public Discs start() {
        return start;
    }

    @Override
    public List<Choice> moves(Discs discs) {
        long legal = OthelloBoard.moves(discs.own, discs.other, discs.empty());
        if (legal == 0) {
            return OthelloBoard.moves(discs.other, discs.own, discs.empty()) == 0 ? List.of() : List.of(choice(PASS));
        }
        List<Choice> moves = new ArrayList<>();
        for (; legal != 0; legal &= legal - 1) {
            moves.add(choice(Long.numberOfTrailingZeros(legal)));
        }
        return moves;
    }

    @Override
    public Discs play(Discs discs, Choice move) {
        long flips = move.code() == PASS ? 0 : OthelloBoard.flips(discs.own, discs.other, move.code());
        long placed = move.code() == PASS ? 0 : 1L << move.code();
        return new Discs(discs.other ^ flips, discs.own | flips | placed, discs.mover.opponent(), discs.size);
    }

    @Override
    public Player mover(Discs discs) {
        return discs.mover;
    }

    @Override
    public long score(Discs finished) {
        int margin = OthelloBoard.margin(finished.own, finished.other, finished.empty());
        return finished.mover == Player.FIRST ? margin : -margin;
    }

    /** Discs change hands too often to be worth counting. A choice of moves and the corners tell more. */
    @Override
    public long estimate(Discs discs) {
        long corners = OthelloBoard.corners(discs.size);
        int lead = Long.bitCount(OthelloBoard.moves(discs.own, discs.other, discs.empty()))
                - Long.bitCount(OthelloBoard.moves(discs.other, discs.own, discs.empty()))
                + DISCS_PER_CORNER * (Long.bitCount(discs.own & corners) - Long.bitCount(discs.other & corners));
        return discs.mover == Player.FIRST ? lead : -lead;
    }

    @Override
    public Optional<Cursor<Choice>> cursor(Discs discs) {
        return Optional.of(new OthelloCursor(discs));
    }

    @Override
    public Optional<Codec<Discs>> codec() {
        OthelloCodec codec = new OthelloCodec(start);
        if (!codec.fitsAWord()) {
            throw tooManyPositions();
        }
        return Optional.of(codec);
    }

    @Override
    public Discs position(String text) {
        if (!OthelloText.isTranscript(text)) {
            return OthelloText.board(text);
        }
        return OthelloText.replay(this, opening(givenSize > 0 ? givenSize : sizeOf(text)), text);
    }

    @Override
    public String positionIn(String line) {
        return OthelloText.positionIn(line);
    }

    @Override
    public OptionalLong moverScore(Discs discs, long value, OptionalInt remoteness) {
        return OptionalLong.of(discs.mover == Player.FIRST ? value : -value);
    }

    /** Players' transcripts are of the full board. One of the default board never leaves that corner, a1 to d4. */
    private static int sizeOf(String transcript) {
        boolean opensOnTheFullBoard = transcript.matches("(?is)(c4\\W*c3|d3\\W*c3).*");
        return opensOnTheFullBoard || transcript.matches("(?is).*([e-h]\\d|[5-8]).*") ? 8 : 4;
    }

    private static Discs opening(int size) {
        int corner = (size / 2 - 1) * 9;
        return new Discs(0x102L << corner, 0x201L << corner, Player.FIRST, size);
    }
}
