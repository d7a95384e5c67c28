package dev.treesolve.retrograde.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.treesolve.Games;
import dev.treesolve.game.NamedGame;
import dev.treesolve.solver.Table;
import dev.treesolve.tree.Value;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables that a release wrote must open for good, so neither the format nor any game's codes may change. */
class ReleasedTablesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {"connect4-1.table 2233 0", "tree-1.table 2 1/3"})
    void filesOfVersionOneOpen(String name, String position, String value) throws Exception {
        assertThat(valueAt(Table.open(Path.of(getClass().getResource(name).toURI())), position))
                .hasToString(value);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "tictactoe -720222192546752871",
                "mnk:moves=b2 6356906314317703404",
                "connect4 3529259386572440337",
                "connect4:moves=1 396664885713643100",
                "connect4:width=1,height=70,moves=1111111111111111111111111111111111111111 -6093143362792411896",
                "nim -5343082792352740981",
                "othello:size=6 3759623647544042719",
                "krk -3343836332804568611"
            })
    void codesStayAsTheyAre(String spec, long fingerprint) {
        assertThat(CodedGame.of(Games.named(spec)).fingerprint()).isEqualTo(fingerprint);
    }

    private static <S, M> Value valueAt(Table<S, M> table, String position) {
        return table.lookUp(((NamedGame<S, M>) table.game()).position(position))
                .orElseThrow()
                .value();
    }
}
