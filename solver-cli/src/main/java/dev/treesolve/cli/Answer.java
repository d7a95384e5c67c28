package dev.treesolve.cli;

import dev.treesolve.solver.ColourCounts;
import dev.treesolve.solver.Effort;
import dev.treesolve.solver.Options;
import dev.treesolve.tree.Outcome;
import dev.treesolve.tree.Player;
import dev.treesolve.tree.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The solution of a tree or of a game, as it is printed. */
interface Answer {
    Value value();

    /** Returns who wins, unless the game is general-sum. */
    Optional<Outcome> outcome();

    boolean hasMargins();

    /** Returns what to say after the best move. */
    String whoseMove();

    static String whoseMove(Player mover) {
        return mover == Player.SECOND ? ", for the second player" : "";
    }

    Optional<ShownMove> bestMove();

    Optional<ColourCounts> colours();

    Effort effort();

    List<ShownMove> moves(Options options);

    List<ShownMove> line(Options options);

    /** Returns the lines that only this kind of source has, by their headings. */
    Map<String, String> details();

    /** Adds the keys that only this kind of source has. */
    void addDetails(JsonObject json);

    /** Returns the score from the mover's side, if the source has such a thing. */
    default OptionalLong score() {
        return OptionalLong.empty();
    }
}
