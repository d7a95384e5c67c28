import dev.treesolve.game.*;
import dev.treesolve.tree.*;
import java.util.*;

/** Take 1 to 3 from a pile, and win with the last. A position is twice the pile, plus 1 if the second player moves. */
public record Take(int pile) implements Game<Long, Integer>, Codec<Long> {
    public Long start() { return 2L * pile; }
    public List<Integer> moves(Long at) { return List.of(1, 2, 3).subList(0, (int) Math.min(3, at / 2)); }
    public Long play(Long at, Integer taken) { return (at - 2 * taken) ^ 1; }
    public Player mover(Long at) { return at % 2 == 0 ? Player.FIRST : Player.SECOND; }
    public long score(Long at) { return at == 0 ? -1 : 1; }
    public Object key(Long at) { return at; }
    public Optional<Codec<Long>> codec() { return Optional.of(this); }
    public long encode(Long at) { return at; }
    public Long decode(long code) { return code; }
}
