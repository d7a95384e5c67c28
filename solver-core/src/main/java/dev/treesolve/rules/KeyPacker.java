package dev.treesolve.rules;

import dev.treesolve.game.Game;
import java.util.IdentityHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns the positions of one transposition table into two words each: by the game's keys if it has any, and otherwise by
 * the content of its states. If the words cannot say all, they are a hash, and an object has the rest.
 *
 * <p>Words cannot say how they were written, so the first key chooses one way for all: a {@link Long} as it is, a record
 * of numbers by its {@link RecordLayout}, and anything else as a {@link ContentReader} writes it.
 *
 * <p>Threading: thread-safe.
 */
public final class KeyPacker {
    /** A larger content would break a table's budget of memory. */
    private static final int MAX_WORDS = 24;

    /** Whether states serve as keys, in a game that has none. */
    final boolean takesStates;

    final boolean packsLongs;
    private final @Nullable Class<?> packedClass;
    private final @Nullable RecordLayout layout;
    private final Shapes shapes;
    private final SharedParts sharedParts;

    /** Calls the game's code. */
    public <S> KeyPacker(Game<S, ?> game, S start) {
        Object key = game.key(start);
        // Without keys, an AND/OR structure promises to solve a shared node once for each goal.
        this.takesStates = key == null && !(game instanceof AndOrGame);
        this.packedClass = takesStates ? start.getClass() : key == null ? null : key.getClass();
        this.packsLongs = packedClass == Long.class;
        this.layout = packedClass == null ? null : RecordLayout.of(packedClass);
        Identities<S> identities = new Identities<>(game, start);
        Predicate<Class<?>> isValue =
                type -> Identities.classesOnlyIn(key, game.key(start)).contains(type) || identities.isMadeByPlay(type);
        this.shapes = takesStates ? identities.shapes : new Shapes(true, isValue);
        this.sharedParts = new SharedParts(shapes);
    }

    /** Returns whether a packed key has the same words in every process and release, so that a file may hold them. */
    boolean writesLastingWords() {
        return !takesStates && (packsLongs || layout != null);
    }

    ContentReader newReader() {
        return new ContentReader(shapes, MAX_WORDS);
    }

    /** Returns a reader for the large states that follow one, which leaves out their {@link SharedParts}. */
    <S> ContentReader newReaderAfter(Game<S, ?> game, S state) {
        IdentityHashMap<Object, Object> standIns = sharedParts.standInsFor(Identities.twinsAfter(game, state));
        return new ContentReader(shapes, MAX_WORDS) {
            @Override
            Object standIn(Object part) {
                return standIns.isEmpty() ? part : standIns.getOrDefault(part, part);
            }
        };
    }

    /** Writes a key's words, and returns null if they say all. Otherwise it returns what to keep beside them, which is the key itself if that is too large to read. */
    @Nullable
    Object pack(Object key, long[] words, ContentReader reader) {
        if (layout != null && key.getClass() == packedClass && layout.pack(key, words)) {
            return null;
        }
        boolean isWhole = reader.read(key);
        if (isWhole && layout == null && !packsLongs && reader.copyTo(words)) {
            return null;
        }
        Content content = isWhole ? reader.content() : null;
        words[0] = content != null ? content.hash : takesStates ? 0 : key.hashCode();
        words[1] = 0;
        return content != null ? content : key;
    }
}
