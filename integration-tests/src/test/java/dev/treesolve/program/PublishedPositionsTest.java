package dev.treesolve.program;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A quick sample; the {@code known} benchmarks take the sets in full. */
class PublishedPositionsTest {
    @TempDir
    Path folder;

    @Test
    void connectFourScores() throws Exception {
        List<String> lines = new ArrayList<>(PublishedPositions.connect4("L3_R1", 1000));
        lines.addAll(PublishedPositions.connect4("L2_R1", 300));
        lines.addAll(PublishedPositions.connect4("L2_R2", 100));
        lines.addAll(PublishedPositions.connect4("L1_R1", 100));
        PublishedPositions.checkConnect4(lines, solve(lines, "connect4", "--memory=16m"));
    }

    @Test
    void everyOthelloMove() throws Exception {
        List<String> lines = PublishedPositions.othello("1-19", 15);
        PublishedPositions.checkOthello(lines, solve(lines, "othello", "--all-moves"));
    }

    private List<JsonNode> solve(List<String> lines, String game, String option) throws Exception {
        Path file = Files.write(folder.resolve("positions"), lines);
        return Program.treesolve("-Xmx256m", "solve", game, "--positions", file.toString(), option, "--json")
                .finish()
                .rows();
    }
}
