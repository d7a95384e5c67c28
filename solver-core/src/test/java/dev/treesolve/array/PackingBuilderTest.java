package dev.treesolve.array;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.SameTree;
import dev.treesolve.Trees;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Scale;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.TreeBuilder;
import dev.treesolve.tree.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PackingBuilderTest {

    @Test
    void theEncodingFollowsTheShape() {
        assertThat(Trees.parse("[[1,2],[3,4]]")).isInstanceOf(StoredUniformTree.class);
        assertThat(Trees.parse("min[min[1,2],min[3,4]]")).isInstanceOf(StoredUniformTree.class);
        for (String text :
                List.of("[[1,2],3]", "[[1,2],[3]]", "[max[1,2],min[3,4]]", "['a',[1,2],[3,4]]", "[[1]]", "1")) {
            assertThat(Trees.parse(text)).as(text).isInstanceOf(LevelOrderTree.class);
        }
    }

    @Test
    void theScaleFollowsTheLeaves() {
        assertThat(Trees.parse("[win,loss]").scale()).isSameAs(Scale.WIN_LOSS);
        assertThat(Trees.parse("[win,draw]").scale()).isSameAs(Scale.WIN_DRAW_LOSS);
        Tree mixed = Trees.builder()
                .open()
                .leaf(Outcome.DRAW)
                .leaf(0)
                .leaf(Value.of(new BigDecimal("-0.50")))
                .close()
                .build();
        assertThat(SameTree.describe(mixed)).containsExactly("FIRST/3", "0", "0", "-1/2");
        assertThat(mixed.rank(mixed.child(mixed.root(), 0))).isEqualTo(mixed.rank(mixed.child(mixed.root(), 1)));
    }

    @Test
    void aMoverAndALabelMayComeAfterTheChildren() {
        TreeBuilder builder = Trees.builder().open();
        builder.open().open().leaf(1).close().close().label("late");
        builder.leaf(2).label("leaf").close().mover(Player.SECOND).label("top");
        assertThat(SameTree.describe(builder.build()))
                .containsExactly("top=SECOND/2", "late=FIRST/1", "SECOND/1", "1", "leaf=2");
    }

    @Test
    void manyDistinctScoresKeepTheirValues() {
        Random random = new Random(1);
        TreeBuilder builder = Trees.builder().open();
        List<String> expected = new ArrayList<>(List.of("FIRST/50000"));
        for (int leaf = 0; leaf < 50_000; leaf++) {
            long score = random.nextLong() >> (40 + random.nextInt(20));
            builder.leaf(score);
            expected.add(Long.toString(score));
        }
        assertThat(SameTree.describe(builder.close().build())).isEqualTo(expected);
    }

    @Test
    void treesTakeTheBitsPromised() {
        assertThat(Census.measure(Trees.generate("random:depth=20"), Workers.CALLER)
                        .storedBytes())
                .isEqualTo((1 << 20) / 8);
        assertThat(Census.measure(Trees.generate("ragged:depth=11"), Workers.CALLER)
                        .bitsPerNode())
                .isLessThan(4.5);
    }

    @Test
    void aCallOutOfPlaceIsRefused() {
        assertThatThrownBy(() -> Trees.builder().open().mover(null)).hasMessage("mover");
        assertThatThrownBy(() -> Trees.builder().build()).hasMessageContaining("no root");
        assertThatThrownBy(() -> Trees.builder().close()).hasMessageContaining("no node is open");
        assertThatThrownBy(() -> Trees.builder().open().close()).hasMessageContaining("at least one child");
        assertThatThrownBy(() -> Trees.builder().open().leaf(1).build()).hasMessageContaining("still open");
        assertThatThrownBy(() -> Trees.builder().leaf(1).leaf(2)).hasMessageContaining("only one");
        assertThatThrownBy(() -> Trees.builder().open().leaf(1).mover(Player.FIRST))
                .hasMessageContaining("inner node");
    }
}
