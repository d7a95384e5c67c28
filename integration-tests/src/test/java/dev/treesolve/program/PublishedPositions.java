package dev.treesolve.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Published positions of Connect Four and Othello, with a check of the program's answers to them. */
public final class PublishedPositions {
    private static final Pattern MOVE_AND_MARGIN = Pattern.compile("([A-H][1-8]):([-+]\\d+)");

    private PublishedPositions() {}

    /** Returns the first lines of one of Pascal Pons' sets, each of them moves and a score. */
    public static List<String> connect4(String set, int count) throws IOException {
        return Files.readAllLines(PublishedData.file("connect4/Test_" + set)).subList(0, count);
    }

    /** Returns the FForum endgames that have at most so many empty squares. */
    public static List<String> othello(String set, int maxEmpty) throws IOException {
        return Files.readAllLines(PublishedData.file("othello/fforum-" + set + ".obf")).stream()
                .filter(line -> !line.isBlank())
                .filter(line ->
                        line.chars().limit(64).filter(square -> square == '-').count() <= maxEmpty)
                .toList();
    }

    public static void checkConnect4(List<String> lines, List<JsonNode> answers) {
        assertThat(answers)
                .map(answer -> answer.get("position").asText() + " " + answer.get("score"))
                .isEqualTo(lines);
    }

    /** Checks each best margin, and every move's if the answers have them. */
    public static void checkOthello(List<String> lines, List<JsonNode> answers) {
        assertThat(answers).hasSameSizeAs(lines).isNotEmpty();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            JsonNode answer = answers.get(index);
            Map<String, Integer> margins = MOVE_AND_MARGIN
                    .matcher(line)
                    .results()
                    .collect(Collectors.toMap(
                            move -> move.group(1).toLowerCase(Locale.ROOT), move -> Integer.valueOf(move.group(2))));
            assertThat(answer.get("score").asInt())
                    .as(line)
                    .isEqualTo(Collections.max(margins.values()))
                    .isEqualTo(margins.get(answer.get("bestMoveLabel").asText()));
            if (answer.has("moves")) {
                int side = answer.get("mover").asText().equals("first") ? 1 : -1;
                Map<String, Integer> found = new HashMap<>();
                answer.get("moves")
                        .forEach(move -> found.put(
                                move.get("label").asText(),
                                side * move.get("value").asInt()));
                assertThat(found).as(line).isEqualTo(margins);
            }
        }
    }
}
