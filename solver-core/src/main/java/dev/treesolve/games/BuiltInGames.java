package dev.treesolve.games;

import dev.treesolve.game.NamedGame;
import dev.treesolve.games.connect4.Connect4;
import dev.treesolve.games.krk.Krk;
import dev.treesolve.games.mnk.Mnk;
import dev.treesolve.games.nim.Nim;
import dev.treesolve.games.othello.Othello;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import java.util.List;

/** The games that a spec can name. */
public final class BuiltInGames {
    public static final List<String> NAMES = List.of("tictactoe", "mnk", "nim", "connect4", "othello", "krk");

    private BuiltInGames() {}

    public static NamedGame<?, ?> create(String text) {
        if (!NAMES.contains(Spec.nameOf(text))) {
            throw new InvalidInputException(NearestName.complaint("game", Spec.nameOf(text), NAMES));
        }
        Spec spec = new Spec(text);
        return switch (spec.name()) {
            case "tictactoe" -> Mnk.ticTacToe(spec);
            case "mnk" -> Mnk.of(spec);
            case "nim" -> new Nim(spec);
            case "connect4" -> Connect4.of(spec);
            case "krk" -> new Krk(spec);
            default -> new Othello(spec);
        };
    }
}
