package dev.treesolve.generate;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Trees;
import dev.treesolve.tree.InvalidInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecErrorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    hrad:depth=3                      | did you mean 'hard'?
                    Random                            | did you mean 'random'?
                    chess                             | unknown source 'chess'. The choices are random, hard
                    hard:dpeth=3                      | unknown key 'dpeth': did you mean 'depth'?
                    adversary:seed=3                  | unknown key 'seed'
                    tictactoe:size=4                  | The choices are moves
                    prefix:branching=1                | branching must be at least 2
                    incremental:depth=20              | the depth is at most 19, not 20
                    hard:depth=-1                     | depth must be at least 0, not -1
                    hard:depth=1.5                    | depth must be a whole number, not '1.5'
                    hard:depth=58                     | at most 2^57 leaves, so with branching 2 the depth is at most 57
                    hard:depth=99999999999999999999   | depth must be at most
                    hard:branching=0                  | branching must be at least 1
                    hard:depth                        | expected key=value, found 'depth'
                    hard:depth=3,depth=4              | depth is given twice
                    hard:winner=frist                 | did you mean 'first'?
                    random:p=1.5                      | p must be a number from 0 to 1
                    random:p=NaN                      | p must be a number from 0 to 1
                    random:leaves=score,p=0.5         | p applies only to leaves=winloss
                    ragged:depth=70000                | depth must be at most 65535
                    trees/nothing.txt                 | no such file
                    [[1,2]]                           | give - as the source
                    """)
    void aBadSourceNamesItsCause(String source, String cause) {
        assertThatThrownBy(() -> Trees.reader().open(source))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
