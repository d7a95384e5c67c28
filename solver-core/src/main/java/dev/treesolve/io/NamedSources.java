package dev.treesolve.io;

import dev.treesolve.array.Workers;
import dev.treesolve.game.Game;
import dev.treesolve.games.BuiltInGames;
import dev.treesolve.generate.Generators;
import dev.treesolve.rules.Unfolder;
import dev.treesolve.spec.Spec;
import dev.treesolve.tree.InvalidInputException;
import dev.treesolve.tree.NearestName;
import dev.treesolve.tree.Tree;
import java.util.List;
import java.util.stream.Stream;

/** The generators and games that a spec can name. */
public final class NamedSources {
    public static final List<String> GENERATORS =
            List.of("random", "hard", "adversary", "ordered", "incremental", "prefix", "ragged");

    static final List<String> NAMES =
            Stream.concat(GENERATORS.stream(), BuiltInGames.NAMES.stream()).toList();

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
            case "incremental" -> Generators.incremental(spec);
            case "prefix" -> Generators.prefix(spec);
            case "ragged" -> Generators.ragged(spec);
            default -> unfold(BuiltInGames.create(text));
        };
    }

    private static <S> Tree unfold(Game<S, ?> game) {
        return Unfolder.unfold(game, game.start(), Workers.CALLER);
    }
}
