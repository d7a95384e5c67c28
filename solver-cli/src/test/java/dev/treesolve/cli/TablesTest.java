package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "tictactoe 2836 1574 1068",
                "connect4:width=4,height=4 38675 32234 90120",
                "connect4:width=5,height=4 1390516 1251559 1303636"
            })
    void countsAreThePublishedOnes(String game, long wins, long losses, long draws) throws IOException {
        JsonNode json = Invocation.of("table", game, "--json").json();
        assertThat(Stream.of("positions", "moverWins", "moverLoses", "draws")
                        .map(key -> json.get(key).asLong()))
                .containsExactly(wins + losses + draws, wins, losses, draws);
    }

    @Test
    void theSlowerLossComesFirst() throws IOException {
        Invocation.piping("[loss,[[[loss]]]]", "table", "-", "-o", file());
        JsonNode json = Invocation.of("query", file(), "-", "--json").json();
        assertThat(json.get("remoteness").asInt()).isEqualTo(4);
        assertThat(json.get("moves"))
                .hasToString(
                        "[{\"move\":2,\"label\":null,\"value\":\"-1\",\"number\":-1.0,\"remoteness\":3},{\"move\":1,\"label\":null,\"value\":\"-1\",\"number\":-1.0,\"remoteness\":0}]");
    }

    @Test
    void illegalAndAbsentPositionsAreToldApart() throws IOException {
        Invocation.of("table", "tictactoe:moves=b2", "-o", file());
        Invocation run = Invocation.piping("b2/b2\na1\nb2/a2\n", "query", file(), "--json");
        assertThat(run.err()).contains("line 1: 'b2/b2' is an illegal position").contains("line 2: 'a1' is absent");
        assertThat(run.json().get("value").asText()).isEqualTo("1");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void anOthelloBoardIsNotTakenForAnOption() throws IOException {
        Invocation.of("table", "othello", "-o", file());
        JsonNode json =
                Invocation.of("query", file(), "-----OX--XO-----/X", "--json").json();
        assertThat(json.get("value").asText()).isEqualTo("-10");
        assertThat(Invocation.of("query", file(), "--jsn").err()).contains("did you mean '--json'");
        assertThat(Invocation.of("query", "--jsn", file()).err()).contains("did you mean '--json'");
    }

    @Test
    void aDamagedTableIsRefused() throws IOException {
        Invocation.of("table", "nim", "-o", file());
        byte[] bytes = Files.readAllBytes(Path.of(file()));
        bytes[bytes.length / 2] ^= 1;
        Files.write(Path.of(file()), bytes);
        Invocation run = Invocation.of("query", file(), "1/2/3");
        assertThat(run.err()).contains("damaged");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aGameWithTooManyPositionsIsRefusedAndLeavesNoFile() {
        Invocation run = Invocation.of("table", "othello:size=8", "-o", file());
        assertThat(run.err()).contains("too many positions");
        assertThat(run.status()).isEqualTo(3);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theRookEndingIsSolvedThoughItLoops() {
        Invocation run = Invocation.of("solve", "krk:position=a1/b2/c2/b", "--json");
        assertThat(run.out()).containsPattern("\"remoteness\": ?32");
    }

    private String file() {
        return folder.resolve("game.table").toString();
    }
}
