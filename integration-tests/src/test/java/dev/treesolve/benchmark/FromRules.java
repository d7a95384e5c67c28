package dev.treesolve.benchmark;


import dev.treesolve.embedding.Breakthrough;
import dev.treesolve.embedding.Counted;
import dev.treesolve.embedding.Domineering;
import dev.treesolve.embedding.Hex;
import dev.treesolve.embedding.Kalah;
import dev.treesolve.embedding.KeyedKalah;
import dev.treesolve.game.Game;
import dev.treesolve.solver.GameSolution;
import java.util.List;

/**
 * Games that are given only by their rules and a key: the calls of {@code play} that find who wins, and the time of that
 * solve on one thread of a fresh JVM.
 */
public final class FromRules {
    /** The last three order their moves well already. */
    private static final List<String> GAMES = List.of(
            "hex 4 4",
            "breakthrough 3 6",
            "breakthrough 4 5",
            "domineering 6 6",
            "clobber 4 5",
            "hooked-hex 4 4",
            "hooked-breakthrough 3 6",
            "keyed-kalah 5 3");

    private FromRules() {}

    /** Solves the game that the arguments name, such as {@code hex 4 4 long}, and prints what that took. */
    public static void main(String... args) {
        Counted<?, ?> game = counted(named(args[0], Integer.parseInt(args[1]), Integer.parseInt(args[2])), args[3]);
        GameSolution<?> solution = game.solve();
        Measure.print(
                "{\"value\":\"%s\",\"plays\":%d,\"seconds\":%.3f}",
                solution.value(), game.plays(), solution.effort().elapsed().toNanos() / 1e9);
    }

    static void run() throws Exception {
        solveEach(GAMES, "long");
        solveEach(List.of("breakthrough 3 6"), "record");
    }

    /** The solves that take minutes. */
    static void runLong() throws Exception {
        solveEach(List.of("hex 5 5", "domineering 7 7", "keyed-kalah 6 4"), "long");
    }

    private static Game<?, ?> named(String name, int first, int second) {
        return switch (name) {
            case "hex" -> new Hex(first);
            case "breakthrough" -> new Breakthrough(first, second);
            case "domineering" -> new Domineering(first);
            case "clobber" -> new Clobber(first, second);
            case "hooked-hex" -> new HookedHex(new Hex(first));
            case "hooked-breakthrough" -> new HookedBreakthrough(new Breakthrough(first, second));
            case "keyed-kalah" -> new KeyedKalah(new Kalah(first, second));
            default -> throw new IllegalArgumentException("no game is called " + name);
        };
    }

    private static <S, M> Counted<S, M> counted(Game<S, M> game, String key) {
        return key.equals("record") ? new Counted<>(game, state -> state) : new Counted<>(game);
    }

    private static void solveEach(List<String> games, String key) throws Exception {
        for (String game : games) {
            Measure.print(
                    "%-24s %-6s %s",
                    game, key, Measure.java(FromRules.class, game + " " + key).get(0));
        }
    }
}
