package dev.treesolve.rules;

import dev.treesolve.array.bits.SplitMix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * All that an object holds, as a {@link ContentReader} wrote it down.
 *
 * <p>Threading: immutable.
 */
final class Content {
    /** An object that matches only itself, whatever its {@code equals} says. */
    record Reference(Object target) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Reference reference && reference.target == target;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(target);
        }
    }

    final long hash;
    private final long[] words;
    private final Object[] unread;

    /** @param unread the parts that have no bits, and are compared by {@code equals} */
    Content(long[] words, Object[] unread) {
        this.words = words;
        this.unread = unread;
        long mixed = 0;
        for (long word : words) {
            mixed = SplitMix.draw(mixed, word);
        }
        for (Object part : unread) {
            mixed = SplitMix.draw(mixed, part.hashCode());
        }
        this.hash = mixed;
    }

    /** Returns about how much memory this takes. */
    long bytes() {
        return 56 + 8L * words.length + 40L * unread.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Content that && Arrays.equals(words, that.words) && Arrays.equals(unread, that.unread);
    }

    @Override
    public int hashCode() {
        return (int) hash;
    }
}
