package dev.treesolve.remote;

import dev.treesolve.Games;
import dev.treesolve.Trees;
import dev.treesolve.game.Game;
import dev.treesolve.game.NamedGame;
import dev.treesolve.tree.Tree;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.util.Optional;

/**
 * How another machine makes a tree or a game. Its {@code toString} names that in messages.
 *
 * <p>Threading: immutable.
 */
public interface Recipe extends Serializable {
    /** Returns a {@link Tree} or a {@link Game}. */
    Object make() throws IOException;

    /** Turns a source into a {@link Tree} or a {@link Game}. */
    interface Opener extends Serializable {
        Object open(String source) throws IOException;
    }

    /** The recipe that gives a name to an opener. */
    record Named(String name, Opener opener) implements Recipe {
        @Override
        public Object make() throws IOException {
            return opener.open(name);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** Returns the recipe of a generator, a built-in game, or a file that every machine finds at the same path. */
    static Recipe of(String source) {
        return of(source, spec -> {
            Optional<NamedGame<?, ?>> game = Games.open(spec);
            return game.isPresent() ? game.get() : Trees.reader().open(spec);
        });
    }

    /** Returns the recipe of such a source that is read in another way than by default. */
    static Recipe of(String source, Opener opener) {
        File file = new File(source);
        return new Named(file.isFile() ? file.getAbsolutePath() : source, opener);
    }
}
