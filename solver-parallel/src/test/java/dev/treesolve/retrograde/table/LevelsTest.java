package dev.treesolve.retrograde.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.array.Workers;
import dev.treesolve.game.Codec;
import dev.treesolve.game.Game;
import dev.treesolve.tree.Player;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The check for loops, on levels that are all of one size and span several shards. */
class LevelsTest {
    private static final int WIDTH = 10_000;
    private static final int LAST_LEVEL = 3;

    /** The start chooses a lane, which leads on from level to level. A position is {@code level * WIDTH + lane}. */
    private record Lanes(boolean loops) implements Game<Long, Long>, Codec<Long> {
        @Override
        public Long start() {
            return 0L;
        }

        @Override
        public List<Long> moves(Long position) {
            if (position == 0) {
                return LongStream.range(WIDTH, 2 * WIDTH).boxed().toList();
            }
            if (position / WIDTH < LAST_LEVEL) {
                return List.of(position + WIDTH);
            }
            return loops ? List.of(WIDTH + position % WIDTH) : List.of();
        }

        @Override
        public Long play(Long position, Long move) {
            return move;
        }

        @Override
        public Player mover(Long position) {
            return Player.FIRST;
        }

        @Override
        public long score(Long position) {
            return 1;
        }

        @Override
        public Optional<Codec<Long>> codec() {
            return Optional.of(this);
        }

        @Override
        public long encode(Long position) {
            return position;
        }

        @Override
        public Long decode(long code) {
            return code;
        }
    }

    @Test
    void levelsOfOneSizeAreNoLoop() {
        assertThat(Levels.tabulate(CodedGame.of(new Lanes(false)), Workers.CALLER)
                        .levels())
                .hasSize(LAST_LEVEL + 1);
    }

    @Test
    void aLoopIsRefusedThoughItsFirstLevelReturnsInMoreShards() {
        assertThatThrownBy(() -> Levels.tabulate(CodedGame.of(new Lanes(true)), Workers.CALLER))
                .hasMessageContaining("the game loops");
    }

    @Test
    void aFewPositionsAreNotHandedToTheWorkers() {
        List<String> calls = new ArrayList<>();
        Workers watched = (Workers) Proxy.newProxyInstance(
                Workers.class.getClassLoader(), new Class<?>[] {Workers.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    return method.invoke(Workers.CALLER, arguments);
                });

        Levels.tabulate(CodedGame.of(Games.named("mnk:width=2,height=2,k=2")), watched);
        assertThat(calls).doesNotContain("forEach");

        Levels.tabulate(CodedGame.of(new Lanes(false)), watched);
        assertThat(calls).contains("forEach");
    }

    @Test
    void neighbouringCodesReachTheirShardAsOneGroup() {
        List<Long> masks = new ArrayList<>();
        ShardRouter router = new ShardRouter(
                new Expander(CodedGame.of(new Lanes(false)).rules(), Workers.CALLER),
                (shard, groups, from, to) -> masks.add(groups[from + 1]));

        router.add(LongStream.range(64, 128).toArray(), 0, 64, 1);
        router.flush();

        assertThat(masks).containsExactly(-1L);
    }
}
