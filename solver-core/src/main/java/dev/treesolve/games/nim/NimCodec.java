package dev.treesolve.games.nim;

import dev.treesolve.game.Codec;
import dev.treesolve.games.common.BuiltInGame;
import dev.treesolve.rules.CodedRules;
import dev.treesolve.rules.Successors;
import dev.treesolve.tree.Player;
import java.util.List;
import java.util.stream.IntStream;

/** Numbers positions of Nim with a digit for each heap, above a bit that is set if the second player moves. */
final class NimCodec implements Codec<Nim.Heaps>, CodedRules {
    /** What one stone of each heap adds to a code, and then the number of codes. */
    private final long[] units;

    /** Throws {@link ArithmeticException} if there would be too many codes. */
    NimCodec(List<Integer> largest) {
        units = new long[largest.size() + 1];
        units[0] = 2;
        for (int heap = 0; heap < largest.size(); heap++) {
            units[heap + 1] = Math.multiplyExact(units[heap], largest.get(heap) + 1);
        }
    }

    @Override
    public long encode(Nim.Heaps heaps) {
        if (heaps.sizes().size() != units.length - 1) {
            return BuiltInGame.FOREIGN;
        }
        long code = heaps.mover() == Player.FIRST ? 0 : 1;
        for (int heap = 0; heap < units.length - 1; heap++) {
            if (heaps.sizes().get(heap) >= units[heap + 1] / units[heap]) {
                return BuiltInGame.FOREIGN;
            }
            code += heaps.sizes().get(heap) * units[heap];
        }
        return code;
    }

    @Override
    public Nim.Heaps decode(long code) {
        return new Nim.Heaps(
                IntStream.range(0, units.length - 1)
                        .mapToObj(heap -> size(code, heap))
                        .toList(),
                (code & 1) == 0 ? Player.FIRST : Player.SECOND);
    }

    @Override
    public void expand(long code, Successors successors) {
        successors.firstMoves = (code & 1) == 0;
        successors.score = successors.firstMoves ? -1 : 1;
        for (int heap = 0; heap < units.length - 1; heap++) {
            for (int taken = size(code, heap); taken > 0; taken--) {
                successors.add((code ^ 1) - taken * units[heap]);
            }
        }
    }

    private int size(long code, int heap) {
        return (int) (code % units[heap + 1] / units[heap]);
    }
}
