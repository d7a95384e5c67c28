package dev.treesolve.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.treesolve.program.PublishedPositions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Solves the games and positions whose values are published, at full size, and fails if one comes out wrong. */
final class KnownGames {
    private KnownGames() {}

    static void run() throws IOException, InterruptedException {
        for (String set : List.of("L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3")) {
            List<String> lines =
                    PublishedPositions.connect4(set, set.equals("L1_R3") ? 10 : set.equals("L1_R2") ? 100 : 1000);
            PublishedPositions.checkConnect4(lines, solve("connect4", lines, set));
        }
        List<String> endgames = PublishedPositions.othello("1-19", 64);
        PublishedPositions.checkOthello(endgames, solve("othello --all-moves", endgames, "fforum-1-19"));
        endgames = PublishedPositions.othello("20-39", 22);
        PublishedPositions.checkOthello(endgames, solve("othello", endgames, "fforum-20-39"));
        check("connect4:width=6,height=4", "-1", 24);
        check("connect4:width=5,height=5", "0", 0);
        check("connect4:width=5,height=6", "0", 0);
        check("connect4:width=7,height=4", "0", 0);
        check("connect4:width=6,height=6", "-1", 36);
        check("connect4:width=7,height=6", "1", 41);
        check("mnk:width=5,height=5,k=4", "0", 0);
    }

    private static List<JsonNode> solve(String game, List<String> lines, String set)
            throws IOException, InterruptedException {
        Path file = Files.write(Path.of("target", "positions.txt"), lines);
        long start = System.nanoTime();
        List<JsonNode> answers = Measure.treesolve("", "solve " + game + " --positions " + file);
        Measure.print("%-48s %8.1f s", game + ", " + lines.size() + " of " + set, (System.nanoTime() - start) / 1e9);
        return answers;
    }

    private static void check(String spec, String value, int remoteness) throws IOException, InterruptedException {
        long start = System.nanoTime();
        JsonNode answer = Measure.treesolve("-Xmx3500m", "solve " + spec).get(0);
        Measure.print("%-48s %8.1f s", spec, (System.nanoTime() - start) / 1e9);
        assertThat(answer.get("value").asText()).as(spec).isEqualTo(value);
        assertThat(answer.path("remoteness").asInt()).as(spec).isEqualTo(remoteness);
    }
}
