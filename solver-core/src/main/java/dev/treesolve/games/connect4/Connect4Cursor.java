package dev.treesolve.games.connect4;

import dev.treesolve.game.Cursor;
import dev.treesolve.games.common.Choice;
import dev.treesolve.games.common.Ranking;
import dev.treesolve.games.lines.Grid;
import dev.treesolve.games.lines.Stones;
import dev.treesolve.rules.KeepsTurn;
import dev.treesolve.tree.Player;
import java.util.OptionalInt;

/**
 * Connect Four on a board of one word, and what can be seen there without searching: wins and losses within two plies,
 * players who have no line left, and what the opponent gains by always answering in the same column.
 */
final class Connect4Cursor implements Cursor<Choice>, KeepsTurn {
    private static final int FEWEST_EMPTIES_REMEMBERED = 7;

    /** Where a key has the number of idle squares, on boards that leave these bits free. */
    private static final int IDLE_SHIFT = 58;

    // What a move's promise is made of. These were fitted to the nodes searched, and cannot change a result.
    private static final int DOUBLE_THREAT = 100_000;
    private static final int THREAT = 100;
    private static final int THREAT_ON_OWN_ROW = 45;
    private static final int FORCING = 94;
    private static final int THREAT_ONE_SQUARE_UP = 40;
    private static final int GIVING_UP_A_THREAT = -118;
    private static final int GIVING_UP_AN_OWN_ROW = -17;
    private static final int OPENING_A_SQUARE = -13;
    private static final int TAKING_AN_OWN_ROW = -8;
    private static final int LINE_BEGUN = 22;
    private static final int ANY_LINE = 8;
    private static final int ROW = 5;

    /** A position on the path, or one move off it, from its mover's side. */
    private static final class Ply {
        long own;
        long other;
        long ownThreats;
        long otherThreats;

        /** The squares that can be played before the game must end. */
        long reach;

        /** The squares of the player's lines that can still matter, apart from those that are threats already. */
        long ownLive;

        long otherLive;

        /** The moves worth searching. */
        long candidates;

        long lower;
        long upper;

        /** Whether the moves and bounds are known. The reach and live lines are too, if there is a choice of moves. */
        boolean assessed;
    }

    /** What depends only on the board's size. A proof makes millions of cursors, which share this. */
    static final class Layout {
        private final Connect4Board board;
        private final int[] squarePromise = new int[Long.SIZE];
        private final int[] columns = new int[Long.SIZE];

        /** By square and direction: where the lines through it would start. */
        private final long[] startsAround = new long[Long.SIZE * Connect4Board.DIRECTIONS];

        Layout(Grid grid) {
            this.board = Connect4Board.of(grid);
            for (int square = 0; square < board.width() * board.stride(); square++) {
                squarePromise[square] = ANY_LINE * grid.linesThrough(square) + ROW * (square % board.stride());
                for (int direction = 0; direction < Connect4Board.DIRECTIONS; direction++) {
                    for (int back = 0; back < 4; back++) {
                        startsAround[Connect4Board.DIRECTIONS * square + direction] |=
                                1L << square >>> (back * board.step(direction));
                    }
                }
                columns[square] = square / board.stride();
            }
        }
    }

    private final Connect4 game;
    private final Connect4Board board;
    private final int area;
    private final int[] squarePromise;
    private final int[] columns;
    private final long[] startsAround;

    /** By direction: where the mover's live lines start, of those that hold a stone. */
    private final long[] begun = new long[Connect4Board.DIRECTIONS];

    /** By the stones on the board. */
    private final Ply[] path;

    /** The positions one move off the path, by the stones before that move and its column. A second visit is free. */
    private final Ply[] branches;

    /** The moves found on the path, as many places apart as the board is wide. Each is a {@link Ranking} of a column. */
    private final int[] moves;

    /** The branches are made as the path first reaches them, which it has done for fewer stones than this. */
    private int branchedStones;

    private int stones;
    private Ply ply = new Ply();

    Connect4Cursor(Connect4 game, Layout layout, Stones start) {
        this.game = game;
        this.board = layout.board;
        this.squarePromise = layout.squarePromise;
        this.columns = layout.columns;
        this.startsAround = layout.startsAround;
        this.area = game.grid.area();
        this.stones = start.count();
        this.path = new Ply[area + 1];
        this.moves = new int[area * board.width()];
        this.branches = new Ply[moves.length];
        this.branchedStones = stones;
        path[stones] = ply;
        ply.own = (start.mover() == Player.FIRST ? start.first() : start.second()).low();
        ply.other = (start.first().low() | start.second().low()) ^ ply.own;
        ply.ownThreats = board.threats(ply.own);
        ply.otherThreats = board.threats(ply.other);
        assess(ply, start.won());
    }

    @Override
    public int findMoves() {
        int first = stones * board.width();
        if (stones == branchedStones && stones < area) {
            addBranches(first);
        }
        boolean hasChoice = Long.bitCount(ply.candidates) > 1;
        if (hasChoice) {
            long unbegun = ply.ownLive & ~ply.own;
            for (int direction = 0; direction < Connect4Board.DIRECTIONS; direction++) {
                int step = board.step(direction);
                begun[direction] =
                        Connect4Board.lineStarts(ply.ownLive, step) & ~Connect4Board.lineStarts(unbegun, step);
            }
        }
        int count = 0;
        for (long left = ply.candidates; left != 0; left &= left - 1) {
            int square = Long.numberOfTrailingZeros(left);
            Ply next = branches[first + columns[square]];
            next.own = ply.other;
            next.other = ply.own | 1L << square;
            next.ownThreats = ply.otherThreats;
            next.otherThreats = board.threats(next.other);
            next.assessed = false;
            Ranking.insert(moves, first, count++, hasChoice ? promise(next, square) : 0, columns[square]);
        }
        return count;
    }

    @Override
    public void play(int index) {
        int first = stones * board.width();
        Ply from = ply;
        ply = branches[first + Ranking.square(moves[first + index])];
        path[++stones] = ply;
        if (!ply.assessed) {
            assess(ply, (from.ownThreats & (from.own ^ ply.other)) != 0);
        }
    }

    @Override
    public void undo() {
        ply = path[--stones];
    }

    @Override
    public Choice move(int index) {
        return game.choice(Ranking.square(moves[stones * board.width() + index]));
    }

    @Override
    public Player mover() {
        return (stones & 1) == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public long score() {
        return lowerBound();
    }

    @Override
    public long lowerBound() {
        return (stones & 1) == 0 ? ply.lower : -ply.upper;
    }

    @Override
    public long upperBound() {
        return (stones & 1) == 0 ? ply.upper : -ply.lower;
    }

    /**
     * A key keeps only what bears on the rest of the game, so that many positions share it. A stone in none of its
     * owner's live lines only blocks, whatever its colour. A threat stands for the stones that make it. A column without
     * a live square only offers <em>idle</em> moves, so it counts as full, and its empty squares are merely counted.
     *
     * <p>A column has a bit in each word for each square, from the bottom up:
     *
     * <pre>
     * 10, 01, 11   a stone: the mover's and live, the opponent's and live, or dead
     * 00           the end of the stones
     * then         the empty squares, with a 1 in the word of each player who has a threat there
     * </pre>
     */
    @Override
    public boolean key(long[] words) {
        if (Long.bitCount(ply.candidates) <= 1) {
            findLiveLines(ply);
        }
        long taken = ply.own | ply.other;
        long empty = board.squares() ^ taken;
        long ownThreats = ply.ownThreats & empty & ply.reach;
        long otherThreats = ply.otherThreats & empty & ply.reach;
        long live = ((ply.ownLive | ply.otherLive) & empty) | ownThreats | otherThreats;
        long idle = board.width() * board.stride() <= IDLE_SHIFT ? empty & ~board.columnsOf(live) : 0;
        long first = ((taken | idle) & ~(ply.other & ply.otherLive)) | ownThreats << 1;
        long second = ((taken | idle) & ~(ply.own & ply.ownLive)) | otherThreats << 1;
        long firstMirrored = board.mirrored(first);
        long secondMirrored = board.mirrored(second);
        boolean mirrors = firstMirrored == first ? secondMirrored < second : firstMirrored < first;
        words[0] = (mirrors ? firstMirrored : first) | (long) Long.bitCount(idle) << IDLE_SHIFT;
        words[1] = mirrors ? secondMirrored : second;
        return true;
    }

    @Override
    public boolean isWorthRemembering() {
        return Long.bitCount(ply.candidates) > 1 && area - stones >= FEWEST_EMPTIES_REMEMBERED;
    }

    @Override
    public OptionalInt pliesLeft() {
        return OptionalInt.of(area - stones);
    }

    private void assess(Ply ply, boolean lost) {
        ply.assessed = true;
        long playable = board.playable(ply.own | ply.other);
        long wins = playable & ply.ownThreats;
        long blocks = playable & ply.otherThreats;
        long safe = (blocks == 0 ? playable : blocks) & ~((ply.otherThreats & board.squares()) >>> 1);
        if (lost || playable == 0) {
            settle(ply, 0, lost ? -Cursor.winIn(0) : 0);
        } else if (wins != 0) {
            settle(ply, Long.lowestOneBit(wins), Cursor.winIn(1));
        } else if (safe == 0 || Long.bitCount(blocks) > 1) {
            settle(ply, Long.lowestOneBit(blocks == 0 ? playable : blocks), -Cursor.winIn(2));
        } else {
            ply.candidates = safe;
            bound(ply, playable, blocks != 0);
        }
    }

    private static void settle(Ply ply, long move, long value) {
        ply.candidates = move;
        ply.lower = value;
        ply.upper = value;
    }

    private void bound(Ply ply, long playable, boolean forced) {
        int empties = area - stones;
        boolean canLose = empties >= 4;
        boolean canWin = empties >= 3;
        if (Long.bitCount(ply.candidates) > 1) {
            findLiveLines(ply);
            long open = ply.reach & ~(ply.own | ply.other);
            canLose &= (ply.otherLive | (ply.otherThreats & open)) != 0;
            canWin &= (ply.ownLive | (ply.ownThreats & open)) != 0;
        }
        ply.lower = canLose ? -Cursor.winIn(4) : 0;
        ply.upper = canWin ? Cursor.winIn(3) : 0;
        if (!forced) {
            boundByFollowingUp(ply, playable, empties);
        }
    }

    /**
     * Best play takes a win at once, so some lines that could be filled never are. Play cannot pass a square where both
     * players have a threat, nor the upper of two threats of one player's. A line through its owner's threat adds nothing
     * to that threat. And an upright line cannot climb into the opponent's threat.
     */
    private void findLiveLines(Ply ply) {
        long empty = board.squares() ^ ply.own ^ ply.other;
        long own = ply.ownThreats & empty;
        long other = ply.otherThreats & empty;
        long open = board.under((own & other) | (own & own << 1) | (other & other << 1));
        long ownRegion = open & ~ply.other & ~own;
        long otherRegion = open & ~ply.own & ~other;
        ply.reach = (open << 1 | board.bottom()) & board.squares();
        ply.ownLive = board.inLines(ownRegion, ownRegion & ~(other & empty << 1));
        ply.otherLive = board.inLines(otherRegion, otherRegion & ~(own & empty << 1));
    }

    /**
     * The opponent can answer each move with the square above it, and so claim every second square of a column, down
     * from its top or from their lowest threat in it. Where the lowest empty square is one of those, they answer with
     * another such square instead, which works if there is an even number. If the rest holds no line, the mover cannot win.
     */
    private void boundByFollowingUp(Ply ply, long playable, int empties) {
        long empty = board.squares() ^ ply.own ^ ply.other;
        long threats = ply.otherThreats & empty;
        long reach = board.under(threats);
        long claimed = board.evenFromTop() ^ board.columnsOf((reach + board.bottom()) & threats & ~board.evenFromTop());
        if (Long.bitCount(playable & claimed) % 2 != 0) {
            return;
        }
        long own = ply.own | (empty & reach & (playable | ~claimed));
        long other = ply.other | (empty & reach & ~own);
        if (!board.hasLineBefore(own, other)) {
            ply.upper = threats != 0 || board.hasLine(other) ? -Cursor.winIn(empties & ~1) : 0;
        }
    }

    /** Prefers a move that makes threats, above all those that cannot be answered, and then one in many lines. */
    private int promise(Ply next, int square) {
        long stone = 1L << square;
        long taken = next.own | next.other;
        long empty = board.squares() ^ taken;
        long threats = next.otherThreats & empty;
        long playable = board.playable(taken);
        long immediate = threats & playable;
        if (Long.bitCount(immediate) > 1 || (immediate << 1 & threats) != 0) {
            return DOUBLE_THREAT;
        }
        long useful = threats & ply.reach & ~((ply.otherThreats & empty) << 1);
        // When the board fills up in turn, these rows fall to the mover.
        long ownRows = (area - stones) % 2 == 0 ? ~board.evenFromTop() : board.evenFromTop();
        int lines = 0;
        for (int direction = 0; direction < Connect4Board.DIRECTIONS; direction++) {
            lines += Long.bitCount(begun[direction] & startsAround[Connect4Board.DIRECTIONS * square + direction]);
        }
        return THREAT * Long.bitCount(useful)
                + THREAT_ON_OWN_ROW * Long.bitCount(useful & ownRows & ~playable)
                + FORCING * Long.bitCount(immediate)
                + THREAT_ONE_SQUARE_UP * Long.bitCount(playable << 1 & threats)
                + GIVING_UP_A_THREAT * Long.bitCount(stone << 1 & ply.ownThreats & empty)
                + GIVING_UP_AN_OWN_ROW * Long.bitCount(stone << 1 & ply.ownLive & ownRows)
                + OPENING_A_SQUARE * Long.bitCount(stone << 1 & empty)
                + TAKING_AN_OWN_ROW * Long.bitCount(stone & ownRows)
                + LINE_BEGUN * lines
                + squarePromise[square];
    }

    private void addBranches(int first) {
        for (int column = 0; column < board.width(); column++) {
            branches[first + column] = new Ply();
        }
        branchedStones++;
    }
}
