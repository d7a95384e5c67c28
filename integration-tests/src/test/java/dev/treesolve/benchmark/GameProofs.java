package dev.treesolve.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.treesolve.Games;
import dev.treesolve.embedding.Breakthrough;
import dev.treesolve.embedding.Domineering;
import dev.treesolve.embedding.Hex;
import dev.treesolve.embedding.Kalah;
import dev.treesolve.embedding.KeyedKalah;
import dev.treesolve.game.Game;
import dev.treesolve.program.PublishedPositions;
import dev.treesolve.proof.Certificate;
import dev.treesolve.proof.Proofs;
import dev.treesolve.solver.Options;
import dev.treesolve.solver.Solver;
import dev.treesolve.tree.Player;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Solves, proves and verifies games on two threads, one run each. A proof's time includes its own solve. */
public final class GameProofs {
    private static final Path FILE = Path.of("target", "game.proof");

    private double solving;
    private double proving;
    private double verifying;
    private long positions;
    private long bytes;

    private GameProofs() {}

    /** Runs the parts that the arguments name, or all. */
    public static void main(String... parts) throws Exception {
        Measure.print("%-28s %9s %9s %9s %12s %12s", "game", "solve s", "prove s", "verify s", "positions", "bytes");
        for (String part : parts.length == 0 ? new String[] {"published", "own", "empty"} : parts) {
            switch (part) {
                case "published" -> publishedPositions();
                case "own" -> ownGames();
                default -> emptyBoard();
            }
        }
    }

    private static void publishedPositions() throws Exception {
        row(
                "Test_L1_R2, 100 lines",
                PublishedPositions.connect4("L1_R2", 100).stream()
                        .map(line -> "connect4:moves=" + line.split(" ", -1)[0]));
        row(
                "fforum-1-19, 10 lines",
                PublishedPositions.othello("1-19", 64).stream()
                        .limit(10)
                        .map(line -> "othello:position=" + line.substring(0, 64) + "/" + line.charAt(65)));
    }

    private static void ownGames() throws Exception {
        row("Hex 4x4", List.of(new Hex(4)));
        row("Breakthrough 4x5", List.of(new Breakthrough(4, 5)));
        row("Domineering 6x6", List.of(new Domineering(6)));
        row("Kalah(4, 4)", List.of(new KeyedKalah(new Kalah(4, 4))));
    }

    /** These are whole processes, so that each has its own limit on the heap. */
    private static void emptyBoard() throws Exception {
        GameProofs total = new GameProofs();
        total.solving = Measure.processSeconds("-Xmx8g", "solve connect4 --threads 2");
        total.proving = Measure.processSeconds("-Xmx8g", "prove connect4 --threads 2 -o " + FILE);
        total.verifying = Measure.seconds(() -> {
            JsonNode shown =
                    Measure.treesolve("-Xmx4g", "verify connect4 " + FILE).get(0);
            assertThat(shown.get("value").asText()).isEqualTo("1");
            total.positions = shown.get("strategyPositions").get("first").asLong();
        });
        total.bytes = Files.size(FILE);
        total.print("Connect Four, empty board");
    }

    private static void row(String name, Stream<String> specs) throws Exception {
        row(name, specs.<Game<?, ?>>map(Games::named).toList());
    }

    private static void row(String name, List<Game<?, ?>> games) throws Exception {
        GameProofs total = new GameProofs();
        try (Solver solver = Solver.builder().threads(2).build()) {
            for (Game<?, ?> game : games) {
                total.add(solver, game);
            }
        }
        total.print(name);
    }

    private <S> void add(Solver solver, Game<S, ?> game) throws Exception {
        long start = System.nanoTime();
        var value = solver.solve(game).value();
        long solved = System.nanoTime();
        solver.prove(game, game.start(), FILE, Options.DEFAULTS);
        long proved = System.nanoTime();
        Certificate shown = Proofs.verify(game, game.start(), FILE);
        verifying += (double) (System.nanoTime() - proved) / 1e9;
        proving += (double) (proved - solved) / 1e9;
        solving += (double) (solved - start) / 1e9;

        assertThat(shown.exactValue()).contains(value);
        positions += Stream.of(Player.values())
                .flatMap(player -> shown.strategy(player).stream())
                .mapToLong(size -> size.positions().orElseThrow())
                .sum();
        bytes += Files.size(FILE);
    }

    private void print(String name) {
        Measure.print("%-28s %9.1f %9.1f %9.1f %,12d %,12d", name, solving, proving, verifying, positions, bytes);
    }
}
