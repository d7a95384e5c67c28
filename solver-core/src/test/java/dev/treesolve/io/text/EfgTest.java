package dev.treesolve.io.text;

import static dev.treesolve.io.text.Texts.outline;
import static dev.treesolve.io.text.Texts.read;
import static dev.treesolve.io.text.Texts.refusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.general.GeneralGame;
import dev.treesolve.general.GeneralTree;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Tree;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables a single quote stands for a double one, and the nodes are on line 2, after a two-player header. */
class EfgTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            t '' 0                                                               | 0
            'a comment' t 'end' 1 '' { 1/3 -1/3 }                                | end:1/3
            p '' 1 1 '' { 'l' 'r' } 0 t '' 1 '' { 1, -1, } t '' 2 '' { 0 0 }     | max(l:1 r:0)
            p''2 1{'l''l'}0 t'n'1{.80,-.8}t'n'1                                  | min(l:4/5 l:4/5)
            p '' 1 7 { '' } 0 p '' 1 9000000000 { 'é#' } 0 t '' 0                | max(max(é#:0))
            p '' 1 1 { 'a' } 0 p '' 2 1 { 'b' } 0 t '' 5000 { +1e+2 -100. }      | max(a:min(b:100))
            p '' 1 1 { 'a\\'b' 'c\\d\\\\e' } 0 t '' 0 t '' 0                     | max(a"b:0 c\\d\\\\e:0)
            p '' 1 1 { 'l' 'r' } 0 t '' 1 'x' { 1 -1 } t '' 1 'y' { 1.0 -2/2 }   | max(l:1 r:1)
            p '' 1 1 { 'l' 'r' } 1 { 5 0 } t '' 2 { 0 -5 } t '' 3 { -5 0 }       | max(l:5 r:0)
            """)
    void readsNodes(String nodes, String expected) throws IOException {
        assertThat(outline(read(game(nodes)))).isEqualTo(expected);
    }

    @Test
    void addsAnInnerOutcomeOnlyToTheLeavesBelowIt() throws IOException {
        Tree tree = read(game("p '' 1 1 '' { 'l' 'r' } 0 p '' 2 1 '' { 'x' } 1 '' { 5 -5 }"
                + " t '' 2 '' { -1 1 } t '' 3 '' { 2 -2 }"));

        assertThat(outline(tree)).isEqualTo("max(l:min(x:4) r:2)");
    }

    @Test
    void judgesAConstantSumGameByWhoGetsMore() throws IOException {
        Tree tree = read(game("p '' 1 1 { 'l' 'r' } 0 t '' 1 { 3 7 } t '' 2 { 6 4 }"));

        assertThat(tree.scale().payoffSum()).contains(Value.of(10));
        assertThat(tree.scale().outcome(tree.rank(tree.child(tree.root(), 0)))).isEqualTo(Outcome.SECOND);
    }

    @Test
    void countsTheLinesInsideStrings() {
        assertThat(refusal("efg 2 D \"one\r\ntwo\" { \"A\" \"B\" }\r\n?")).startsWith("in:3:1: found '?'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            p '' 1 1 '' { 'l' } 0 t '' 1 '' { 1 -1 } t '' 2 '' { 9 -9 }      | 42 | nothing after the tree
            p '' 1 1 { 'l' 'r' } 0 t '' 0                                    | 30 | for action "r"; the file looks truncated
            p '' 3 1 { 'l' } 0 t '' 0                                        | 6  | a player from 1 to 2
            p '' 1 1 { } 0                                                   | 12 | at least one action
            p '' 1 1 0 t '' 0                                                | 10 | at its first use
            c '' 1 0 t '' 0                                                  | 6  | at its first use
            t '' 1                                                           | 6  | at its first use
            t '' -1 { 0 0 }                                                  | 6  | the number of an outcome
            t '' 0 { 1 -1 }                                                  | 6  | 0 means no outcome
            p '' 1 1 { 'l' } 1 { 1 -1 } t '' 1 { 2 -2 }                      | 34 | [1, -1] as before
            t '' 1 { 1 }                                                     | 12 | payoff for each player
            t '' 1 { 1 2 3 }                                                 | 14 | one payoff for each player
            t '' 1 { 1,5 -1,5 }                                              | 14 | one payoff for each player
            t '' 1 { 1/0 0 }                                                 | 10 | denominator
            t '' 1 { - 1 }                                                   | 10 | found '-'
            t '' 1 { inf 0 }                                                 | 10 | a finite payoff
            t '' 0 # done                                                    | 8  | found '#'
            t “” 0                                                           | 3  | in quotes
            t 'open 0                                                        | 3  | never closed
            c '' 1 '' { 'a' 1/2 'b' 1/3 } 0 t '' 1 '' { 6 -6 } t '' 0        | 6  | add up to 5/6
            c '' 1 { 'a' 0.999999998 } 0 t '' 0                              | 6  | a sum of 1
            c '' 1 { 'a' 2 'b' -1 } 0 t '' 0 t '' 0                          | 20 | not negative
            c '' 1 { 'a' 0,5 'b' 0,5 } 0 t '' 0 t '' 0                       | 15 | found ','
            c '' 1 { 'a' 1 } 0 c '' 1 { 'a' 1 'b' 0 } 0                      | 25 | [1] as before
            c '' 1 { 'a' 1 } 0 c '' 1 0 t '' 0                               | 1  | a chance node
            p '' 1 1 { 'l' 'r' } 0 t '' 0 t '' 1 { 1 1 }                     | 31 | general-sum
            p '' 1 1 { 'l' } 0 p '' 1 1 0 p '' 1 1 0 t '' 0                  | 27 | imperfect information: player 1 information set 1 has 3
            c '' 1 { 'a' 1 } 0 p '' 2 4 { 'l' } 0 p '' 2 4 0 t '' 0          | 46 | imperfect information: player 2 information set 4
            p '' 1 1 { 'l' } 0 p '' 1 1 0 junk                               | 27 | imperfect information
            """)
    void namesThePlaceAndTheCause(String nodes, int column, String cause) {
        assertThat(refusal(game(nodes))).startsWith("in:2:" + column + ": ").contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            EFG 3 R '' { }                       | version 2
            EFG 2 X '' { }                       | R or D
            EFG 2 R { }                          | the title
            EFG 2 R '' { A }                     | a player's name
            EFG 2 R '' { '' '' }                 | for the root
            EFG 2 R '' { '' } t '' 0             | a game of 1 player,
            EFG 2 R '' { '' '' '' } t '' 0       | a game of 3 players
            """)
    void refusesHeaders(String text, String cause) {
        assertThat(refusal(text.replace('\'', '"'))).contains(cause);
    }

    @Test
    void rescalesRoundedProbabilitiesWithOneWarning() throws IOException {
        String thirds = " { 'a' 0.3333333333333333 'b' 0.6666666666666666 } 0 ";
        String text = game("c '' 1" + thirds + "t '' 1 { 1 2 } c '' 2" + thirds + "t '' 0 t '' 1");

        GeneralGame root = ((GeneralTree) read(text)).game();

        GeneralGame inner = root.moves().get(1);
        assertThat(List.of(root.probabilities(), inner.probabilities())).hasToString("[[1/3, 2/3], [1/3, 2/3]]");
        assertThat(List.of(
                        root.moves().get(0), inner.moves().get(0), inner.moves().get(1)))
                .map(leaf -> leaf.label() + leaf.payoffs())
                .containsExactly("a[1, 2]", "a[0, 0]", "b[1, 2]");
        assertThat(Texts.warnings(text.getBytes(UTF_8)))
                .singleElement()
                .asString()
                .startsWith("in:2:6: rescaled");
    }

    @Test
    void aGameThatTurnsOutGeneralKeepsTheNodesBeforeThat() throws IOException {
        String nodes = "p '' 2 1 { 'l' 'm' 'r' } 0 t '' 1 { 3 7 } p '' 1 1 { 'x' } 0 t '' 2 { 1/2 1 } t '' 1";

        assertThat(Dialect.EFG
                        .write(read(game(nodes)))
                        .replace('"', '\'')
                        .lines()
                        .skip(3))
                .containsExactly(
                        "p '' 2 1 '' { 'l' 'm' 'r' } 0",
                        "t '' 1 '' { 3, 7 }",
                        "p '' 1 1 '' { 'x' } 0",
                        "t '' 2 '' { 1/2, 1 }",
                        "t '' 3 '' { 3, 7 }");
    }

    private static String game(String nodes) {
        return Texts.EFG_HEADER + nodes.replace('\'', '"');
    }
}
