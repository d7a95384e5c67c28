package dev.treesolve.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Trees;
import dev.treesolve.array.UniformTree;
import org.junit.jupiter.api.Test;

class ScoreBlocksTest {
    @Test
    void aTreeThatIsTooWideForBlocksOfThreeLevelsIsPrunedInstead() {
        assertThat(ScoreBlocks.of(scores(8))).isNotNull();
        assertThat(ScoreBlocks.of(scores(9))).isNull();
    }

    private static UniformTree scores(int branching) {
        return (UniformTree) Trees.generate("random:leaves=score,depth=10,branching=" + branching);
    }
}
