package dev.treesolve.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.treesolve.embedding.Breakthrough;
import dev.treesolve.embedding.Counted;
import dev.treesolve.embedding.Domineering;
import dev.treesolve.embedding.Hex;
import dev.treesolve.embedding.Kalah;
import dev.treesolve.embedding.KeyedKalah;
import dev.treesolve.game.Game;
import dev.treesolve.solver.GameSolution;
import java.util.ArrayList;
import java.util.List;

/**
 * Games that are given only by their rules and a key: the calls of {@code play} that find who wins, playouts included, and
 * the time of that solve on one thread of a fresh JVM. Both swing widely with the seed, so they are geometric means.
 */
public final class FromRules {
    private static final int SEEDS = 3;

    /** The last three order their moves well already. */
    private static final List<String> GAMES = List.of(
            "hex 4 4",
            "hex 5 5",
            "breakthrough 3 6",
            "breakthrough 4 5",
            "domineering 6 6",
            "clobber 4 5",
            "nogo 4 4",
            "boxes 4 2",
            "hooked-hex 4 4",
            "hooked-breakthrough 3 6",
            "keyed-kalah 5 3");

    private FromRules() {}

    /** Solves the game that the arguments name, with a kind of key and a seed, such as {@code hex 4 4 long 1}. */
    public static void main(String... args) {
        Counted<?, ?> game = counted(named(args[0], Integer.parseInt(args[1]), Integer.parseInt(args[2])), args[3]);
        GameSolution<?> solution = game.solve(Long.parseLong(args[4]));
        Measure.print(
                "{\"value\":\"%s\",\"plays\":%d,\"seconds\":%.3f}",
                solution.value(), game.plays(), solution.effort().elapsed().toNanos() / 1e9);
    }

    static void run() throws Exception {
        solveEach(GAMES, SEEDS);
    }

    /** The solves that take minutes. */
    static void runLong() throws Exception {
        solveEach(List.of("domineering 7 7", "breakthrough 5 5", "keyed-kalah 6 4"), SEEDS);
    }

    private static Game<?, ?> named(String name, int first, int second) {
        return switch (name) {
            case "hex" -> new Hex(first);
            case "breakthrough" -> new Breakthrough(first, second);
            case "domineering" -> new Domineering(first);
            case "clobber" -> new Clobber(first, second);
            case "nogo" -> new NoGo(first, second);
            case "boxes" -> new Boxes(first, second);
            case "hooked-hex" -> new HookedHex(new Hex(first));
            case "hooked-breakthrough" -> new HookedBreakthrough(new Breakthrough(first, second));
            case "keyed-kalah" -> new KeyedKalah(new Kalah(first, second));
            default -> throw new IllegalArgumentException("no game is called " + name);
        };
    }

    private static <S, M> Counted<S, M> counted(Game<S, M> game, String key) {
        return key.equals("record") ? new Counted<>(game, state -> state) : new Counted<>(game);
    }

    private static void solveEach(List<String> games, int seeds) throws Exception {
        Measure.print("%-24s %6s %10s %8s", "game", "value", "M plays", "seconds");
        for (String game : games) {
            List<JsonNode> runs = new ArrayList<>();
            for (int seed = 1; seed <= seeds; seed++) {
                runs.addAll(Measure.java(FromRules.class, game + " long " + seed));
            }
            Measure.print(
                    "%-24s %6s %10.3f %8.2f",
                    game, runs.get(0).get("value").asText(), mean(runs, "plays") / 1e6, mean(runs, "seconds"));
        }
    }

    private static double mean(List<JsonNode> runs, String figure) {
        return Math.exp(runs.stream()
                .mapToDouble(run -> Math.log(Measure.number(run, figure)))
                .average()
                .orElseThrow());
    }
}
