package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Adjacency lists with cycles or dead ends. A tilde stands for a new line. */
class GraphGamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s: [p, bad]~p: [s, good]~bad = -1~good = 1     | --line           | 0
            s: [p, bad]~p: [s, good]~bad = -1~good = 1     | --root=min       | -1
            root = p~s: [p, 3]~p: [s, 7]                   | --all-moves      | 7
            s: [p, -2]~p: [q]~q: [r, 5]~r: [s, 9]          | --line           | 5
            n3: [n2, n1]~n2: [n1, n0]~n1: [n0]~n0: []      | --dead-end=loses | -1
            n3: [n2, n1]~n2: [n1, n0]~n1: [n0]~n0: []      | --dead-end=wins  | 1
            a -> b~b -> a~b -> c                           | --dead-end=loses | -1
            a -> b~b -> a~b -> c                           | --dead-end=wins  | 0
            """)
    void isSolved(String graph, String option, String value) {
        Invocation run = Invocation.piping(graph.replace('~', '\n'), "solve", "-", "--json", option);

        assertThat(run.out()).as(run.err()).containsPattern("^\\{\\s*\"value\": ?\"" + value + "\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s: [p, 0.5]~p: [s]       | whole numbers
            root = x~s: [p]~p: [s]   | "x" named as the root
            s: [p]~p: []             | --dead-end
            """)
    void isRefused(String graph, String cause) {
        Invocation run = Invocation.piping(graph.replace('~', '\n'), "solve", "-");

        assertThat(run.err()).contains(cause);
        assertThat(run.status()).isEqualTo(2);
    }
}
