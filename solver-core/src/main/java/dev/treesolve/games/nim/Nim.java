package dev.treesolve.games.nim;

import dev.treesolve.game.Codec;
import dev.treesolve.game.Cursor;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.games.common.Choice;
import dev.treesolve.rules.PositionLines;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Player;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Nim, in which the last to take wins. Moves go heap by heap, taking fewest first. */
public final class Nim extends BuiltInGame<Nim.Heaps, Choice> {
    private static final int MAX_HEAPS = 64;
    private static final int MAX_HEAP = 10_000;
    private static final String SECOND_MOVES = "/second";

    record Heaps(List<Integer> sizes, Player mover) {}

    private final Heaps start;

    public Nim(Spec spec) {
        super(spec);
        spec.allowOnly("heaps");
        this.start = spec.parsed("heaps", "3/4/5", this::position);
    }

    static Choice take(int count, int heap) {
        return new Choice(count * MAX_HEAPS + heap, count + " from heap " + (heap + 1));
    }

    @Override
    public Heaps start() {
        return start;
    }

    /** There may be 640,000, and a search often asks only whether there are any, so each is made when it is read. */
    @Override
    public List<Choice> moves(Heaps heaps) {
        int objects = heaps.sizes.stream().mapToInt(Integer::intValue).sum();
        return new AbstractList<>() {
            @Override
            public int size() {
                return objects;
            }

            @Override
            public Choice get(int index) {
                int heap = 0;
                int count = Objects.checkIndex(index, objects) + 1;
                while (count > heaps.sizes.get(heap)) {
                    count -= heaps.sizes.get(heap++);
                }
                return take(count, heap);
            }
        };
    }

    @Override
    public Heaps play(Heaps heaps, Choice move) {
        List<Integer> sizes = new ArrayList<>(heaps.sizes);
        int heap = move.code() % MAX_HEAPS;
        sizes.set(heap, sizes.get(heap) - move.code() / MAX_HEAPS);
        return new Heaps(List.copyOf(sizes), heaps.mover.opponent());
    }

    @Override
    public Player mover(Heaps heaps) {
        return heaps.mover;
    }

    @Override
    public long score(Heaps finished) {
        return finished.mover == Player.FIRST ? -1 : 1;
    }

    @Override
    public boolean hasMargins() {
        return false;
    }

    @Override
    public Optional<Cursor<Choice>> cursor(Heaps heaps) {
        return Optional.of(new NimCursor(heaps));
    }

    @Override
    public Optional<Codec<Heaps>> codec() {
        try {
            return Optional.of(new NimCodec(start.sizes));
        } catch (ArithmeticException overflow) {
            throw tooManyPositions();
        }
    }

    @Override
    public String positionIn(String line) {
        if (line.matches("(?s)[\\s\"\\d/]*\\d,\\d{3}\\b.*")) {
            throw new InvalidInputException(
                    "a comma before three digits has two readings: write 1500 for one heap, or 1/500 for two");
        }
        return PositionLines.cut(this, PositionLines.withoutCellMarks(line), "/", 1);
    }

    @Override
    public Heaps position(String text) {
        boolean second = text.endsWith(SECOND_MOVES);
        List<Integer> sizes = new ArrayList<>();
        for (String size : text.substring(0, text.length() - (second ? SECOND_MOVES.length() : 0))
                .split("/", -1)) {
            if (!size.matches("\\d{1,5}") || Integer.parseInt(size) > MAX_HEAP) {
                throw new InvalidInputException(
                        "heap " + (sizes.size() + 1) + " must be from 0 to " + MAX_HEAP + ", not '" + size + "'");
            }
            sizes.add(Integer.valueOf(size));
        }
        if (sizes.size() > MAX_HEAPS) {
            throw new InvalidInputException("there are at most " + MAX_HEAPS + " heaps, not " + sizes.size());
        }
        return new Heaps(List.copyOf(sizes), second ? Player.SECOND : Player.FIRST);
    }
}
