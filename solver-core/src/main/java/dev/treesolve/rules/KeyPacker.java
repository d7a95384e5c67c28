package dev.treesolve.rules;

import org.jspecify.annotations.Nullable;

/**
 * Turns the keys of one transposition table into two words each. A key is <em>packed</em> if the words say all that
 * there is to it. Otherwise they are a hash, and the key itself must be kept.
 *
 * <p>Words cannot say what class they came from, so only one class is packed: that of the first key, if it is a record,
 * and otherwise {@link Long}.
 *
 * <p>Threading: thread-safe.
 */
public final class KeyPacker {
    private final boolean takesStates;
    private volatile boolean packsLongs;
    private volatile @Nullable Class<?> packedClass;
    private volatile @Nullable RecordLayout packedLayout;

    /** @param takesStates whether, in a game without keys, a state that can be packed serves as its own */
    public KeyPacker(boolean takesStates) {
        this.takesStates = takesStates;
    }

    public boolean takesStates() {
        return takesStates;
    }

    /** Returns whether a state is small enough to be its own key. Any other might break the table's budget. */
    static boolean canPack(Object state) {
        RecordLayout layout = RecordLayout.of(state.getClass());
        return layout == null ? state instanceof Long : layout.pack(state, new long[2]);
    }

    boolean packsLongs() {
        return packsLongs;
    }

    /** Writes a key's words, and returns whether it was packed. */
    boolean pack(Object key, long[] words) {
        if (packedClass == null) {
            adopt(key.getClass());
        }
        boolean isOfPackedClass = key.getClass() == packedClass;
        RecordLayout layout = isOfPackedClass ? packedLayout : RecordLayout.of(key.getClass());
        if (layout != null) {
            if (isOfPackedClass && layout.pack(key, words)) {
                return true;
            }
            words[0] = layout.hash(key);
        } else {
            words[0] = key instanceof Long number ? number : key.hashCode();
        }
        words[1] = 0;
        return packsLongs && key instanceof Long;
    }

    private synchronized void adopt(Class<?> type) {
        if (packedClass == null) {
            packedLayout = RecordLayout.of(type);
            packsLongs = packedLayout == null;
            packedClass = type;
        }
    }
}
