package dev.treesolve.source;

import dev.treesolve.game.TicTacToe;
import dev.treesolve.generate.Generators;
import dev.treesolve.spec.NearestName;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.Tree;
import java.util.List;

/** The generators and games that a spec can name. */
public final class NamedSources {
    static final List<String> NAMES = List.of("random", "hard", "adversary", "ordered", "ragged", "tictactoe");

    private NamedSources() {}

    public static Tree create(String text) {
        if (!NAMES.contains(Spec.nameOf(text))) {
            throw new InvalidInputException(NearestName.complaint("source", Spec.nameOf(text), NAMES));
        }
        Spec spec = new Spec(text);
        return switch (spec.name()) {
            case "random" -> Generators.random(spec);
            case "hard" -> Generators.hard(spec);
            case "adversary" -> Generators.adversary(spec);
            case "ordered" -> Generators.ordered(spec);
            case "ragged" -> Generators.ragged(spec);
            default -> {
                spec.allowOnly();
                yield new TicTacToe();
            }
        };
    }
}
